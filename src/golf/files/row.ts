import type { Advice } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { isEmpty, isErrorValue } from './cell-text.js';
import { columnLetters } from './column-letters.js';
import type { Columns } from './columns.js';
import type { Faults } from './faults.js';
import type { Header } from './header.js';

/** What the rows of a sheet share. */
export interface Table {
  /** The file, and in a workbook the sheet, as messages name them. */
  place: string;
  header: Header;
  columns: Columns;
  faults: Faults;
}

/** A row of a sheet, which reports a cell that cannot be read by its place. */
export class Row {
  constructor(
    readonly table: Table,
    readonly number: number,
    readonly cells: readonly string[],
  ) {}

  text(column: number | undefined): string {
    return column === undefined ? '' : (this.cells[column] ?? '');
  }

  place(column?: number): string {
    const row = `${this.table.place}, row ${this.number}`;
    if (column === undefined) return row;
    const heading = this.table.header.cells[column] ?? '';
    const about = /^\d\d?$/.test(heading) ? `hole ${heading}` : heading.replace(/\s+/g, ' ').slice(0, 30);
    return `${row}, column ${columnLetters(column)}${about && ` (${about})`}`;
  }

  fault(column: number | undefined, problem: string, advice?: readonly Advice[]): undefined {
    this.table.faults.add(this.place(column), problem, `${this.table.place} ${column}`, advice);
  }

  /** What `parse` makes of a cell, or `undefined` if the cell is empty, a dash or at fault. */
  read<Value>(column: number | undefined, parse: (text: string) => Value): Value | undefined {
    const text = this.text(column);
    if (isEmpty(text)) return undefined;
    try {
      if (!isErrorValue(text)) return parse(text);
      throw new Refusal(`${quote(text)} stands where a formula's value should. Type the value instead.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.fault(column, error.message, error.advice);
    }
  }
}

import type { Advice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import type { Result } from '../../scoring/cards/result.js';
import { isEmpty, isErrorValue } from '../cell-text.js';
import { remembering } from '../cell-values.js';
import type { MarkedCell } from '../contest-cells.js';
import type { Faults } from '../faults.js';
import { type Cells, columnLetters } from '../sheet.js';
import type { Block } from '../tables/blocks.js';
import type { Label } from '../tables/labels.js';
import {
  BY_HOLE,
  type ByHole,
  type Definition,
  type Given,
  MEANINGS,
  type Meaning,
  type Subject,
} from '../tables/meanings.js';
import type { Draft, Seat, SheetRow, Table } from '../tables/table.js';
import { ContestColumns } from './contest-columns.js';
import { TableNotes } from './table-notes.js';

export const OF_TEE: readonly Subject[] = ['place', 'round', 'tee'];
export const OF_PLAYER: readonly Subject[] = [...OF_TEE, 'card', 'entry'];

interface Field {
  meaning: Meaning;
  column: number;
  of: Subject;
  parse: (text: string) => unknown;
}

/** What the rows of a table share while they are read. */
export class Reading {
  readonly notes: TableNotes;
  readonly contests: ContestColumns;
  readonly fields: Field[] = [];

  constructor(
    readonly table: Table,
    readonly faults: Faults,
  ) {
    this.notes = new TableNotes(table);
    this.contests = new ContestColumns(table);
    const byHole: Meaning[] = table.isByHole ? Object.values(BY_HOLE).map(({ meaning }) => meaning) : [];
    for (const [meaning, column] of Object.entries(table.at) as [Meaning, number][]) {
      const { of, parse }: Definition = MEANINGS[meaning];
      if (of && parse && !byHole.includes(meaning))
        this.fields.push({ meaning, column, of, parse: remembering(parse) });
    }
  }
}

/** A row of a sheet, which reports a cell that cannot be read by its place. */
export class Row implements SheetRow {
  constructor(
    readonly reading: Reading,
    readonly block: Block,
    readonly number: number,
    readonly cells: Cells,
    /** Set where it is one player's share of its row, with what their being there implies. */
    readonly seat?: Seat & { implied: Given },
  ) {}

  get table(): Table {
    return this.reading.table;
  }

  text(column: number | undefined): string {
    return column === undefined ? '' : (this.cells[column] ?? '');
  }

  place(read?: number): string {
    const column = this.seat?.from.get(read ?? -1) ?? read;
    const row = `${this.table.sheet.place}, row ${this.number}`;
    if (column === undefined) return row;
    const heading = this.table.header.cells[column] ?? '';
    const about = /^\d\d?$/.test(heading) ? `hole ${heading}` : heading.replace(/\s+/g, ' ').slice(0, 30);
    return `${row}, column ${columnLetters(column)}${about && ` (${about})`}`;
  }

  fault(column: number | undefined, problem: string, advice?: readonly Advice[]): undefined {
    this.reading.faults.add(this.place(column), problem, `${this.table.sheet.place} ${column}`, advice);
  }

  /** What `parse` makes of a cell, or `undefined` if the cell is empty, a dash or at fault. */
  read<Value>(column: number | undefined, parse: (text: string) => Value): Value | undefined {
    const text = this.text(column);
    if (isEmpty(text)) return undefined;
    if (!isErrorValue(text)) return this.attempt(column, parse, text);
    return this.fault(
      column,
      `${quote(text)} stands where a formula's value should. Type the value instead.`,
    );
  }

  /** Takes a step whose refusal is a fault of that column. */
  attempt<Input, Value>(
    column: number | undefined,
    step: (input: Input) => Value,
    input: Input,
  ): Value | undefined {
    try {
      return step(input);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.fault(column, error.message, error.advice);
    }
  }

  /** The row's values that describe those things. */
  given(subjects: readonly Subject[]): Given {
    const given: Partial<Record<Meaning, unknown>> = {};
    for (const { meaning, column, of, parse } of this.reading.fields) {
      const value = subjects.includes(of) ? this.read(column, parse) : undefined;
      if (value !== undefined) given[meaning] = value;
    }
    return given as Given;
  }

  /** The row with such cells empty. A label may stand under Round or Course, and is no value of that column. */
  without(isLeftOut: (text: string) => boolean): Row {
    const cells = this.cells.map((text) => (text !== '' && isLeftOut(text) ? '' : text));
    return new Row(this.reading, this.block, this.number, cells, this.seat);
  }

  /** The row with one player's cells in the columns that are read. */
  seated(seat: Seat, implied: Given): Row {
    const cells = [...this.cells];
    for (const [column, own] of seat.from) cells[column] = this.text(own);
    const filled = Array.from(cells, (text = '') => text);
    return new Row(this.reading, this.block, this.number, filled, { ...seat, implied });
  }
}

/** What a row says of one card, or of a tee if it has no name. */
export interface SheetRecord {
  row: Row;
  name?: string;
  /** It adds to the card of the record before it. */
  isOfCardAbove?: true;
  given: Given & { gross?: number; statedPoints?: number; marks?: MarkedCell[] };
  /** The hole that `results` and `figures` begin at, and the columns that they came from. */
  firstHole?: number;
  columns?: readonly number[];
  results?: readonly (Result | null)[];
  figures?: Partial<Record<ByHole, readonly (number | undefined)[]>>;
}

/** Makes a table's records, row by row. */
export interface RowReader {
  /** `name` is empty in a table that has no column of names. */
  player(row: Row, name: string): SheetRecord[];
  /** A row for which this gives nothing is skipped, with a note. */
  labelled?(row: Row, label: Label): SheetRecord[] | undefined;
}

export interface Layout {
  /** The columns of scores, if the table is of this layout. */
  claim(draft: Draft): number[] | undefined;
  mayHoldCourses?: true;
  /** What it has no use for. */
  ignores: readonly Meaning[];
  reader(table: Table): RowReader;
}

import { list, quote } from '../../words.js';
import { sum } from '../scoring/arithmetic.js';
import { type Result, strokesOf } from '../scoring/result.js';
import { numberOf } from '../scoring/values.js';
import { isEmptyOrZero } from './cell-text.js';
import { looksLikeStatus } from './cell-values.js';
import { columnLetters } from './column-letters.js';
import type { Row, Table } from './row.js';

type Holes = readonly (Result | null)[];

const MAX_TOTALS_LISTED = 20;

/** What a sheet has that is not stored, or not as written, so that nothing is passed over in silence. */
export class SheetNotes {
  private readonly wrongTotals: string[] = [];
  private wrongTotalCount = 0;
  private readonly skippedRows = new Set<string>();
  private readonly unheaded = new Set<number>();

  constructor(private readonly table: Table) {}

  skip(row: Row, name: string): void {
    this.skippedRows.add(name === '' ? `row ${row.number}` : quote(name));
  }

  findUnheadedCells({ cells }: Row): void {
    for (let column = 0; column < cells.length; column++) {
      if (!this.table.header.cells[column] && !isEmptyOrZero(cells[column] ?? '')) this.unheaded.add(column);
    }
  }

  checkTotals(row: Row, name: string, results: Holes): void {
    const { at, isBackNine } = this.table.columns;
    const turn = isBackNine ? 0 : 9;
    this.checkTotal(row, at.out, name, results.slice(0, turn));
    this.checkTotal(row, at.in, name, results.slice(turn));
    this.checkTotal(row, at.total, name, results);
  }

  all(): string[] {
    const { place, columns } = this.table;
    const ignored = [...columns.ignored.map(quote), ...Array.from(this.unheaded, columnLetters)];
    const notes = [
      this.wrongTotalCount > MAX_TOTALS_LISTED && `More totals differ, ${this.wrongTotalCount} in all.`,
      ignored.length > 0 && `Ignored columns: ${list(ignored, 10)}.`,
      this.skippedRows.size > 0 && `Not read as players: ${list([...this.skippedRows], 10)}.`,
    ];
    return [...this.wrongTotals, ...notes.flatMap((note) => (note ? `${place}: ${note}` : []))];
  }

  private checkTotal(row: Row, column: number | undefined, name: string, holes: Holes): void {
    const problem = column === undefined ? undefined : problemWithTotal(row.text(column), holes);
    if (!problem || ++this.wrongTotalCount > MAX_TOTALS_LISTED) return;
    this.wrongTotals.push(`${row.place(column)}: ${name} has ${problem}`);
  }
}

function problemWithTotal(text: string, holes: Holes): string | undefined {
  if (looksLikeStatus(text)) return `${text}, which counts only in a Status column.`;
  const [written, added] = [numberOf(text), sum(holes.map(strokesOf))];
  if (Number.isNaN(written) || written === added || !holes.some(Boolean) || holes.includes('X')) {
    return undefined;
  }
  return `${written}, but the holes add up to ${added}. The holes count.`;
}

import { list, quote } from '../../../words.js';
import { isEmptyOrZero } from '../cell-text.js';
import { isOtherStatus } from '../cell-values.js';
import type { ColumnReading, IgnoredColumns, SkippedRow, TableReading } from '../score-file.js';
import { columnLetters } from '../sheet.js';
import type { Column } from '../tables/columns.js';
import { headingFor } from '../tables/headings.js';
import { labelOf } from '../tables/labels.js';
import type { Meaning } from '../tables/meanings.js';
import { namesPlayers, type SheetRow, type Table } from '../tables/table.js';
import { TotalChecks } from './total-checks.js';

const MAX_SKIPPED_LISTED = 200;
const EXAMPLES = 3;

export const examplesOf = (sample: readonly string[]): string[] =>
  [...new Set(sample)].slice(0, EXAMPLES).map((text) => text.slice(0, 40));

/** What a table has that is not stored, or not as written, so that nothing is passed over in silence. */
export class TableNotes {
  readonly totals = new TotalChecks();
  private readonly skipped: SkippedRow[] = [];
  private skippedCount = 0;
  private readonly notPlayers = new Set<string>();
  private readonly remarks = new Set<string>();
  private readonly unheaded = new Set<number>();
  private readonly blankHeadings: number[];

  constructor(private readonly table: Table) {
    this.blankHeadings = table.columns
      .filter((column) => column.heading === '' && !this.meaningOf(column))
      .map(({ at }) => at);
  }

  /** Skips a row that could be taken for a player's, so that a note names it. */
  skip(row: SheetRow, name: string, why: string): undefined {
    const label = name || row.cells.find(labelOf);
    this.notPlayers.add(label ? quote(label) : `row ${row.number}`);
    this.passOver(row, why, label);
  }

  passOver(row: SheetRow, why: string, text = row.cells.find(Boolean) ?? ''): void {
    if (++this.skippedCount <= MAX_SKIPPED_LISTED)
      this.skipped.push({ row: row.number, text: text.slice(0, 80), why });
  }

  findUnreadCells(row: SheetRow): void {
    const { columns, at } = this.table;
    for (const column of this.blankHeadings) if (!isEmptyOrZero(row.text(column))) this.unheaded.add(column);
    if (row.cells.length > columns.length) this.addRemark(row.cells.slice(columns.length).find(Boolean));
    const status = row.text(at.status);
    if (status !== '' && isOtherStatus(status)) this.addRemark(status);
  }

  private addRemark(text: string | undefined): void {
    if (text && this.remarks.size < MAX_SKIPPED_LISTED) this.remarks.add(quote(text));
  }

  /** The columns that have a heading or cells, and are not read. */
  ignored(): Column[] {
    return this.table.columns.filter(
      (column) => (column.heading || this.unheaded.has(column.at)) && !this.meaningOf(column),
    );
  }

  unread(): IgnoredColumns {
    const ignored = this.ignored().filter((column) => !column.isExplained && !this.isCorner(column));
    const columns = ignored.map(({ heading, at, misfit }) => ({
      heading,
      label: (heading ? quote(heading) : columnLetters(at)) + (misfit ? ` (${misfit})` : ''),
    }));
    return { place: this.table.sheet.place, columns };
  }

  all(): string[] {
    const { sheet, brackets, options } = this.table;
    const notes = [
      this.notPlayers.size > 0 && `Not read as players: ${list([...this.notPlayers], 20)}.`,
      this.remarks.size > 0 && `Passed over, as neither scores nor a status: ${list([...this.remarks], 10)}.`,
      options.player &&
        namesPlayers(this.table) &&
        `It names its players, so its scores are not all ${options.player}'s.`,
      brackets && `The number in brackets after a name is its ${headingFor(brackets).toLowerCase()}.`,
    ];
    return [
      ...this.totals.warnings(sheet.place),
      ...notes.flatMap((note) => (note ? `${sheet.place}: ${note}` : [])),
    ];
  }

  reading(): TableReading {
    const { sheet, header, layout, columns } = this.table;
    const ignored = new Set(this.ignored());
    const describe = (column: Column): ColumnReading => ({
      letter: columnLetters(column.at),
      heading: column.heading,
      meaning: this.meaningOf(column) ?? null,
      why: column.misfit ?? null,
      examples: examplesOf(column.ownSample ?? column.sample),
    });
    return {
      place: sheet.place,
      sheet: sheet.name ?? null,
      layout,
      headerRow: header.row || null,
      columns: columns.filter((column) => ignored.has(column) || this.meaningOf(column)).map(describe),
      skippedRows: this.skipped,
      skippedRowCount: this.skippedCount,
    };
  }

  /** "Hole" beside the holes' numbers heads its row, and no column. */
  private isCorner({ meaning }: Column): boolean {
    return meaning === 'hole' && this.table.layout === 'wide';
  }

  private meaningOf({ at: column, hole, round, meaning, twinOf }: Column): string | undefined {
    const { at, scores, names, layout, columns, seating } = this.table;
    const twin = columns[twinOf ?? -1];
    if (twin) return this.meaningOf(twin);
    if (seating?.kind === 'across' && scores.includes(column)) return 'Totals of a player';
    if (meaning && names.includes(column)) return headingFor(meaning);
    const read = (Object.keys(at) as Meaning[]).find((each) => each !== 'name' && at[each] === column);
    if (read || !scores.includes(column)) return read && headingFor(read);
    return layout === 'tall' ? 'Scores of a player' : layout === 'wide' ? `Hole ${hole}` : `Round ${round}`;
  }
}

import type { Result } from '../../scoring/cards/result.js';
import type { Label } from '../tables/labels.js';
import type { ByHole, Given, Meaning } from '../tables/meanings.js';
import type { Draft, Table } from '../tables/table.js';
import { courses } from './courses.js';
import { long } from './long.js';
import { members } from './members.js';
import type { Row } from './row.js';
import { startSheet } from './start-sheet.js';
import { tall } from './tall.js';
import { totals } from './totals.js';
import { wide } from './wide.js';

/** What a row says of one card, or of a tee if it has no name. */
export interface SheetRecord {
  row: Row;
  name?: string;
  /** It adds to the card of the record before it. */
  isOfCardAbove?: true;
  given: Given & { gross?: number; statedPoints?: number };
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
  name: 'wide' | 'long' | 'tall' | 'courses' | 'totals' | 'start sheet' | 'members';
  /** The columns of scores, if the table is of this layout. */
  claim(draft: Draft): number[] | undefined;
  mayHoldCourses?: true;
  /** What it has no use for. */
  ignores: readonly Meaning[];
  reader(table: Table): RowReader;
}

/** In the order in which they are tried. */
export const LAYOUTS: readonly Layout[] = [members, wide, long, tall, courses, totals, startSheet];

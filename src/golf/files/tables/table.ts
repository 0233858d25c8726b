import type { Refusal } from '../../../refusal.js';
import type { ReadOptions } from '../score-file.js';
import type { Cells, Sheet } from '../sheet.js';
import type { Column } from './columns.js';
import type { Header } from './header.js';
import type { Meaning } from './meanings.js';

/** One player's cells, on a row that has several players'. */
export interface Seat {
  /** For each column that is read, the one that holds this player's value, if any does. */
  from: ReadonlyMap<number, number | undefined>;
  /** Set where the heading is their name. */
  name?: string;
}

export interface Seating {
  /** What a row's players are to each other. In `across`, each has a column under their name. */
  kind: 'match' | 'partners' | 'apart' | 'across';
  seats: Seat[];
  /** The row has one set of scores for them all. */
  hasOneBall?: boolean;
}

/** A table whose columns have their meanings, but whose layout is not yet known. */
export interface Draft {
  sheet: Sheet;
  header: Header;
  columns: Column[];
  /** Where each meaning is in a row. */
  at: Partial<Record<Meaning, number>>;
  /** One column, those of the first and last names, or none. */
  names: number[];
  seating?: Seating;
  /** Its names are those of teams, and each row is a team's one ball. */
  isOfTeams?: boolean;
  /** Each row is of one hole. */
  isByHole: boolean;
  sample: readonly Cells[];
  options: ReadOptions;
  /** What is wrong with its header. */
  refusal?: Refusal;
}

export type LayoutName = 'wide' | 'long' | 'tall' | 'courses' | 'totals' | 'start sheet' | 'members';

export interface Table extends Draft {
  layout: LayoutName;
  /** The columns of the holes in order, or else of the strokes, the players or the totals. */
  scores: number[];
  /** Columns that may have a status even if they are not read, such as a Score that is to par. */
  asides: number[];
  /** The columns left of a wide sheet's holes that may say what each row is. */
  labels: number[];
  /** What the number in brackets after a name is. */
  brackets: 'playingHandicap' | 'index' | undefined;
}

export interface SheetRow {
  table: Table;
  number: number;
  cells: Cells;
  text(column: number | undefined): string;
  place(column?: number): string;
}

export const namesPlayers = ({ names, layout, seating }: Table): boolean =>
  names.length > 0 || layout === 'tall' || seating !== undefined;

export const isTable = (draft: Draft): draft is Table => 'layout' in draft;

import type { Notice } from '../../advice.js';
import type { Nine } from '../scoring/cards/tee.js';
import type { Rules } from '../scoring/rules.js';
import type { Play } from '../scoring/values.js';
import { Cards } from './cards.js';
import type { ContestColumn } from './contest-cells.js';
import type { DateOrder } from './date.js';

// The plain data that every file is read into. Whatever a file leaves out is missing here too.

/** What a file says about a tee, over the holes played. */
export interface GivenTee {
  /** By hole, with gaps where the file has none. */
  pars: (number | undefined)[];
  strokeIndexes: (number | undefined)[];
  /** The gaps in its pars are all holes that nobody played. */
  lacksUnplayedPars?: true;
  /** Only in a table of courses. */
  yards?: (number | undefined)[];
  /** The total, for a tee whose holes have no pars. */
  par?: number;
  rating?: number;
  slope?: number;
}

/** Its own pars and ratings are those of the rows that name no tee. */
export interface FileRound extends GivenTee {
  /** The file, and in a workbook the sheet, as messages name them. */
  place: string;
  number?: number;
  course?: string;
  date?: string;
  closed?: boolean;
  void?: boolean;
  pcc?: number;
  holes?: number;
  play?: Play;
  allowance?: number;
  /** Its tournament's. */
  rules?: Partial<Rules>;
  nine?: Nine;
  /** Every tee that a row names, in the file's order. A name of `null` asks for the unnamed tee. */
  tees: (GivenTee & { name: string | null })[];
  cards: Cards;
  /** Set when there are no columns of scores, so that the file says nothing about anyone's. */
  namesOnly?: true;
  /** Set when each row's scores are a side's one ball: that of the stored team that it names, or of its players. */
  ballsOf?: 'teams' | 'players';
  /** In a file of several tournaments, the one that it is of. */
  event?: { tournament?: string; year?: string };
  /** Set when its date or course alone tells it from the sheet's other rounds. */
  isDay?: true;
  /** Set when its number is from a Week column, which outside a named tournament counts only once the file has several. */
  isWeek?: true;
  /** Set when a row's handicap, tee and team are written once for several rounds: `Name,Handicap,Week 1,Week 2`. */
  sharesTerms?: boolean;
  /** Set for one card that is in no tournament: its Round cell, and where its first row is. */
  casual?: { label?: string; place: string };
  /** Set when the holes are net of the strokes received. The cards then have `gross` too. */
  hasNetHoles?: true;
  /** The lowest total of a table of totals, which may be too low for the holes that the round turns out to have. */
  lowestTotal?: { total: number; place: string; heading: string };
}

export const blankRound = (place: string): FileRound => ({
  place,
  pars: [],
  strokeIndexes: [],
  tees: [],
  cards: new Cards(),
});

/** What a file says about a player in the whole tournament. */
export interface GivenEntry {
  division?: string;
  amateur?: boolean;
  /** The one of `PLAYOFF` that they won. */
  playoff?: number;
}

/** A table's columns that are not read, unless they are contests'. A note calls each by its label. */
export interface IgnoredColumns {
  place: string;
  columns: { heading: string; label: string }[];
}

/** A row of a members' list. */
export interface GivenMember {
  place: string;
  row: number;
  name: string;
  id?: string;
  index?: number;
  tee?: string | null;
}

export interface ColumnReading {
  letter: string;
  heading: string;
  /** The heading that it was taken for, or `null` if it was ignored. */
  meaning: string | null;
  /** Why its own heading's meaning was not taken. */
  why: string | null;
  examples: string[];
}

export interface SkippedRow {
  row: number;
  text: string;
  why: string;
}

/** How a table was read, for the user to check, and to correct with the options `column` and `sheet`. */
export interface TableReading {
  place: string;
  /** Its tab, in a workbook. */
  sheet: string | null;
  /** `null` for one that was skipped. */
  layout: string | null;
  headerRow: number | null;
  columns: ColumnReading[];
  /** The first of them. */
  skippedRows: SkippedRow[];
  skippedRowCount: number;
}

/** What was said of the columns under one header, which is known by a digest of its headings. */
export interface HeaderAnswers {
  header: string;
  answers: string[];
}

export interface ScoreFile {
  /** To be remembered, if the file is stored. */
  answers?: HeaderAnswers[];
  rounds: FileRound[];
  /** What a table of courses says of each, as a round with no cards. */
  courses: FileRound[];
  /** Set for a members' list, which has nothing else. */
  members?: GivenMember[];
  /** By name key, for the players that have any details. */
  entries: Map<string, GivenEntry>;
  contests: ContestColumn[];
  ignored: IgnoredColumns[];
  notices: Notice[];
  tables: TableReading[];
}

export const blankFile = (): ScoreFile => ({
  rounds: [],
  courses: [],
  entries: new Map(),
  contests: [],
  ignored: [],
  notices: [],
  tables: [],
});

/** Any file with a Rules column is taken for one. */
export const isAnExport = ({ rounds }: ScoreFile): boolean => rounds.some(({ rules }) => rules);

export const FILE_KINDS = { scores: 'Scores', courses: 'Courses', members: 'Members' };

export interface ReadOptions {
  /** Set when an option overrides the file's own, which then need not be readable. */
  date?: string | undefined;
  course?: string | undefined;
  nine?: Nine | undefined;
  /** What columns hold, each as `HEADING=MEANING`. */
  column?: readonly string[] | undefined;
  /** Earlier imports' answers, latest first. */
  remembered?: readonly HeaderAnswers[] | undefined;
  /** The tabs to read, hidden or not. */
  sheet?: readonly string[] | undefined;
  dates?: DateOrder | undefined;
  /** Whose scores a file with no names holds. */
  player?: string | undefined;
  /** That the cards belong to no tournament. */
  casual?: boolean | undefined;
  as?: keyof typeof FILE_KINDS | undefined;
  /** These are the importer's to apply, but bear on what a sheet is taken to say. */
  tournament?: string | undefined;
  round?: number | undefined;
  tee?: string | null | undefined;
  pars?: readonly number[] | undefined;
  par?: number | null | undefined;
  play?: Play | undefined;
  format?: string | undefined;
  onProgress?: ((share: number) => void) | undefined;
}

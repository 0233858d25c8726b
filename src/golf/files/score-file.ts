import type { Notice } from '../../advice.js';
import type { Nine } from '../scoring/tee.js';
import type { EntryStatus } from '../scoring/tournament.js';
import type { Cards } from './cards.js';

// The plain data that every file is read into. Whatever a file leaves out is missing here too.

/** What a file says about a tee, over the holes played. */
export interface GivenTee {
  /** By hole, with gaps where the file has none. */
  pars: (number | undefined)[];
  strokeIndexes: (number | undefined)[];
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
  holes?: number;
  nine?: Nine;
  /** Every tee that a row names, in the file's order. A name of `null` asks for the unnamed tee. */
  tees: (GivenTee & { name: string | null })[];
  cards: Cards;
  /** Set when there are no columns of scores, so that the file says nothing about anyone's. */
  namesOnly?: true;
}

/** What a file says about a player in one round, beside their holes. */
export interface GivenCard {
  tee?: string | null;
  handicap?: number;
  index?: number;
  playingHandicap?: number;
  team?: string;
  status?: EntryStatus;
  /** These four are given only for a card with no holes. */
  total?: number;
  out?: number;
  in?: number;
  points?: number;
  /** The file's own net score, which is evidence and never stored. */
  net?: number;
}

/** What a file says about a player in the whole tournament. */
export interface GivenEntry {
  division?: string;
  amateur?: boolean;
}

export interface ScoreFile {
  rounds: FileRound[];
  /** By name key, for the players that have any details. */
  entries: Map<string, GivenEntry>;
  notices: Notice[];
}

export interface ReadOptions {
  /** Set when an option overrides the file's own, which then need not be readable. */
  date?: string | undefined;
  course?: string | undefined;
  nine?: Nine | undefined;
  onProgress?: ((share: number) => void) | undefined;
}

import type { EntryStatus } from '../scoring/tournament.js';
import type { Cards } from './cards.js';

/** What a file says about a round. Whatever it leaves out is missing here too. */
export interface GivenSetup {
  course?: string;
  date?: string;
  rating?: number;
  slope?: number;
  closed?: boolean;
  holes?: number;
  /** By hole, with gaps where the file has none. */
  pars: (number | undefined)[];
  strokeIndexes: (number | undefined)[];
}

export interface FileRound extends GivenSetup {
  /** The file, and in a workbook the sheet, as messages name them. */
  place: string;
  number?: number;
  cards: Cards;
  /** Set when there are no hole columns, so that the file says nothing about anyone's card. */
  namesOnly?: true;
}

export interface GivenDetails {
  handicap?: number;
  index?: number;
  division?: string;
  team?: string;
  amateur?: boolean;
}

export interface FileEntry extends GivenDetails {
  status?: { status: EntryStatus; round: FileRound };
}

/** The plain data that every format is read into. */
export interface ScoreFile {
  rounds: FileRound[];
  /** By name key, for the players that have any details. */
  entries: Map<string, FileEntry>;
  notes: string[];
}

export interface ReadOptions {
  /** Set when `--date` or `--course` overrides the file's own, which then need not be readable. */
  date?: string | undefined;
  course?: string | undefined;
  onProgress?: ((share: number) => void) | undefined;
}

import type { FileRound } from '../../files/score-file.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { Job } from '../write/command.js';
import type { LineUp } from './line-ups.js';
import type { NumberedSource } from './numbers.js';
import type { ImportOptions, OnProgress } from './sources.js';

/** One file of an import in progress. */
export interface FileImport extends Job {
  options: ImportOptions;
  source: NumberedSource;
  /** The ids of the tournaments that the command has created. */
  created: Set<number>;
}

/** All that it takes to work out a round's holes and tees. */
export interface RoundToSetUp extends Job {
  options: ImportOptions;
  tournament: StoredTournament;
  number: number;
  given: FileRound;
}

export interface RoundImport extends FileImport, RoundToSetUp {
  lineUps: LineUp[];
  onProgress: OnProgress;
}

export interface ImportedRound {
  file: string;
  tournament: string;
  round: number;
  course: string;
  /** Those in the file. */
  players: number;
  /** Numbers of scores: a hole is one, and so is a card of totals. */
  added: number;
  changed: number;
  removed: number;
  /** Those in the file, if it has any. */
  matches?: number;
  /** It had scores before, and the file changes none. */
  isOld: boolean;
}

export interface RoundOutcome {
  imported: ImportedRound;
  given: FileRound;
  holes: number;
  /** The id of each of the file's players. */
  ids: Uint32Array;
  /** Those whose cards had their terms before. */
  settled: ReadonlySet<number>;
}

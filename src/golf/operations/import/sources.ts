import { createHash } from 'node:crypto';
import { InputFile } from '../../../files/input-file.js';
import { Refusal } from '../../../refusal.js';
import { readScoreFile } from '../../files/read.js';
import type { HeaderAnswers, ReadOptions, ScoreFile } from '../../files/score-file.js';
import { sum } from '../../scoring/arithmetic.js';
import type { Nine } from '../../scoring/cards/tee.js';
import { parseName } from '../../scoring/names.js';
import type { Rules } from '../../scoring/rules.js';
import { checked } from '../options/checked.js';
import type { TeeOptions } from '../tees.js';

/** A tee's figures are for the rows that name no tee. */
export interface ImportOptions
  extends Partial<Rules>,
    Omit<TeeOptions, 'yards' | 'front' | 'back'>,
    Pick<ReadOptions, 'dates' | 'player' | 'casual' | 'as'> {
  /** What a column holds, as `HEADING=MEANING`. `none` sets aside the answers that are remembered. */
  column?: string | readonly string[] | undefined;
  /** The tabs to read. */
  sheet?: string | readonly string[] | undefined;
  nine?: Nine | undefined;
  /** A whole name. The files are then its rounds, in order. */
  tournament?: string | undefined;
  /** The first file's round: 1, unless set. */
  round?: number | undefined;
  course?: string | undefined;
  /** YYYY-MM-DD. */
  date?: string | undefined;
  replace?: boolean | undefined;
  dryRun?: boolean | undefined;
}

export type OnProgress = (share: number) => void;

/** A file that has been read. */
export interface Source extends ScoreFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** Files that have been read and options that have been checked, ready to be stored. */
export interface Batch {
  sources: Source[];
  options: ImportOptions;
  /** So large that checking again each row that the readers have validated would cost seconds. */
  isHuge: boolean;
}

const HUGE_BYTES = 16 * 2 ** 20;

export const areHuge = (paths: readonly string[]): boolean =>
  sum(paths.map((path) => new InputFile(path).size)) > HUGE_BYTES;

/** Splits the progress of a job among its parts, by their sizes. */
export function shareProgress(sizes: readonly number[], part: number, onProgress: OnProgress): OnProgress {
  const [done, whole] = [sum(sizes.slice(0, part)), sum(sizes) || 1];
  return (share) => onProgress((done + share * (sizes[part] ?? 0)) / whole);
}

export function readOptions(options: ImportOptions, remembered: readonly HeaderAnswers[]): ReadOptions {
  return {
    ...options,
    remembered,
    column: [options.column ?? []].flat(),
    sheet: [options.sheet ?? []].flat(),
  };
}

/** Reads every file before the database is written, so that a bad one neither creates nor locks it. */
export async function readBatch(
  paths: readonly string[],
  given: ImportOptions,
  onProgress: OnProgress,
  remembered: readonly HeaderAnswers[] = [],
): Promise<Batch> {
  if (!Array.isArray(paths)) throw new TypeError('The files to import must be an array of paths.');
  const name = (text: string | undefined): string | undefined =>
    text === undefined ? text : parseName(text);
  const options = {
    ...checked(given),
    tournament: name(given.tournament),
    course: name(given.course),
    player: name(given.player),
  };
  if (options.casual && options.tournament !== undefined) {
    throw new Refusal('Casual cards belong to no tournament. Ask for one or the other.');
  }

  const files = paths.map((path) => new InputFile(path));
  const sizes = files.map((file) => file.size);
  const sources: Source[] = [];
  for (const [at, file] of files.entries()) {
    const content = await readScoreFile(file, {
      ...readOptions(options, remembered),
      onProgress: shareProgress(sizes, at, onProgress),
    });
    const hash = createHash('sha256');
    for (const chunk of file.chunks()) hash.update(chunk);
    sources.push({ ...content, path: file.path, bytes: file.size, sha256: hash.digest('hex') });
  }
  return { sources, options, isHuge: areHuge(paths) };
}

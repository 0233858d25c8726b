import { average, sum } from '../../scoring/arithmetic.js';
import type { Result } from '../../scoring/cards/result.js';
import { numberOf } from '../../scoring/values.js';
import { isEmpty, isEmptyOrZero } from '../cell-text.js';
import { labelOf } from '../tables/labels.js';
import type { Table } from '../tables/table.js';
import type { Row } from './row.js';

type Results = readonly (Result | null)[];

/** Nobody scores under this share of par. */
const LOWEST_SHARE = 2 / 3;
const PAR_OF_A_HOLE = { shortest: 3, usual: 4, longest: 5 };
/** A club golfer's score, as a multiple of par. */
const USUAL_SCORE = 1.25;

/** The average of a whole card of plain numbers, or else `NaN`. */
function strokesPerHole(results: Results): number {
  let [holes, strokes] = [0, 0];
  for (const result of results) {
    if (result === null) continue;
    holes++;
    strokes += result.length === 1 && result <= '9' ? result.charCodeAt(0) - 48 : Number(result);
  }
  return holes === 9 || holes === 18 ? strokes / holes : Number.NaN;
}

/** Five holes or more with none over 2 are points or counts. */
const areCounts = (cells: readonly string[]): boolean =>
  cells.length >= 5 && cells.every((text) => numberOf(text) <= 2);

/** Whether a card could be skipped as no golfer's on some course, unless its name has a leading `'`. */
export const mayBeTooLow = (results: Results): boolean =>
  strokesPerHole(results) < LOWEST_SHARE * PAR_OF_A_HOLE.longest ||
  areCounts(results.filter((result) => result !== null));

/** Knows rows of counts, such as chips or birdies, from cards. */
export class LowRows {
  /** The lowest that the sheet or the options give, for a hole on average. */
  private par: number | undefined;
  /** For a sheet with no pars: what the field's scores suggest. */
  private readonly likelyPar: number;

  constructor({ sample, scores, options }: Table) {
    const numbersIn = (cells: readonly string[]): number[] =>
      scores.map((at) => Number(cells[at])).filter(Boolean);
    for (const cells of sample)
      if (cells.some((text) => labelOf(text) === 'pars')) this.notePars(numbersIn(cells));
    if (options.pars) this.notePars(options.pars);
    const averages = sample.flatMap((cells) => average(numbersIn(cells)) ?? []).sort((a, b) => a - b);
    const median = averages[Math.floor(averages.length / 2)] ?? 0;
    this.likelyPar = Math.min(Math.max(median / USUAL_SCORE, PAR_OF_A_HOLE.shortest), PAR_OF_A_HOLE.usual);
  }

  notePars(pars: readonly (number | undefined)[]): void {
    const par = average(pars.map((each) => each ?? null)) ?? Number.POSITIVE_INFINITY;
    this.par = Math.min(par, this.par ?? PAR_OF_A_HOLE.longest);
  }

  isTooLow(row: Row, results: Results): boolean {
    const lowest = LOWEST_SHARE * (this.par ?? this.likelyPar) - 1e-9;
    if (strokesPerHole(results) < lowest) return true;
    if (!results.includes(null)) return false;
    const { scores, at } = row.table;
    // In a row of counts 0 is a count, and not a hole yet to be played.
    const cells = scores.map((column) => row.text(column)).filter((text) => !isEmpty(text));
    const counts = results.filter((result) => result !== null).map(Number);
    const saysMore = [at.total, at.status].some((column) => !isEmptyOrZero(row.text(column)));
    if (areCounts(cells)) return counts.length > 0 || !saysMore;
    return (
      cells.length >= 9 &&
      counts.length >= 3 &&
      sum(counts) < (counts.length >= 5 ? lowest : 2) * counts.length
    );
  }
}

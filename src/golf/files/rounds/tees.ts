import { Refusal } from '../../../refusal.js';
import { MAX_TEES, teeNamed } from '../../scoring/cards/tee.js';
import type { FileRound, GivenTee } from '../score-file.js';

export const TWO_TEES = 'If they are two sets of tees, name each in a Tee column.';

/** The round's tee of that name, which is added if it is new. */
export function teeOfRound({ tees }: FileRound, name: string | null): GivenTee {
  const known = tees.find((tee) => tee.name === name) ?? teeNamed(tees, name);
  if (known) return known;
  if (tees.length === MAX_TEES) throw new Refusal(`A round has at most ${MAX_TEES} tees. Check this column.`);
  const tee = { name, pars: [], strokeIndexes: [] };
  tees.push(tee);
  return tee;
}

/** Gives a round what it lacks of another's setup. */
export function inherit(round: FileRound, from: FileRound): void {
  round.course ??= from.course;
  round.date ??= from.date;
  round.closed ??= from.closed;
  round.void ??= from.void;
  round.pcc ??= from.pcc;
  round.nine ??= from.nine;
  if (from.rules) round.rules ??= from.rules;
  if (from.allowance !== undefined) round.allowance ??= from.allowance;
  if (from.play) round.play ??= from.play;
  inheritTees(round, from);
}

/** Stroke indexes, rating and slope go with their pars. */
export function inheritTees(round: FileRound, from: FileRound): void {
  inheritTee(round, from);
  for (const tee of from.tees) inheritTee(teeOfRound(round, tee.name), tee);
}

function inheritTee(tee: GivenTee, from: GivenTee): void {
  tee.par ??= from.par;
  if (hasOtherPars(tee, from)) return;
  tee.rating ??= from.rating;
  tee.slope ??= from.slope;
  if (tee.pars.length === 0) tee.pars = [...from.pars];
  if (tee.strokeIndexes.length === 0) tee.strokeIndexes = [...from.strokeIndexes];
}

export function hasOtherPars({ pars }: GivenTee, other: GivenTee): boolean {
  return pars.length > 0 && other.pars.length > 0 && pars.join() !== other.pars.join();
}

export const hasPars = (round: FileRound): boolean =>
  [round, ...round.tees].some(({ pars }) => pars.length > 0);

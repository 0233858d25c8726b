import { type Result, strokesOf } from './result.js';

export const NOT_PLAYED = 0;
export const PICKED_UP = -1;

/** A round's strokes, hole by hole, with `NOT_PLAYED` or `PICKED_UP` where there are none. */
export type Card = readonly number[];

export interface CardTotals {
  /** Holes with any result. */
  played: number;
  /** Holes with strokes. */
  scored: number;
  /** Both are over the holes scored, and `null` if there are none. */
  strokes: number | null;
  toPar: number | null;
}

export function cardOfResults(results: readonly (Result | null)[]): Card {
  return results.map((result) => (result === null ? NOT_PLAYED : (strokesOf(result) ?? PICKED_UP)));
}

export function cardTotals(card: Card, pars: readonly number[]): CardTotals {
  let played = 0;
  let scored = 0;
  let strokes = 0;
  let par = 0;
  card.forEach((onHole, at) => {
    if (onHole !== NOT_PLAYED) played++;
    if (onHole <= 0) return;
    scored++;
    strokes += onHole;
    par += pars[at] ?? 0;
  });
  return { played, scored, strokes: scored ? strokes : null, toPar: scored ? strokes - par : null };
}

export function isBegun(card: Card): boolean {
  return card.some((strokes) => strokes !== NOT_PLAYED);
}

export function isFinished(card: Card): boolean {
  return !card.includes(NOT_PLAYED);
}

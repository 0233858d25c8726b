import { type Card, grossScore, NOT_PLAYED, PICKED_UP } from './card.js';
import { allocateStrokes } from './handicap.js';

/** What is known of a card, whatever it was played off. */
export type GrossCard = Pick<Card, 'strokes' | 'totals' | 'tee'>;

/** The most over par that a hole counts for a player with no handicap. */
const WITHOUT_HANDICAP = 5;
const DOUBLE_BOGEY = 2;

/** Whether a card says what was scored: a total, or a result on every hole and a par for any pick-up. */
export function hasWholeScore({ strokes, totals, tee }: GrossCard): boolean {
  if (totals) return totals.total !== null;
  return !strokes.includes(NOT_PLAYED) && (tee.pars !== null || !strokes.includes(PICKED_UP));
}

/**
 * A whole score for handicapping. A pick-up counts net double bogey, or par + 5 with no handicap or no
 * stroke indexes, and if `isCapped` no hole counts more. A total is taken as it is.
 */
export function adjustedGross(card: GrossCard, handicap: number | null, isCapped = true): number {
  const { pars, strokeIndexes } = card.tee;
  if (card.totals || !pars) return grossScore(card).strokes ?? 0;
  const received = handicap !== null && strokeIndexes ? allocateStrokes(handicap, strokeIndexes) : undefined;
  return card.strokes.reduce((total, strokes, at) => {
    const most = (pars[at] ?? 0) + (received ? DOUBLE_BOGEY + (received[at] ?? 0) : WITHOUT_HANDICAP);
    return total + (strokes === PICKED_UP || (isCapped && strokes > most) ? most : strokes);
  }, 0);
}

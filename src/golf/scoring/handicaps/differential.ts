import { type Fraction, roundFraction, tenths } from '../arithmetic.js';
import { type Card, grossScore, NOT_PLAYED, PICKED_UP } from '../cards/card.js';
import type { Rating, Tee } from '../cards/tee.js';
import { allocateStrokes, handicapOffIndex, STANDARD_SLOPE } from './handicap.js';

/** What is known of a card, whatever it was played off. */
export type GrossCard = Pick<Card, 'strokes' | 'totals' | 'tee'>;

/** The most over par that a hole counts for a player with no handicap. */
const WITHOUT_HANDICAP = 5;
const DOUBLE_BOGEY = 2;
const FEWEST_OF_EIGHTEEN = 10;

/** Whether a card says what was scored: a total, or a result on every hole and a par for any pick-up. */
export function hasWholeScore({ strokes, totals, tee }: GrossCard): boolean {
  if (totals) return totals.total !== null;
  return !strokes.includes(NOT_PLAYED) && (tee.pars !== null || !strokes.includes(PICKED_UP));
}

/** Whether a card has a result on 10 to 17 holes, and pars to fill the others from. */
export function hasMostHoles({ strokes, tee }: GrossCard): boolean {
  const played = strokes.filter((onHole) => onHole !== NOT_PLAYED).length;
  return played >= FEWEST_OF_EIGHTEEN && played < strokes.length && tee.pars !== null;
}

function receivedOn({ tee }: GrossCard, handicap: number | null): number[] | undefined {
  return handicap !== null && tee.strokeIndexes ? allocateStrokes(handicap, tee.strokeIndexes) : undefined;
}

const mostOverPar = (received: number | undefined): number =>
  received === undefined ? WITHOUT_HANDICAP : DOUBLE_BOGEY + received;

/**
 * A whole score for a league's handicap. A pick-up counts net double bogey, or par + 5 with no handicap or
 * no stroke indexes, and if `isCapped` no hole counts more. A total is taken as it is.
 */
export function adjustedGross(card: GrossCard, handicap: number | null, isCapped = true): number {
  const { pars } = card.tee;
  if (card.totals || !pars) return grossScore(card).strokes ?? 0;
  const received = receivedOn(card, handicap);
  return card.strokes.reduce((total, strokes, at) => {
    const most = (pars[at] ?? 0) + mostOverPar(received?.[at]);
    return total + (strokes === PICKED_UP || (isCapped && strokes > most) ? most : strokes);
  }, 0);
}

/**
 * The same for a record, where no hole counts over par + 5 at any handicap. The holes that the player
 * never reached count net par, and any other blank is a pick-up.
 */
export function adjustedForRecord(
  card: GrossCard & { startHole?: number | null },
  handicap: number | null,
): number {
  const { pars } = card.tee;
  if (card.totals || !pars) return grossScore(card).strokes ?? 0;
  const received = receivedOn(card, handicap);
  // In a shotgun, the holes before the first that was played come last.
  const turnOf = (at: number): number => (at + pars.length + 1 - (card.startHole ?? 1)) % pars.length;
  const reached = card.strokes.includes(NOT_PLAYED)
    ? Math.max(...card.strokes.map((strokes, at) => (strokes === NOT_PLAYED ? 0 : turnOf(at) + 1)))
    : pars.length;
  let adjusted = 0;
  for (let at = 0; at < pars.length; at++) {
    const par = pars[at] as number;
    const strokes = card.strokes[at] as number;
    const most = par + Math.min(mostOverPar(received?.[at]), WITHOUT_HANDICAP);
    if (strokes === NOT_PLAYED && turnOf(at) >= reached) adjusted += par + (received?.[at] ?? 0);
    else adjusted += strokes > 0 ? Math.min(strokes, most) : most;
  }
  // With no stroke indexes to place them, the holes not reached take their share of the strokes.
  return received
    ? adjusted
    : adjusted + roundFraction((handicap ?? 0) * (pars.length - reached), pars.length);
}

/** A score from a rated tee. */
export interface RatedCard extends GrossCard {
  tee: Tee & Rating;
  /** YYYY-MM-DD. */
  date: string;
  /** The day's playing conditions. */
  pcc: number;
  startHole?: number | null;
}

export interface Differential {
  adjusted: number;
  differential: number;
  /** What it takes off the latest twenty, by being 7.0 or 10.0 below the index: 0, 1 or 2. */
  exceptional: number;
}

export const isRated = (tee: Tee): tee is Tee & Rating => tee.rating !== null && tee.slope !== null;

/** What a card is worth to a player with this index in force. */
export function differentialOf(card: RatedCard, index: number | null): Differential {
  const { rating, slope, par } = card.tee;
  const courseHandicap =
    index === null || par === null
      ? null
      : roundFraction(...handicapOffIndex(index, card.strokes.length, { rating, slope, par }));
  const adjusted = adjustedForRecord(card, courseHandicap);
  const [numerator, denominator] = inTenths(card, adjusted, index);
  const isBelowBy = (strokes: number): boolean =>
    index !== null && numerator <= tenths(index - strokes) * denominator;
  return {
    adjusted,
    differential: roundFraction(numerator, denominator) / 10,
    exceptional: isBelowBy(10) ? 2 : isBelowBy(7) ? 1 : 0,
  };
}

/** The nine that was not played is expected to be worth 0.52 × index + 1.2, or with no index the same again. */
function inTenths({ strokes, tee, pcc }: RatedCard, adjusted: number, index: number | null): Fraction {
  const isNine = strokes.length === 9;
  const played = STANDARD_SLOPE * (tenths(adjusted - (isNine ? pcc / 2 : pcc)) - tenths(tee.rating));
  if (!isNine) return [played, tee.slope];
  if (index === null) return [2 * played, tee.slope];
  return [100 * played + (52 * tenths(index) + 1200) * tee.slope, 100 * tee.slope];
}

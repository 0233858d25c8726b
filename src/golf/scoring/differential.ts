import { adjustedForRecord, type GrossCard } from './adjusted-gross.js';
import { type Fraction, roundFraction, tenths } from './arithmetic.js';
import { handicapOffIndex, STANDARD_SLOPE } from './handicap.js';
import type { Rating, Tee } from './tee.js';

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

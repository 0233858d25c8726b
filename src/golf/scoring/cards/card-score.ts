import { roundFraction, sum, totalOf } from '../arithmetic.js';
import { type Contest, withRules } from '../contests/contest.js';
import { formatOf, pointsGiven } from '../contests/format.js';
import {
  lacksHandicap,
  lacksHoles,
  lacksRating,
  parAboveLowest,
  playingHandicap,
  strokesReceived,
} from '../handicaps/handicap.js';
import type { Round } from '../tournament.js';
import {
  type Card,
  type GrossScore,
  grossScore,
  isBegun,
  isHandicapped,
  NOT_PLAYED,
  PICKED_UP,
} from './card.js';
import { refuseLacking } from './lacking.js';

// What a card is worth under a tournament's format.

/** The playing handicap, or 0 in gross play. */
export function playingHandicapIn(contest: Contest, round: Round, card: Card): number {
  return formatOf(contest).handicapped ? playingHandicap(contest, round, card) : 0;
}

/** The strokes that a card has in hand against the pars of its own tee. */
export function strokesInHand(contest: Contest, round: Round, card: Card): number {
  return playingHandicapIn(contest, round, card) - parAboveLowest(contest, round, card.tee);
}

/** Each hole's net score to par: `Infinity` for a pick-up, and `null` if not played. */
export function netHoles(contest: Contest, round: Round, card: Card): (number | null)[] {
  const { strokes, tee } = card;
  if (card.totals || !isBegun(card) || lacksHandicap(contest, round, card)) return strokes.map(() => null);
  const pars = tee.pars ?? refuseLacking('Scoring hole by hole', 'pars', contest, round, tee);
  const received = strokesReceived(contest, round, tee, strokesInHand(contest, round, card));
  return strokes.map((onHole, at) => {
    if (onHole === NOT_PLAYED) return null;
    return onHole === PICKED_UP ? Infinity : onHole - (received[at] ?? 0) - (pars[at] ?? 0);
  });
}

/** Each hole's score in the format: points, or strokes to par. */
export function holeScores(contest: Contest, round: Round, card: Card): (number | null)[] {
  const { points, quota } = formatOf(contest);
  if (card.counted) {
    return card.counted.toPar.map((balls, at) => {
      const score = sum(points ? balls.map(points) : balls);
      return card.strokes[at] === NOT_PLAYED || score === Infinity ? null : score;
    });
  }
  return netHoles(quota ? withRules(contest, { format: 'gross' }) : contest, round, card).map((toPar) =>
    toPar !== null && points ? points(toPar) : toPar === Infinity ? null : toPar,
  );
}

export interface CardScore extends GrossScore {
  /** The playing handicap: 0 in gross play, and `null` where it is neither needed nor known. */
  handicap: number | null;
  net: number | null;
  /** Points, less any quota; or gross or net strokes to par. */
  score: number | null;
}

/** The strokes are those played, even where a maximum score has taken some off the result. */
export function scoreCard(contest: Contest, round: Round, card: Card): CardScore {
  const score = scoreCounted(contest, round, card);
  return card.played ? { ...score, ...grossScore({ ...card, strokes: card.played }) } : score;
}

/** The points that a card must beat, or 0 where the format has no quota. */
export const quotaOf = (contest: Contest, round: Round, card: Card): number =>
  formatOf(contest).quota?.(round.holes, playingHandicap(contest, round, card)) ?? 0;

function scoreCounted(contest: Contest, round: Round, card: Card): CardScore {
  const { played, scored, strokes, toPar } = grossScore(card);
  const { points } = formatOf(contest);
  if (lacksHandicap(contest, round, card))
    return { played, scored, strokes, toPar, handicap: null, net: null, score: null };
  if (card.counted) {
    const received = sum(card.counted.received);
    const net = strokes === null ? null : strokes - received;
    const overall = toPar === null ? null : toPar - received;
    const score = points || card.tee.pars ? totalOf(holeScores(contest, round, card)) : overall;
    return { played, scored, strokes, toPar, handicap: null, net, score };
  }
  // Points that were given need no handicap, and nor does a card with no scores.
  const isUnknown =
    lacksRating(card) || lacksHoles(contest, round, card) || (round.hasHandicaps && !isHandicapped(card));
  if ((played === 0 || (points && card.totals)) && formatOf(contest).handicapped && isUnknown) {
    return { played, scored, strokes, toPar, handicap: null, net: null, score: pointsGiven(contest, card) };
  }
  const handicap = playingHandicapIn(contest, round, card);
  const net = strokes === null ? null : strokes - receivedOver(contest, round, card, scored, handicap);
  const inHand = handicap - parAboveLowest(contest, round, card.tee);
  let score: number | null = null;
  const earned = points && (pointsGiven(contest, card) ?? totalOf(holeScores(contest, round, card)));
  if (points) score = typeof earned === 'number' ? earned - quotaOf(contest, round, card) : null;
  else if (toPar !== null) score = toPar - receivedOver(contest, round, card, scored, inHand);
  return { played, scored, strokes, toPar, handicap, net, score };
}

/** Part of a round receives the strokes of its holes or, without stroke indexes, its share. */
function receivedOver(contest: Contest, round: Round, card: Card, scored: number, handicap: number): number {
  const { tee, strokes } = card;
  if (!tee.strokeIndexes || scored === round.holes) return roundFraction(handicap * scored, round.holes);
  return strokesReceived(contest, round, tee, handicap).reduce(
    (total, received, at) => ((strokes[at] as number) > 0 ? total + received : total),
    0,
  );
}

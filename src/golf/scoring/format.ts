import { roundFraction, sum, totalOf } from './arithmetic.js';
import { type CardTotals, cardTotals, NOT_PLAYED, PICKED_UP } from './card.js';
import { playingHandicap, strokesReceived } from './handicap.js';
import { type Competitor, cardIn, type FormatName, type Round, type Tournament } from './tournament.js';

export interface Format {
  title: string;
  handicapped: boolean;
  /** Points for a net score to par, where a pick-up is `Infinity`. Stroke play has none. */
  points?: (toPar: number) => number;
}

const MODIFIED_POINTS = [8, 5, 2, 0, -1, -3];

export const FORMATS: Record<FormatName, Format> = {
  gross: { title: 'gross', handicapped: false },
  net: { title: 'net', handicapped: true },
  stableford: { title: 'Stableford', handicapped: true, points: (toPar) => Math.max(0, 2 - toPar) },
  'modified-stableford': {
    title: 'modified Stableford',
    handicapped: true,
    points: (toPar) => MODIFIED_POINTS[Math.max(0, toPar + 3)] ?? -3,
  },
};

export function formatOf(tournament: Tournament): Format {
  return FORMATS[tournament.rules.format];
}

/** A score as a figure where lower is better, whatever the format. */
export function cost(tournament: Tournament, score: number): number {
  return formatOf(tournament).points ? -score : score;
}

export function handicapIn(tournament: Tournament, round: Round, player: Competitor): number {
  return formatOf(tournament).handicapped ? playingHandicap(tournament, round, player) : 0;
}

/** Each hole's net score to par: `Infinity` for a pick-up, and `null` if not played. */
export function netHoles(tournament: Tournament, round: Round, player: Competitor): (number | null)[] {
  const received = strokesReceived(tournament, round, handicapIn(tournament, round, player));
  return cardIn(round, player).map((strokes, at) => {
    if (strokes === NOT_PLAYED) return null;
    return strokes === PICKED_UP ? Infinity : strokes - (received[at] ?? 0) - (round.pars[at] ?? 0);
  });
}

/** Each hole's score in the format: points, or strokes to par. */
export function holeScores(tournament: Tournament, round: Round, player: Competitor): (number | null)[] {
  const { points } = formatOf(tournament);
  return netHoles(tournament, round, player).map((toPar) => {
    if (toPar === null) return null;
    if (points) return points(toPar);
    return toPar === Infinity ? null : toPar;
  });
}

export interface CardScore extends CardTotals {
  handicap: number;
  net: number | null;
  /** The figure ranked on: points, or gross or net strokes to par. */
  score: number | null;
}

export function scoreCard(tournament: Tournament, round: Round, player: Competitor): CardScore {
  const card = player.cards[round.number - 1] ?? [];
  const { played, scored, strokes, toPar } = cardTotals(card, round.pars);
  const handicap = handicapIn(tournament, round, player);
  // Part of a round receives the strokes of its holes or, without stroke indexes, its share.
  const received =
    round.strokeIndexes && scored > 0 && scored < round.pars.length
      ? sum(strokesReceived(tournament, round, handicap).filter((_, at) => (card[at] ?? 0) > 0))
      : roundFraction(handicap * scored, round.pars.length);
  const netToPar = toPar === null ? null : toPar - received;
  return {
    played,
    scored,
    strokes,
    toPar,
    handicap,
    net: strokes === null ? null : strokes - received,
    score: formatOf(tournament).points ? totalOf(holeScores(tournament, round, player)) : netToPar,
  };
}

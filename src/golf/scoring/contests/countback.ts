import { sum } from '../arithmetic.js';
import type { Card } from '../cards/card.js';
import { holeScores, quotaOf, scoreCard, strokesInHand } from '../cards/card-score.js';
import type { Round } from '../tournament.js';
import type { Contest } from './contest.js';
import { formatOf } from './format.js';
import { groupByFigure } from './positions.js';

/** Some holes of a round, from after `from` up to `to`. */
export interface Stretch {
  name: string;
  from: number;
  to: number;
}

const lastHoles = (name: string, holes: number, to: number): Stretch => ({ name, from: to - holes, to });

/** The stretches of the last round, in the order that they are compared. */
export function countbackStretches({ holes }: Round): Stretch[] {
  const closing = [
    lastHoles('last 6', 6, holes),
    lastHoles('last 3', 3, holes),
    lastHoles('last hole', 1, holes),
  ];
  const whole = lastHoles('last round', holes, holes);
  if (holes === 9) return [whole, ...closing];
  const front = [lastHoles('holes 4 to 9', 6, 9), lastHoles('holes 7 to 9', 3, 9), lastHoles('hole 9', 1, 9)];
  return [whole, lastHoles('back 9', 9, holes), ...closing, ...front];
}

/** A finished card's figure over a stretch, where lower is better, or `null` if its totals do not tell. */
export function figureOver(contest: Contest, round: Round, card: Card, { from, to }: Stretch): number | null {
  const isWhole = to - from === round.holes;
  if (formatOf(contest).points) {
    if (card.totals) return isWhole ? -round.holes * (scoreCard(contest, round, card).score ?? 0) : null;
    // Multiplied by the round's length, so that a third of a quota or a handicap stays a whole number.
    const points = sum(holeScores(contest, round, card).slice(from, to));
    return (to - from) * quotaOf(contest, round, card) - round.holes * points;
  }
  if (card.counted) return sum(holeScores(contest, round, card).slice(from, to));
  const strokes = card.totals ? totalOver(card, from, to) : sum(card.strokes.slice(from, to));
  if (strokes === null) return null;
  const isKnown = round.teesInPlay.every((tee) => (isWhole ? tee.par : tee.pars) !== null);
  const par = !isKnown ? 0 : isWhole ? (card.tee.par ?? 0) : sum(card.tee.pars?.slice(from, to) ?? []);

  return round.holes * (strokes - par) - (to - from) * strokesInHand(contest, round, card);
}

function totalOver({ totals, strokes }: Card, from: number, to: number): number | null {
  if (!totals?.total || to !== strokes.length) return null;
  if (from === 0) return totals.total;
  return from === 9 ? (totals.in ?? (totals.out && totals.total - totals.out)) : null;
}

/** Separates a tie, best first, for as long as all of it has figures. */
export function countBack<Tied extends { standing: { decidedBy: string | null } }>(
  tie: Tied[],
  [stretch, ...rest]: readonly Stretch[],
  figure: (tied: Tied, stretch: Stretch) => number | null,
): Tied[][] {
  if (!stretch || tie.length < 2) return [tie];
  const figures = new Map(tie.map((tied) => [tied, figure(tied, stretch)]));
  if ([...figures.values()].includes(null)) return [tie];
  const groups = groupByFigure(tie, (tied) => figures.get(tied) ?? 0);
  if (groups.length > 1) {
    for (const { standing } of tie) standing.decidedBy = stretch.name;
  }
  return groups.flatMap((group) => countBack(group, rest, figure));
}

/** The winner, then the others tied. Two divisions' winners may meet here, and still need separating. */
export function byPlayoff<Tied extends { standing: { decidedBy: string | null } }>(
  tie: Tied[],
  won: (tied: Tied) => number,
  otherwise: (tie: Tied[]) => Tied[][],
): Tied[][] {
  const highest = tie.reduce((most, tied) => Math.max(most, won(tied)), 0);
  const [winners, others] = groupByFigure(tie, (tied) => (won(tied) === highest ? 0 : 1));
  if (!winners || !others) return otherwise(tie);
  for (const { standing } of tie) standing.decidedBy = 'playoff';
  return [...otherwise(winners), others];
}

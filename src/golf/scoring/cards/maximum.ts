import type { Contest } from '../contests/contest.js';
import { formatOf } from '../contests/format.js';
import { parAboveLowest, playingHandicap, strokesReceived } from '../handicaps/handicap.js';
import type { Round } from '../tournament.js';
import { type Card, isBegun, PICKED_UP } from './card.js';
import { refuseLacking } from './lacking.js';

/** A card with no hole over the contest's maximum score, which a pick-up counts too. Points need none. */
export function heldToMaximum(contest: Contest, round: Round, card: Card): Card {
  const { maxScore } = contest.rules;
  if (maxScore === null || formatOf(contest).points || card.counted || card.totals || !isBegun(card))
    return card;
  const most = maximums(contest, round, card, maxScore);
  const strokes = card.strokes.map((onHole, at) =>
    Math.min(onHole === PICKED_UP ? Infinity : onHole, most[at] ?? 0),
  );
  return { ...card, strokes, played: card.strokes };
}

function maximums(contest: Contest, round: Round, card: Card, rule: string): number[] {
  const { tee } = card;
  if (Number(rule) > 0) return card.strokes.map(() => Number(rule));
  const pars = tee.pars ?? refuseLacking('A maximum score', 'pars', contest, round, tee);
  if (rule === 'double-par') return pars.map((par) => 2 * par);
  const handicap = playingHandicap(contest, round, card) - parAboveLowest(contest, round, tee);
  return strokesReceived(contest, round, tee, handicap).map((received, at) => (pars[at] ?? 0) + 2 + received);
}

import { sum, upTo } from '../arithmetic.js';
import { type Card, isBegun, NO_HANDICAPS, NO_TOTALS, NOT_PLAYED, PICKED_UP } from '../cards/card.js';
import { playingHandicapIn, strokesInHand } from '../cards/card-score.js';
import type { Entry } from '../cards/entry.js';
import { refuseLacking } from '../cards/lacking.js';
import { cardIn, cardOf } from '../cards/side.js';
import { teeWith } from '../cards/tee.js';
import type { Contest } from '../contests/contest.js';
import { formatOf } from '../contests/format.js';
import { lacksHandicap, strokesReceived } from '../handicaps/handicap.js';
import type { Round } from '../tournament.js';
import type { Partners } from './partners.js';

// A four-ball: each partner has a card, and the side takes the best on each hole.

/** The holes in the order played, each by its place on the card. A start hole is the number on its flag. */
export function orderOfPlay({ holes, number }: Round, players: readonly Entry[]): number[] {
  const start = players.map(({ given }) => given[number - 1]?.startHole).find(Boolean) ?? 1;
  return upTo(holes).map((nth) => (start + nth - 2) % holes);
}

/**
 * The cards that count on a hole, best first: `null` while the hole waits, and fewer than `best` if the side
 * has picked up. A partner's blank is waited for only until the side has moved on.
 */
export function countingOn<Ball extends { card: Card }>(
  balls: readonly Ball[],
  { at, order, best }: { at: number; order: readonly number[]; best: number },
  figure: (ball: Ball) => number,
): Ball[] | null {
  const holed = balls.filter(({ card }) => (card.strokes[at] ?? 0) > 0);
  if (holed.length >= best) return holed.sort((a, b) => figure(a) - figure(b)).slice(0, best);
  const blanks = balls.filter(({ card }) => card.strokes[at] === NOT_PLAYED);
  const later = order.slice(order.indexOf(at) + 1);
  const hasMovedOn = balls.some(({ card }) => later.some((next) => card.strokes[next] !== NOT_PLAYED));
  const isExpected = blanks.some(({ card }) => isBegun(card) || at === order[0]);
  return blanks.length === balls.length || (isExpected && !hasMovedOn) ? null : holed;
}

/** The side's card: on each hole the strokes and pars of the balls that count, added up. */
export function betterBallCard(
  contest: Contest,
  round: Round,
  players: Partners,
  best = contest.rules.teamBest ?? 1,
): Card {
  const cards = players.map((player) => cardIn(contest, round, player));
  const balls = cards.map((card) => {
    const { tee } = card;
    const hasHoles = isBegun(card) && !card.totals;
    if (hasHoles && !tee.pars && formatOf(contest).points)
      refuseLacking('Scoring hole by hole', 'pars', contest, round, tee);
    const allotted = (handicap: typeof strokesInHand): number[] =>
      hasHoles ? strokesReceived(contest, round, tee, handicap(contest, round, card)) : [];
    const toPar = allotted(strokesInHand).map(
      (inHand, at) => (card.strokes[at] ?? 0) - inHand - (tee.pars?.[at] ?? 0),
    );
    return { card, toPar, received: allotted(playingHandicapIn) };
  });
  const order = orderOfPlay(round, players);
  const holes = order.map((_, at) => countingOn(balls, { at, order, best }, ({ toPar }) => toPar[at] ?? 0));
  const added = (figure: (ball: (typeof balls)[number], at: number) => number | undefined): number[] =>
    holes.map((counting, at) =>
      counting?.length === best ? sum(counting.map((ball) => figure(ball, at) ?? 0)) : 0,
    );
  const { tee, team } = cardOf(round, players[0]);
  const pars = added(({ card }, at) => card.tee.pars?.[at]).map(
    (par, at) => par || best * (tee.pars?.[at] ?? 0),
  );
  const strokes = added(({ card }, at) => card.strokes[at]).map(
    (onHole, at) => onHole || (holes[at] ? PICKED_UP : NOT_PLAYED),
  );
  return {
    ...NO_HANDICAPS,
    league: null,
    pairing: null,
    team,
    tee: teeWith(
      tee,
      cards.every((card) => card.tee.pars) ? { pars } : { pars: null, par: tee.par && best * tee.par },
    ),
    strokes,
    // Totals do not tell the best on each hole, so they leave the side with no return.
    totals: cards.some(({ totals }) => totals) && holes.every((hole) => !hole) ? NO_TOTALS : null,
    counted: {
      lacksHandicap: cards.some((card) => isBegun(card) && lacksHandicap(contest, round, card)),
      received: added(({ received }, at) => received[at]),
      toPar: holes.map((counting, at) => upTo(best).map((nth) => counting?.[nth - 1]?.toPar[at] ?? Infinity)),
    },
  };
}

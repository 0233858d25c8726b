import { instead } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { sum } from '../arithmetic.js';
import { type Card, isFinished } from '../cards/card.js';
import { scoreCard } from '../cards/card-score.js';
import { cardOf } from '../cards/side.js';
import type { Contest } from '../contests/contest.js';
import { betterBallCard } from '../sides/better-ball.js';
import { oneBallCard } from '../sides/one-ball.js';
import { givenFor, type Partners } from '../sides/partners.js';
import { hasOneBall, playOf, type Round } from '../tournament.js';
import { DISQUALIFIED, FORFEIT, type Stake, stakesIn } from './match-values.js';

/** 1 for the first side, -1 for the second, 0 for a half, and `null` until it is decided. */
export type HoleWinner = 1 | 0 | -1 | null;

export type Pair<Value> = readonly [Value, Value];

interface Played {
  sides: readonly Partners[];
  holes: readonly { hole: number; won: HoleWinner }[];
  result: string | null;
  /** Who has won the match itself. */
  won: HoleWinner;
  /** For each side, whether it has picked up on any hole. */
  pickedUp: readonly boolean[];
  /** How many of a side's balls count. */
  best: number;
}

const signOf = (lead: number): HoleWinner => (lead > 0 ? 1 : lead < 0 ? -1 : 0);

/** Who wins more holes of a stretch, once those that are left cannot change it. */
function stretchWinner(holes: Played['holes']): HoleWinner {
  const lead = sum(holes.map(({ won }) => won));
  const left = holes.filter(({ won }) => won === null).length;
  return left === 0 || Math.abs(lead) > left ? signOf(lead) : null;
}

/** Points are halves of hundredths at the finest. */
export const addPoints = (points: readonly number[]): number => Math.round(sum(points) * 200) / 200;

/** The card that gives a side its total, as it was written: closing the round turns no blank into a pick-up. */
export function cardOfSide(contest: Contest, round: Round, players: Partners, best?: number): Card {
  if (hasOneBall(playOf(contest, round))) return oneBallCard(contest, round, players);
  if (players.length === 1) return cardOf(round, players[0]);
  return betterBallCard(contest, { ...round, closed: false }, players, best);
}

/** The lower net total, off full handicaps. A side that picked up loses, once the other no longer can. */
function totalWinner(contest: Contest, round: Round, { sides, holes, pickedUp, best }: Played): HoleWinner {
  const [first, second] = pickedUp;
  if (first && second) return 0;
  if (first || second) return holes.some(({ won }) => won === null) ? null : first ? -1 : 1;
  const [ours = null, theirs = null] = sides.map((players) => {
    const card = cardOfSide(contest, round, players, best);
    return isFinished(card) ? scoreCard(contest, round, card).net : null;
  });
  return ours === null || theirs === null ? null : signOf(theirs - ours);
}

/** What a round's matches are played for. */
export function stakesOf({ tournament: { name }, rules }: Contest, round: Round): Map<Stake, number> {
  const stakes = stakesIn(rules.matchPoints);
  if (round.holes === 18 || !(stakes.has('front') || stakes.has('back'))) return stakes;
  throw new Refusal(
    `Round ${round.number} of ${quote(name)} has nine holes, so its matches have no front and back to play for.`,
    { advice: [instead('play for other points', ['rules'], { tournament: name, matchPoints: 'match=1' })] },
  );
}

/** Each side's points so far, and whether any are still to be played for. Points that were given stand. */
export function matchPoints(
  contest: Contest,
  round: Round,
  played: Played,
): { points: readonly number[]; settled: boolean } {
  const { sides, holes, result, won } = played;
  const stakes = stakesOf(contest, round);
  const given = sides.map((players) => givenFor(round, players, 'points'));
  if (sides.length < 2 || given.some((points) => points !== null))
    return { points: given.map((points) => points ?? 0), settled: true };

  const winners: Record<Stake, () => HoleWinner[]> = {
    match: () => [won],
    hole: () => holes.map((hole) => hole.won),
    front: () => [stretchWinner(holes.filter(({ hole }) => hole <= 9))],
    back: () => [stretchWinner(holes.filter(({ hole }) => hole > 9))],
    total: () => [totalWinner(contest, round, played)],
    // These are the fixture's.
    team: () => [],
  };
  const isByDefault = result === DISQUALIFIED || result === FORFEIT;
  const hasHoles = holes.some((hole) => hole.won !== null);
  const bets = [...stakes].flatMap(([stake, points]) =>
    winners[stake]().map((winner) => ({
      cents: Math.round(points * 100),
      winner: isByDefault ? won || null : (winner ?? (hasHoles ? null : won)),
    })),
  );
  const taken = (side: 1 | -1): number =>
    sum(bets.map(({ cents, winner }) => (winner === null ? 0 : cents * (1 + side * winner)))) / 200;
  const isOver = round.closed || isByDefault || sides.some((players) => givenFor(round, players, 'result'));
  return {
    points: [taken(1), taken(-1)],
    settled: won !== null && (isOver || bets.every(({ winner }) => winner !== null)),
  };
}

import { sum } from '../arithmetic.js';
import { isBegun } from '../cards/card.js';
import { cardOf, isAbsent, isDisqualified } from '../cards/side.js';
import { holeNumbers } from '../cards/tee.js';
import type { Contest } from '../contests/contest.js';
import { refuseQuota } from '../contests/format.js';
import { countingOn, orderOfPlay } from '../sides/better-ball.js';
import { givenFor, type Match, namesOf, type Partners, teamOf } from '../sides/partners.js';
import { playOf, type Round } from '../tournament.js';
import { areAbsent, withStandIns } from './absence.js';
import { type HoleWinner, matchPoints, type Pair } from './match-points.js';
import { asStrokePlay, awaitsHandicap, type Ball, ballsIn } from './match-strokes.js';
import { BYE, DISQUALIFIED, FORFEIT, HALVED, marginOf, marginText } from './match-values.js';

export interface MatchPlayer {
  name: string;
  /** Those received in the match. */
  strokes: number;
  absent?: true;
  /** The player whose place they took. */
  subFor?: string;
}

export interface MatchSide {
  /** Its players, joined by ` & `. */
  name: string;
  team: string | null;
  players: MatchPlayer[];
  /** Set where none of its players came. Unless the result is a forfeit, a stand-in played for it. */
  absent?: true;
  /** Its lead in holes, negative if it is down: as it stands, or as it stood when the match was decided. */
  up: number;
  points: number;
}

export interface MatchStanding {
  round: number;
  match: string;
  /** The holes that have been won or halved, up to the one that decided the match. */
  thru: number;
  /** `4&3`, `2 up`, `halved`, `bye`, `disqualified`, `forfeit` or one that was recorded. `null` until it is decided. */
  result: string | null;
  /** A side's name. `null` for a half too. */
  winner: string | null;
  /** Whether nothing is left to play for. */
  settled: boolean;
  /** Set where it has scores, but no hole can be decided until a player has a handicap. */
  awaitsHandicap?: true;
  sides: MatchSide[];
}

export interface MatchHole {
  /** Counted from 1, on a back nine too. */
  hole: number;
  /** The number on the flag. */
  number: number;
  won: HoleWinner;
  /** The first side's lead after it. `null` while it waits, and once the match is over. */
  up: number | null;
}

/** A match as it stands, with its holes in the order played and each side's balls. */
export interface PlayedMatch {
  standing: MatchStanding;
  holes: (MatchHole & { wonBy: Ball[] })[];
  balls: Ball[][];
}

/** Between two net scores, where a pick-up is `Infinity` and a blank `null`. A pick-up loses to a blank too. */
function holeWinner([first, second]: Pair<number | null>): HoleWinner {
  if (first === second) return first === null ? null : 0;
  if (first === Infinity || second === Infinity) return first === Infinity ? -1 : 1;
  if (first === null || second === null) return null;
  return first < second ? 1 : -1;
}

/** The lead after each hole, up to the first at which it is more than the holes left. A waiting hole is left. */
function runningLead(holes: readonly HoleWinner[]): {
  leads: (number | null)[];
  up: number;
  thru: number;
} {
  let [up, thru] = [0, 0];
  const leads = holes.map((won) => {
    if (won === null || Math.abs(up) > holes.length - thru) return null;
    thru++;
    up += won;
    return up;
  });
  return { leads, up, thru };
}

interface Outcome {
  up: number;
  thru: number;
  result: string | null;
  won: HoleWinner;
}

/** Why a side loses whatever the holes say, if it does. An absent side that has a card has a stand-in. */
function defaultOf(round: Round, players: Partners): string | undefined {
  if (players.some((player) => isDisqualified(round, player))) return DISQUALIFIED;
  return areAbsent(round, players) && !isBegun(cardOf(round, players[0])) ? FORFEIT : undefined;
}

function outcomeOf(round: Round, sides: readonly Partners[], up: number, thru: number): Outcome {
  if (sides.length < 2) return { up: 0, thru: 0, result: BYE, won: 1 };
  const [first, second] = sides.map((players) => givenFor(round, players, 'result'));
  const recorded = first ?? second;
  if (recorded) {
    const won = recorded === HALVED ? 0 : first ? 1 : -1;
    const margin = marginOf(recorded, round.holes);
    return { up: margin ? won * margin.up : up, thru: margin?.thru ?? thru, result: recorded, won };
  }
  const defaults = sides.map((players) => defaultOf(round, players));
  const [isFirstOut, isSecondOut] = defaults.map(Boolean);
  const reason = defaults.find(Boolean);
  if (reason)
    return { up: 0, thru, result: reason, won: isFirstOut === isSecondOut ? 0 : isFirstOut ? -1 : 1 };
  const left = round.holes - thru;
  if (Math.abs(up) > left) return { up, thru, result: marginText(Math.abs(up), left), won: up > 0 ? 1 : -1 };
  return left === 0 ? { up, thru, result: HALVED, won: 0 } : { up, thru, result: null, won: null };
}

/** Works a match out from its cards as they stand. A result that was recorded outranks them. */
export function playMatch(given: Contest, round: Round, match: Match): PlayedMatch {
  refuseQuota(given, 'matches');
  const contest = asStrokePlay(given);
  const isContested = match.sides.length > 1 && !areAbsent(round, match.sides.flat());
  const sides = match.sides.map((side) => (isContested ? withStandIns(contest, round, side) : side));
  const balls = ballsIn(contest, round, sides);
  const order = orderOfPlay(round, sides.flat());
  const teamBest = playOf(contest, round) === 'four-ball' ? (contest.rules.teamBest ?? 1) : 1;
  const best = Math.min(teamBest, ...balls.map(({ length }) => length));
  const counting = balls.map((side) =>
    order.map((at) => countingOn(side, { at, order, best }, (ball) => netOf(ball, at))),
  );
  const nets = counting.map((side) =>
    order.map((at, nth) => {
      const counted = side[nth] ?? null;
      return counted && (counted.length < best ? Infinity : sum(counted.map((ball) => netOf(ball, at))));
    }),
  );
  const [ours = [], theirs] = nets;
  const isDecidable = theirs && !awaitsHandicap(contest, round, sides);
  const winners = ours.map((net, nth) => (isDecidable ? holeWinner([net, theirs[nth] ?? null]) : null));
  const { leads, ...lead } = runningLead(winners);
  const numbers = holeNumbers(round);
  const holes = order.map((at, nth) => ({
    hole: at + 1,
    number: numbers[at] ?? 0,
    won: winners[nth] ?? null,
    up: leads[nth] ?? null,
    wonBy: winners[nth] ? (counting[winners[nth] > 0 ? 0 : 1]?.[nth] ?? []) : [],
  }));

  const { up, thru, result, won } = outcomeOf(round, sides, lead.up, lead.thru);
  const pickedUp = nets.map((side) => Boolean(isDecidable) && side.includes(Infinity));
  const { points, settled } = matchPoints(contest, round, { sides, holes, result, won, pickedUp, best });
  const lines = sides.map((players, side): MatchSide => {
    const strokesOf = (at: number): number => (balls[side]?.[at] ?? balls[side]?.[0])?.strokes ?? 0;
    return {
      name: namesOf(players),
      team: teamOf(round, players),
      players: players.map((player, at) => ({
        name: player.name,
        strokes: strokesOf(at),
        ...(isAbsent(round, player) && { absent: true }),
      })),
      ...(areAbsent(round, players) && { absent: true }),
      up: (side === 0 ? up : -up) + 0,
      points: points[side] ?? 0,
    };
  });
  const winner = (won && lines[won > 0 ? 0 : 1]?.name) || null;
  const standing = { round: round.number, match: match.label, thru, result, winner, settled, sides: lines };
  return { standing: result || isDecidable ? standing : { ...standing, awaitsHandicap: true }, holes, balls };
}

const netOf = ({ card, received }: Ball, at: number): number => (card.strokes[at] ?? 0) - (received[at] ?? 0);

/** A bye has its result from the start, and an absence may be known weeks ahead. */
export const hasBegun = ({ thru, result, sides }: MatchStanding): boolean =>
  sides.length > 1 && (thru > 0 || (result !== null && result !== FORFEIT));

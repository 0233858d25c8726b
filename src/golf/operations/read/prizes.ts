import { sum } from '../../scoring/arithmetic.js';
import { type Prize, splitPurse } from '../../scoring/prizes.js';
import type { Rules } from '../../scoring/tournament.js';
import type { Heading } from './competition.js';
import type { Leaderboard } from './leaderboard.js';

export interface Prizes extends Heading {
  rules: Rules;
  division: string | null;
  warnings: string[];
  purse: number;
  players: Prize[];
}

/** Splits a purse, given in cents, over a board that lists everyone. */
export function prizesOn(board: Leaderboard, cents: readonly number[]): Prizes {
  const { tournament, course, date, roundsShown, lastRound, rules, division, warnings } = board;
  const heading = { tournament, course, date, roundsShown, lastRound, rules, division, warnings };
  return { ...heading, purse: sum(cents) / 100, players: splitPurse(board.players, cents) };
}

import { Refusal } from '../../../refusal.js';
import { withPlainSpaces } from '../../../report.js';
import { quote } from '../../../words.js';
import { sum } from '../../scoring/arithmetic.js';
import { type Prize, splitPurse } from '../../scoring/prizes.js';
import type { Rules } from '../../scoring/rules.js';
import type { GolfDatabase } from '../../store/database.js';
import { type Noted, noted } from '../notices.js';
import type { CompetitionOptions, Heading } from './competition.js';
import { leaderboard } from './leaderboard.js';
import { waitNotice } from './still-out.js';

export interface Prizes extends Heading {
  rules: Rules;
  division: string | null;
  warnings: string[];
  purse: number;
  players: Prize[];
}

/** Splits a purse, given in cents, once the board is complete. */
export function prizes(
  db: GolfDatabase,
  cents: readonly number[],
  options: CompetitionOptions,
): Noted<Prizes> {
  const board = leaderboard(db, { ...options, all: true });
  const wait = waitNotice(board);
  if (wait) {
    throw new Refusal(
      `Prizes wait until ${quote(board.tournament)} is complete.\n${withPlainSpaces(wait.text)}`,
      { advice: wait.advice },
    );
  }
  const { tournament, course, date, roundsShown, lastRound, rules, division, warnings } = board;
  const heading = { tournament, course, date, roundsShown, lastRound, rules, division, warnings };
  return noted(
    { ...heading, purse: sum(cents) / 100, players: splitPurse(board.players, cents) },
    board.notices,
  );
}

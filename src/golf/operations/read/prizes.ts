import { Refusal } from '../../../refusal.js';
import { withPlainSpaces } from '../../../report.js';
import { quote } from '../../../words.js';
import { sum } from '../../scoring/arithmetic.js';
import { type Prize, splitPurse } from '../../scoring/prizes.js';
import { STROKES } from '../../scoring/ranking.js';
import type { GolfDatabase } from '../../store/database.js';
import { type Noted, noted } from '../notices.js';
import { boardOf, type Posted } from './board.js';
import { type CompetitionOptions, selectCompetition } from './competition.js';
import { waitNotice } from './still-out.js';

export interface Prizes extends Posted {
  purse: number;
  players: Prize[];
}

/** Splits a purse, given in cents, once the board is complete. */
export function prizes(
  db: GolfDatabase,
  cents: readonly number[],
  options: CompetitionOptions,
): Noted<Prizes> {
  const board = boardOf(db, selectCompetition(db, options), STROKES, options);
  const wait = waitNotice(board);
  if (wait) {
    throw new Refusal(
      `Prizes wait until ${quote(board.tournament)} is complete.\n${withPlainSpaces(wait.text)}`,
      { advice: wait.advice },
    );
  }
  const { lines, ...posted } = board;
  return noted({ ...posted, purse: sum(cents) / 100, players: splitPurse(lines, cents) }, board.notices);
}

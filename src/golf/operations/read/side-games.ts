import { blank } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { withPlainSpaces } from '../../../report.js';
import { quote } from '../../../words.js';
import { parseAmount } from '../../scoring/amount.js';
import { sum } from '../../scoring/arithmetic.js';
import { type Prize, sharePot, splitPurse } from '../../scoring/contests/prizes.js';
import { SKINS, type Skins } from '../../scoring/contests/skins.js';
import { TEAMS, type TeamStanding } from '../../scoring/contests/teams.js';
import { lastOf } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { hasTeams } from '../../store/entries.js';
import { type Noted, noted } from '../notices.js';
import { changeEntry } from '../select.js';
import { boardOf, mainBoard, type Posted, waitNotice } from './board.js';
import { type CompetitionOptions, competitionOf, selectCompetition, selectStandings } from './competition.js';

export interface TeamBoard extends Posted {
  teams: TeamStanding[];
}

export interface SkinsOptions extends CompetitionOptions {
  /** Whether a tied hole's skin passes to the next: it does, unless set. */
  carry?: boolean | undefined;
  /** An amount of money, shared by skins won. */
  pot?: number | string | undefined;
}

export interface SkinsGame extends Omit<Posted, 'holes'>, Pick<Skins, 'holes' | 'carried'> {
  carry: boolean;
  pot: number | null;
  players: { name: string; skins: number; prize?: number }[];
}

export function teamBoard(db: GolfDatabase, options: CompetitionOptions): Noted<TeamBoard> {
  const competition = selectCompetition(db, options);
  const posted = boardOf(db, competition, TEAMS, options);
  if (!hasTeams(db, competition.tournament)) {
    throw new Refusal(`Nobody in ${quote(posted.tournament)} has a team. Import a Team column.`, {
      advice: [changeEntry('give a player one', competition.tournament, { team: blank('TEAM') })],
    });
  }
  const { lines: teams, ...board } = posted;
  return noted({ ...board, teams }, posted.notices);
}

/** Skins for the last round, or the one given. */
export function skinsGame(
  db: GolfDatabase,
  { carry = true, pot, ...options }: SkinsOptions,
): Noted<SkinsGame> {
  const { contest, shown, notices, division } = selectStandings(db, options);
  const view = { round: lastOf(shown).number };
  const posted = boardOf(
    db,
    { ...competitionOf({ ...contest, carry }, view, notices), division },
    SKINS,
    view,
  );
  const { lines, ...board } = posted;
  const cents = pot === undefined ? null : parseAmount(String(pot));
  const prizes =
    cents !== null &&
    sharePot(
      cents,
      lines.map(({ score }) => score),
    );
  const players = lines.map(({ name, score }, at) => ({
    name,
    skins: score,
    ...(prizes && { prize: (prizes[at] ?? 0) / 100 }),
  }));
  return noted({ ...board, carry, pot: cents === null ? null : cents / 100, players }, posted.notices);
}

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
  const board = mainBoard(db, selectCompetition(db, options), options);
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

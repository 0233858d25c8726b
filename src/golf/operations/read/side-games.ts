import { blank } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { parseAmount } from '../../files/amount.js';
import { sharePot } from '../../scoring/prizes.js';
import type { Rules } from '../../scoring/rules.js';
import { ballsOf } from '../../scoring/sides.js';
import { playSkins, type Skins } from '../../scoring/skins.js';
import { rankTeams, type TeamStanding } from '../../scoring/teams.js';
import { lastOf } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { changeEntry } from '../select.js';
import {
  type CompetitionOptions,
  divisionIn,
  type Heading,
  handicapWarnings,
  selectCompetition,
} from './competition.js';
import { STILL_OUT_NAMED } from './shortlist.js';

interface SideGame extends Heading {
  rules: Rules;
  division: string | null;
  warnings: string[];
}

export interface TeamBoard extends SideGame {
  teams: TeamStanding[];
}

export interface SkinsOptions extends CompetitionOptions {
  /** Whether a tied hole's skin passes to the next: it does, unless set. */
  carry?: boolean | undefined;
  /** An amount of money, shared by skins won. */
  pot?: number | string | undefined;
}

export interface SkinsGame extends SideGame, Skins {
  carry: boolean;
  pot: number | null;
  players: (Skins['players'][number] & { prize?: number })[];
}

export function teamBoard(db: GolfDatabase, options: CompetitionOptions): Noted<TeamBoard> {
  const { tournament, shown, heading, notices } = selectCompetition(db, options);
  const field = loadField(db, tournament, tournament.rounds);
  const balls = ballsOf(tournament, field, shown);
  const division = divisionIn(balls, options.division);
  const teams = rankTeams(tournament, balls, { ...options, division });
  if (field.every((player) => player.cards.every((card) => !card?.team))) {
    throw new Refusal(`Nobody in ${quote(tournament.name)} has a team. Import a Team column.`, {
      advice: [changeEntry('give a player one', tournament, { team: blank('TEAM') })],
    });
  }
  const warnings = handicapWarnings(tournament, field);
  const board = {
    ...heading,
    rules: tournament.rules,
    division: division ?? null,
    warnings: textsOf(warnings),
    teams,
  };
  return noted(board, [...notices, ...warnings]);
}

/** Skins for the last round, or the one given. */
export function skinsGame(db: GolfDatabase, options: SkinsOptions): Noted<SkinsGame> {
  const { tournament, shown, heading, notices } = selectCompetition(db, options);
  const round = lastOf(shown);
  const field = loadField(db, tournament, tournament.rounds);
  const balls = ballsOf(tournament, field, [round]);
  const division = divisionIn(balls, options.division);
  const carry = options.carry ?? true;
  const skins = playSkins(tournament, balls, round, { carry, division });
  const cents = options.pot === undefined ? null : parseAmount(String(options.pot));
  const prizes =
    cents !== null &&
    sharePot(
      cents,
      skins.players.map((player) => player.skins),
    );
  const warnings = handicapWarnings(tournament, field);
  const game = {
    ...heading,
    course: round.course,
    date: round.date,
    roundsShown: [round.number],
    rules: tournament.rules,
    division: division ?? null,
    warnings: textsOf(warnings),
    carry,
    pot: cents === null ? null : cents / 100,
    ...skins,
    players: skins.players.map((player, at) => (prizes ? { ...player, prize: prizes[at] ?? 0 } : player)),
    stillOut: skins.stillOut.slice(0, STILL_OUT_NAMED),
  };
  return noted(game, [...notices, ...warnings]);
}

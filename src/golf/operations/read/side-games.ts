import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { playSkins, type Skins } from '../../scoring/skins.js';
import { rankTeams, type TeamStanding } from '../../scoring/teams.js';
import { lastOf, type Rules } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import {
  type CompetitionOptions,
  divisionIn,
  entryCommand,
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

export interface SkinsGame extends SideGame, Skins {
  carry: boolean;
}

export function teamBoard(db: GolfDatabase, options: CompetitionOptions): TeamBoard {
  const { tournament, heading } = selectCompetition(db, options);
  const field = loadField(db, tournament, tournament.rounds);
  const division = divisionIn(field, options.division);
  const teams = rankTeams(tournament, field, { ...options, division });
  if (field.every((player) => player.team === null)) {
    throw new Refusal(
      `Nobody in ${quote(tournament.name)} has a team. Import a Team column, or run:\n` +
        `  ${entryCommand(tournament)} --team T`,
    );
  }
  const warnings = handicapWarnings(tournament, field);
  return { ...heading, rules: tournament.rules, division: division ?? null, warnings, teams };
}

/** Skins for the last round, or the one given. */
export function skinsGame(db: GolfDatabase, options: CompetitionOptions & { carry?: boolean }): SkinsGame {
  const { tournament, shown, heading } = selectCompetition(db, options);
  const round = lastOf(shown);
  const field = loadField(db, tournament, tournament.rounds);
  const division = divisionIn(field, options.division);
  const carry = options.carry ?? true;
  const skins = playSkins(tournament, field, round, { carry, division });
  return {
    ...heading,
    course: round.course,
    date: round.date,
    roundsShown: [round.number],
    rules: tournament.rules,
    division: division ?? null,
    warnings: handicapWarnings(tournament, field),
    carry,
    ...skins,
    stillOut: skins.stillOut.slice(0, STILL_OUT_NAMED),
  };
}

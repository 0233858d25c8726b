import { divisionNames } from '../../scoring/divisions.js';
import { searchKey, withoutAccents } from '../../scoring/names.js';
import { rank } from '../../scoring/ranking.js';
import type { FormatName } from '../../scoring/rules.js';
import { DEFAULT_POINTS, type MeritStanding, orderOfMerit } from '../../scoring/season.js';
import { roundsShown } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { divisionsIn } from '../../store/entries.js';
import { loadField } from '../../store/field.js';
import { listTournaments, loadTournament } from '../../store/tournaments.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { divisionIn, handicapWarnings } from './competition.js';

export interface SeasonOptions {
  points?: number[] | undefined;
  best?: number | undefined;
  /** The first and last dates, both included. */
  from?: string | undefined;
  to?: string | undefined;
  /** Part of the tournaments' names. */
  match?: string | undefined;
  division?: string | undefined;
}

export interface Season {
  division: string | null;
  pointsByPlace: number[];
  /** How many of a player's results count, if not all. */
  best: number | null;
  /** Those that count, oldest first. */
  tournaments: { name: string; date: string; format: FormatName }[];
  /** Those left out because they are not complete. */
  incomplete: string[];
  warnings: string[];
  players: MeritStanding[];
}

/** Those that were given, and those that the rules of any tournament make. */
function everyDivision(db: GolfDatabase): { division: string | null }[] {
  const made = listTournaments(db).flatMap(({ id }) => divisionNames(loadTournament(db, id).rules.divisions));
  return [...divisionsIn(db), ...made.map((division) => ({ division }))];
}

export function season(db: GolfDatabase, options: SeasonOptions): Noted<Season> {
  const { points = DEFAULT_POINTS, best, from = '0000', to = '9999', match = '' } = options;
  const division =
    options.division === undefined ? undefined : divisionIn(everyDivision(db), options.division);
  const part = searchKey(match);
  const events = listTournaments(db)
    .filter(({ key, date }) => date >= from && date <= to && withoutAccents(key).includes(part))
    .reverse()
    .map(({ id, name, date, format }) => {
      const tournament = loadTournament(db, id);
      // One that has not begun may still lack what its format needs.
      const field = tournament.rounds.some((round) => round.hasScores)
        ? loadField(db, tournament, roundsShown(tournament))
        : [];
      const board = rank(tournament, field, { division });
      return { listed: { name, date, format }, ...board, warnings: handicapWarnings(tournament, field) };
    });
  const counted = events.filter((event) => event.complete && event.standings.length > 0);
  const boards = counted.map((event) => event.standings);
  const warnings = counted.flatMap((event) => event.warnings);
  const merit = {
    division: division ?? null,
    pointsByPlace: points,
    best: best ?? null,
    tournaments: counted.map((event) => event.listed),
    incomplete: events.filter((event) => !event.complete).map((event) => event.listed.name),
    warnings: textsOf(warnings),
    players: orderOfMerit(boards, points, best),
  };
  return noted(merit, warnings);
}

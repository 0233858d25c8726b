import type { Notice } from '../../../advice.js';
import { divisionNames } from '../../scoring/divisions.js';
import { searchKey, withoutAccents } from '../../scoring/names.js';
import type { FormatName } from '../../scoring/rules.js';
import { DEFAULT_POINTS, type MeritStanding, orderOfMerit } from '../../scoring/season.js';
import type { Standing } from '../../scoring/standing.js';
import type { GolfDatabase } from '../../store/database.js';
import { divisionsIn } from '../../store/entries.js';
import { listTournaments, loadTournaments } from '../../store/tournaments.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { selectTournament } from '../select.js';
import { divisionIn } from './competition.js';
import { roundsAsEvents, type SeasonEvent, tournamentAsEvent } from './season-events.js';

export interface SeasonOptions {
  points?: number[] | undefined;
  best?: number | undefined;
  /** The first and last dates, both included. */
  from?: string | undefined;
  to?: string | undefined;
  /** Part of the tournaments' names. */
  match?: string | undefined;
  division?: string | undefined;
  /** One whose rounds are the events. */
  tournament?: string | undefined;
}

export interface Season {
  /** The one whose rounds are the events, if any. */
  tournament: string | null;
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
  const made = loadTournaments(
    db,
    listTournaments(db).map(({ id }) => id),
  ).flatMap(({ rules }) => divisionNames(rules.divisions));
  return [...divisionsIn(db), ...made.map((division) => ({ division }))];
}

export function season(db: GolfDatabase, options: SeasonOptions): Noted<Season> {
  const { points = DEFAULT_POINTS, best, from = '0000', to = '9999', match = '' } = options;
  const division =
    options.division === undefined ? undefined : divisionIn(everyDivision(db), options.division);
  const part = searchKey(match);
  const isWanted = ({ date }: { date: string }): boolean => date >= from && date <= to;
  const league =
    options.tournament === undefined ? undefined : selectTournament(db, { tournament: options.tournament });
  const wantedIds = (): number[] =>
    listTournaments(db)
      .filter((listed) => isWanted(listed) && withoutAccents(listed.key).includes(part))
      .map(({ id }) => id)
      .reverse();
  const view = { division, places: points.length };
  const skipped: Notice[] = [];
  const counted: Pick<SeasonEvent, 'listed' | 'notices'>[] = [];
  const incomplete: string[] = [];
  // One at a time, since twenty years of standings are too many to keep.
  function* boards(): Generator<Standing[]> {
    for (const tournament of league ? [league] : loadTournaments(db, wantedIds())) {
      const events = league
        ? roundsAsEvents(db, league, league.rounds.filter(isWanted), view)
        : tournamentAsEvent(db, tournament, view, skipped);
      for (const { listed, notices, complete, lines } of events) {
        if (!complete) incomplete.push(listed.name);
        if (!complete || lines.length === 0) continue;
        counted.push({ listed, notices });
        yield lines;
      }
    }
  }
  const players = orderOfMerit(boards(), points, best);
  const { notices: warnings } = noted({}, [...skipped, ...counted.flatMap((event) => event.notices)]);
  const merit = {
    tournament: league?.name ?? null,
    division: division ?? null,
    pointsByPlace: points,
    best: best ?? null,
    tournaments: counted.map((event) => event.listed),
    incomplete,
    warnings: textsOf(warnings),
    players,
  };
  return noted(merit, warnings);
}

import { instead, type Notice, notice } from '../../../advice.js';
import { quote } from '../../../words.js';
import { inRoundAlone, PLAYOFF } from '../../scoring/cards/side.js';
import { isComplete, type View } from '../../scoring/contests/board.js';
import { contestOf } from '../../scoring/contests/contest.js';
import type { FormatName } from '../../scoring/contests/format.js';
import { DEFAULT_POINTS, type MeritStanding, orderOfMerit } from '../../scoring/contests/season.js';
import type { Standing } from '../../scoring/contests/standing.js';
import { searchKey, withoutAccents } from '../../scoring/names.js';
import { divisionNames } from '../../scoring/rules.js';
import { RoundsDiffer } from '../../scoring/sides/sides.js';
import { hasMatches } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { divisionsIn } from '../../store/entries.js';
import { loadField } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { listTournaments, loadTournaments, type StoredTournament } from '../../store/tournaments.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { selectTournament } from '../select.js';
import { mainBoard } from './board.js';
import { competitionOf, divisionIn } from './competition.js';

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

/** What gives points toward an order of merit. */
export interface SeasonEvent {
  listed: { name: string; date: string; format: FormatName };
  complete: boolean;
  lines: Standing[];
  notices: Notice[];
}

/** None where matches decide the tournament, or where its rounds have no one board, which `skipped` is told. */
export function tournamentAsEvent(
  db: GolfDatabase,
  tournament: StoredTournament,
  view: View,
  skipped: Notice[],
): SeasonEvent[] {
  if (hasMatches(tournament)) return [];
  const { name, rounds, rules } = tournament;

  // One that has not begun may still lack what its format needs.
  const field = rounds.some((round) => round.hasScores) ? undefined : [];
  try {
    const { complete, lines, notices } = mainBoard(db, competitionOf(contestOf(tournament), {}), view, field);
    const listed = { name, date: rounds[0]?.date ?? '', format: rules.format };
    return [{ listed, complete, lines, notices }];
  } catch (error) {
    if (!(error instanceof RoundsDiffer)) throw error;
    const advice = instead('count its rounds by themselves', ['season'], { tournament: name });
    skipped.push(
      notice(`${quote(name)} is left out, since its play or its sides differ between rounds.`, advice),
    );
    return [];
  }
}

/** Each round counts once it alone is complete. One that was closed with no scores was rained off. */
export function roundsAsEvents(
  db: GolfDatabase,
  tournament: StoredTournament,
  rounds: readonly StoredRound[],
  view: View,
): SeasonEvent[] {
  const field = loadField(db, tournament, tournament.rounds);
  return rounds.map((round) => {
    const { number, date, hasScores, closed } = round;
    const players = field.map((entry) => ({
      ...inRoundAlone(round, entry),
      ...(tournament.rounds.length > 1 && { wonPlayoff: PLAYOFF.none }),
    }));
    const span = { round: number };
    const board = mainBoard(db, competitionOf(contestOf(tournament), span), { ...view, ...span }, players);
    const complete = hasScores ? isComplete({ ...board, roundsToCome: [] }) : closed;
    const listed = { name: `Round ${number}`, date, format: tournament.rules.format };
    return { listed, complete, lines: board.lines, notices: board.notices };
  });
}

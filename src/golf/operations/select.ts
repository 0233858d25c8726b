import { type Advice, blank, instead, type Notice, notice } from '../../advice.js';
import { today } from '../../clock.js';
import { NotFound } from '../../refusal.js';
import { list, quote } from '../../words.js';
import { latestRound } from '../scoring/current-round.js';
import { nameKey } from '../scoring/names.js';
import { changeRound, lastOf, type Round, type Tournament } from '../scoring/tournament.js';
import { loadContests, type NamedContest } from '../store/contests.js';
import { listCourses, tournamentsOn } from '../store/courses.js';
import type { GolfDatabase } from '../store/database.js';
import { entrants, type StoredPlayer } from '../store/players.js';
import type { StoredRound } from '../store/rounds.js';
import {
  findTournament,
  listTournaments,
  loadTournament,
  type StoredTournament,
} from '../store/tournaments.js';
import { pick, refuseUnknown } from './lookup.js';

// Finding the tournament, round or player that a user means.

/** Whole names, or parts of them. With neither, the latest tournament is meant. */
export interface Selector {
  tournament?: string | undefined;
  course?: string | undefined;
}

export interface RoundSelector extends Selector {
  round?: number | undefined;
}

export const FIRST_STEPS = [
  instead('import scores', ['import', blank('FILE')]),
  instead('begin a tournament without a file', ['new', blank('NAME')]),
];

/** Adds to `notices` which tournament it took, where it had to choose. */
export function selectTournament(
  db: GolfDatabase,
  { tournament, course }: Selector,
  notices: Notice[] = [],
): StoredTournament {
  const named = tournament !== undefined && course === undefined && findTournament(db, tournament);
  if (named && named.rounds.length > 0) return named;
  const host = course === undefined ? undefined : pick(course, listCourses(db), 'course');
  const hosted = host && new Set(tournamentsOn(db, host));
  const candidates = listTournaments(db).filter(({ id }) => hosted?.has(id) ?? true);
  const where = host ? ` at ${quote(host.name)}` : '';
  const now = today();
  const latest = candidates.find(({ date }) => date <= now) ?? candidates.at(-1);
  if (!latest) throw new NotFound(`No tournament${where} is stored yet.`, { advice: FIRST_STEPS });
  if (tournament !== undefined)
    return loadTournament(db, pick(tournament, candidates, `tournament${where}`).id);
  if (!hosted || candidates.length > 1) {
    notices.push(
      notice(
        `Using ${quote(latest.name)}, the ${latest.date <= now ? 'latest' : 'next'} tournament${where}.`,
      ),
    );
  }
  return loadTournament(db, latest.id);
}

export function tournamentNamed(db: GolfDatabase, name: string): StoredTournament {
  return findTournament(db, name) ?? refuseUnknown(name, listTournaments(db), 'tournament');
}

export function roundNumbered<R extends Round>(tournament: Tournament<R>, number: number): R {
  const round = tournament.rounds.find((each) => each.number === number);
  if (round) return round;
  const numbers = tournament.rounds.map((each) => each.number);
  const isNext = number === lastOf(tournament.rounds).number + 1;
  throw new NotFound(`${quote(tournament.name)} has no round ${number}, only round ${list(numbers, 10)}.`, {
    advice: isNext ? [changeRound('open it', tournament, { number }, {})] : [],
  });
}

const playerIn = (tournament: StoredTournament | undefined): string =>
  tournament ? `player in ${quote(tournament.name)}` : 'player';

/** The player that the text names, in whole or in part. A whole name is found without reading the field. */
export function selectPlayer(
  db: GolfDatabase,
  tournament: StoredTournament | undefined,
  text: string,
): StoredPlayer {
  return entrants(db, tournament, text)[0] ?? pick(text, entrants(db, tournament), playerIn(tournament));
}

/** Looking through more names than this for the nearest would hold up a server. */
const MOST_NAMES_COMPARED = 5000;

/** The player of that whole name, in a tournament or in the database, as an operation that writes needs it. */
export function playerNamed(
  db: GolfDatabase,
  tournament: StoredTournament | undefined,
  name: string,
  ...advice: Advice[]
): StoredPlayer {
  const [player] = entrants(db, tournament, name);
  if (player) return player;
  const others = (tournament?.entryCount ?? 0) > MOST_NAMES_COMPARED ? [] : entrants(db, tournament);
  return refuseUnknown(name, others, playerIn(tournament), advice);
}

/** Advises a change to an entry. It names the tournament, since without that it would change the latest. */
export function changeEntry(to: string, tournament: { name: string }, options: Advice['options']): Advice {
  return instead(to, ['entry', blank('NAME')], { tournament: tournament.name, ...options });
}

export function contestNamed(
  db: GolfDatabase,
  tournament: StoredTournament,
  name: string,
  ...advice: Advice[]
): NamedContest {
  const contests = loadContests(db, tournament);
  return (
    contests.find(({ key }) => key === nameKey(name)) ??
    refuseUnknown(name, contests, `contest in ${quote(tournament.name)}`, advice)
  );
}

/** The round whose board a contest shows, if it has one for each: that asked for, or the last with scores. */
export function roundOfContest(contest: NamedContest, asked: number | undefined): StoredRound {
  const { tournament, rounds, only, name } = contest;
  const round =
    asked === undefined && rounds.length > 0
      ? latestRound(contest)
      : rounds.find(({ number }) => number === asked);
  if (round) return round;
  if (asked !== undefined) roundNumbered(tournament, asked);
  const why = asked === undefined ? 'which is not open yet' : `and not in round ${asked}`;
  throw new NotFound(`${quote(name)} is played in round ${list(only ?? [], 10)}, ${why}.`);
}

/** Refuses a list for one prize that names a contest which the tournament lacks. */
export function checkOnePrize(db: GolfDatabase, tournament: StoredTournament): void {
  for (const name of tournament.rules.onePrize?.split(',') ?? []) contestNamed(db, tournament, name);
}

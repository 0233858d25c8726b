import { type Notice, notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import type { ContestColumn } from '../../files/contest-cells.js';
import { PLAYOFF } from '../../scoring/cards/side.js';
import { isEachRound } from '../../scoring/contests/contest.js';
import { nameKey } from '../../scoring/names.js';
import {
  loadContests,
  loadMarks,
  type NamedContest,
  saveMark,
  saveWin,
  takesPart,
  winKey,
} from '../../store/contests.js';
import type { GolfDatabase } from '../../store/database.js';
import { findTournament, type StoredTournament } from '../../store/tournaments.js';
import { take } from './conditions.js';
import type { FileImport, RoundOutcome } from './job.js';
import type { Source } from './sources.js';

/** By player id. A win is under its `winKey`, too. */
interface Said {
  entries: Map<number, { isIn: boolean; row: number }>;
  wins: Map<number, Map<number, number>>;
}

/** Puts players in the contests that head a file's columns, or takes them out, and stores the winners. */
export function saveContestEntries(
  job: FileImport,
  tournament: StoredTournament,
  outcomes: RoundOutcome[],
): void {
  const { db, source } = job;
  for (const contest of loadContests(db, tournament)) {
    const columns = columnsOf(source.contests, contest);
    if (columns.length === 0) continue;
    for (const { doubt } of columns) if (doubt) throw doubt;
    const { entries, wins } = saidOf(contest, columns, outcomes);
    const marks = loadMarks(db, contest);
    for (const [id, { isIn }] of entries)
      if (isIn !== takesPart(contest, marks.get(id))) saveMark(db, contest, id, { isIn });
    for (const [key, winners] of wins) saveWinners(job, contest, key, winners);
  }
}

/** The headings of a file's columns that are contests' in the tournament of that name. */
export function contestHeadings(db: GolfDatabase, { contests }: Source, name: string): string[] {
  const tournament = contests.length > 0 ? findTournament(db, name) : undefined;
  const columns = tournament ? loadContests(db, tournament).flatMap((each) => columnsOf(contests, each)) : [];
  return columns.map(({ heading }) => heading);
}

/** A file that is skipped may first have come before its contests did. */
export function unenteredNotices(db: GolfDatabase, source: Source, name: string): Notice[] {
  const tournament = source.contests.length > 0 ? findTournament(db, name) : undefined;
  const marks = source.rounds.flatMap(({ cards }) => cards.details.flatMap((card) => card?.marks ?? []));
  const unentered = (tournament ? loadContests(db, tournament) : []).filter((contest) => {
    const columns = columnsOf(source.contests, contest);
    const isChange = marks.some(({ column, isIn }) => columns.includes(column) && isIn === contest.optional);
    return isChange && loadMarks(db, contest).size === 0;
  });
  if (unentered.length === 0) return [];
  const text = `${source.path}: What it says of who is in ${list(unentered.map((each) => quote(each.name)))} is not stored.`;
  return [notice(text, retry('import it again', { tournament: name, replace: true }))];
}

/** Beside `Contest: Team`, a plain `Team` has its usual meaning. */
function columnsOf(columns: readonly ContestColumn[], { key }: NamedContest): ContestColumn[] {
  const named = columns.filter(({ name }) => nameKey(name) === key);
  return named.some(({ isFirm }) => isFirm) ? named.filter(({ isFirm }) => isFirm) : named;
}

function saidOf(contest: NamedContest, columns: readonly ContestColumn[], outcomes: RoundOutcome[]): Said {
  const said: Said = { entries: new Map(), wins: new Map() };
  for (const { given, ids, imported } of outcomes) {
    for (const [at, id] of ids.entries()) {
      for (const { column, row, isIn, wins } of given.cards.details[at]?.marks ?? []) {
        if (!columns.includes(column)) continue;
        const where = `${given.place}, row ${row}`;
        const earlier = said.entries.get(id);
        if (earlier && isIn === !earlier.isIn) {
          throw new Refusal(
            `${where}: ${quote(given.cards.names[at] ?? '')} is ${isIn ? 'in' : 'out of'} ${quote(contest.name)} here, but not in row ${earlier.row}. ` +
              'An entry is for the whole tournament, so make them agree.',
          );
        }
        if (isIn !== undefined) said.entries.set(id, { isIn, row });
        for (const { level, round } of wins) {
          const key = winKey(contest, { number: round ?? imported.round });
          const problem = problemWithWin(contest, round);
          if (problem) throw new Refusal(`${where}: ${quote(contest.name)} ${problem}`);
          said.wins.set(key, (said.wins.get(key) ?? new Map()).set(id, level));
        }
      }
    }
  }
  return said;
}

function problemWithWin(contest: NamedContest, round: number | undefined): string | undefined {
  if (isEachRound(contest)) return undefined;
  if (round !== undefined) return 'has one result over its rounds. Write won, with no round.';
  return contest.number === 0 ? "has the tournament's playoff. Write won in the Playoff column." : undefined;
}

/** In place of all others, but as with Main's playoff, only replacing overrules those that are stored. */
function saveWinners(
  job: FileImport,
  contest: NamedContest,
  key: number,
  winners: ReadonlyMap<number, number>,
): void {
  const { db, options, source, notices } = job;
  const others = [...loadMarks(db, contest)].filter(
    ([id, { won }]) => won[key] && won[key] !== winners.get(id),
  );
  if (others.length > 0 && !options.replace) {
    const text = `${quote(contest.name)} keeps its winner${key ? ` of round ${key}` : ''}, who is not the file's.`;
    notices.push(notice(`${source.path}: ${text}`, take('winners')));
    return;
  }
  for (const [id] of others) saveWin(db, contest, key, id, PLAYOFF.none);
  for (const [id, level] of winners) saveWin(db, contest, key, id, level);
}

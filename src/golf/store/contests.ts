import type { Selectable } from 'kysely';
import { PLAYOFF } from '../scoring/cards/side.js';
import {
  CONTEST_RULES,
  type Contest,
  contestOf,
  isEachRound,
  MAIN,
  parseRoundList,
  type Settings,
} from '../scoring/contests/contest.js';
import { parsePay, payText } from '../scoring/contests/pay.js';
import { type Named, nameKey } from '../scoring/names.js';
import type { Rules } from '../scoring/rules.js';
import type { GolfDatabase } from './database.js';
import { saveEntry } from './entries.js';
import type { StoredEntry } from './field.js';
import { unrecorded } from './journal.js';
import { deleteRows, getRow, getRows, insertRow, putRow, type Row, toColumns, updateRow } from './rows.js';
import type { Tables } from './schema.js';
import { RULE_COLUMNS, type StoredContest, type StoredTournament } from './tournaments.js';

export interface NamedContest extends StoredContest, Named {
  name: string;
  /** In the order added. Main's is 0. */
  number: number;
}

/** What a contest has to say of one player. */
export interface Mark {
  /** `null` for one who was neither put in nor taken out. */
  isIn: boolean | null;
  /** The highest of `PLAYOFF`, by the round that it was won in, or under 0 for the whole contest. */
  won: Readonly<Record<number, number>>;
}

export const NO_MARK: Mark = { isIn: null, won: {} };

const COLUMNS = {
  ...Object.fromEntries(CONTEST_RULES.map((name) => [name, RULE_COLUMNS[name] as string])),
  kind: 'kind',
  carry: 'carry',
  eachRound: 'each_round',
  division: 'division',
  byDivision: 'by_division',
  optional: 'optional',
  fee: 'fee_cents',
  added: 'added_cents',
  note: 'note',
};
/** A contest with no maximum score, where its tournament has one. `null` follows the tournament. */
const NO_MAXIMUM = 'none';

function contestFrom(tournament: StoredTournament, row: Selectable<Tables['contests']>): NamedContest {
  const given = CONTEST_RULES.flatMap((name) => {
    const value = (row as Row)[RULE_COLUMNS[name] as string];
    return value === null ? [] : [[name, value === NO_MAXIMUM ? null : value]];
  });
  const settings: Settings = {
    kind: row.kind as Settings['kind'],
    carry: row.carry === 1,
    only: row.rounds === null ? null : parseRoundList(row.rounds),
    eachRound: row.each_round === 1,
    division: row.division,
    byDivision: row.by_division === 1,
    optional: row.optional === 1,
    fee: row.fee_cents,
    added: row.added_cents,
    pay: row.pay === null ? null : parsePay(row.pay),
    note: row.note,
  };
  return {
    ...contestOf(tournament, Object.fromEntries(given), settings),
    name: row.name,
    key: row.key,
    number: row.contest,
  };
}

/** In the order added, Main first. */
export function loadContests(
  db: GolfDatabase,
  tournament: StoredTournament,
): [NamedContest, ...NamedContest[]] {
  const rows = getRows(db, 'contests', { tournament_id: tournament.id });
  const stored = rows.sort((a, b) => a.contest - b.contest).map((row) => contestFrom(tournament, row));
  const main = stored[0]?.number === 0 ? stored.shift() : undefined;
  return [main ?? { ...contestOf(tournament), name: MAIN, key: nameKey(MAIN), number: 0 }, ...stored];
}

type ContestKey = Pick<NamedContest, 'number'> & { tournament: { id: number } };

/** Main needs no row until something is said of it. Having one means nothing, so that is never undone. */
function keyOf(db: GolfDatabase, { tournament, number }: ContestKey): Row {
  const key = { tournament_id: tournament.id, contest: number };
  if (number === 0 && !getRow(db, 'contests', key))
    unrecorded(db, () => insertRow(db, 'contests', { ...key, name: MAIN, key: nameKey(MAIN) }));
  return key;
}

function rowOf({ only, pay, ...values }: Partial<Settings & Rules>): Row {
  const row = toColumns(COLUMNS, values);
  if (only !== undefined) row.rounds = only?.join() ?? null;
  if (pay !== undefined) row.pay = pay && payText(pay);
  return row;
}

/** A contest as its row has it. */
const rowOfWhole = ({ own, ...settings }: Settings & Pick<Contest, 'own'>): Row => ({
  ...Object.fromEntries(CONTEST_RULES.map((name) => [RULE_COLUMNS[name], null])),
  ...rowOf({ ...settings, ...own }),
  ...(own.maxScore === null && { max_score: NO_MAXIMUM }),
});

/** Its number is one that no contest of the tournament has had, so that a removal can always be undone. */
export function addContest(
  db: GolfDatabase,
  tournamentId: number,
  name: string,
  contest: Settings & Pick<Contest, 'own'>,
): void {
  const query = `select max(coalesce((select max(contest) from contests where tournament_id = @tournamentId), 0),
    coalesce((select max(row_id) from changes where tournament_id = @tournamentId and subject = 'contests'), 0)) + 1`;
  const number = db.statement<number>(query).pluck().get({ tournamentId });
  insertRow(db, 'contests', {
    tournament_id: tournamentId,
    contest: number,
    name,
    key: nameKey(name),
    ...rowOfWhole(contest),
  });
}

export function saveContest(db: GolfDatabase, contest: NamedContest): void {
  updateRow(db, 'contests', keyOf(db, contest), rowOfWhole(contest));
}

export function removeContest(db: GolfDatabase, contest: ContestKey): void {
  for (const table of ['contest_entries', 'contests'] as const) deleteRows(db, table, keyOf(db, contest));
}

const markFrom = ({ is_in, won }: Row): Mark => ({
  isIn: is_in === null ? null : is_in === 1,
  won: JSON.parse(String(won ?? '{}')),
});

/** By player id, those that a contest has. */
export function loadMarks(db: GolfDatabase, { tournament, number }: ContestKey): Map<number, Mark> {
  const rows = getRows(db, 'contest_entries', { tournament_id: tournament.id, contest: number });
  return new Map(rows.map((row) => [row.player_id, markFrom(row)]));
}

export function loadMark(db: GolfDatabase, { tournament, number }: ContestKey, playerId: number): Mark {
  const row = getRow(db, 'contest_entries', {
    tournament_id: tournament.id,
    contest: number,
    player_id: playerId,
  });
  return row ? markFrom(row) : NO_MARK;
}

/** One who was neither put in nor taken out is in any contest that is not optional. */
export const takesPart = ({ optional }: Settings, { isIn }: Mark = NO_MARK): boolean => isIn ?? !optional;

/** Stores the parts that are given. A mark that says nothing has no row. */
export function saveMark(
  db: GolfDatabase,
  contest: ContestKey,
  playerId: number,
  given: Partial<Mark>,
): void {
  const key = { ...keyOf(db, contest), player_id: playerId };
  const { isIn, won } = { ...loadMark(db, contest, playerId), ...given };
  const wins = Object.entries(won).filter(([, level]) => level);
  const row = {
    is_in: isIn === null ? null : Number(isIn),
    won: wins.length > 0 ? JSON.stringify(Object.fromEntries(wins)) : null,
  };
  if (row.is_in === null && row.won === null) deleteRows(db, 'contest_entries', key);
  else putRow(db, 'contest_entries', key, row);
}

/** What a win is kept under: the round, where each has its own winner, and otherwise 0. */
export const winKey = (contest: Contest, round: { number: number }): number =>
  isEachRound(contest) ? round.number : 0;

/** Main's playoff is its tournament's, and is kept with the entries. */
const isEntrysWin = (contest: NamedContest, key: number): boolean => contest.number === 0 && key === 0;

export function saveWin(
  db: GolfDatabase,
  contest: NamedContest,
  key: number,
  playerId: number,
  level: number,
): void {
  if (isEntrysWin(contest, key)) saveEntry(db, contest.tournament.id, playerId, { wonPlayoff: level });
  else saveMark(db, contest, playerId, { won: { ...loadMark(db, contest, playerId).won, [key]: level } });
}

/** The field as a contest has it: who is out of it, and who has won its playoff, or under `key` one round's. */
export function marked(
  db: GolfDatabase,
  contest: NamedContest,
  field: readonly StoredEntry[],
  key = 0,
): readonly StoredEntry[] {
  const marks = loadMarks(db, contest);
  if (isEntrysWin(contest, key) && marks.size === 0 && !contest.optional) return field;
  return field.map((entry) => {
    const mark = marks.get(entry.id) ?? NO_MARK;
    const wonPlayoff = isEntrysWin(contest, key) ? entry.wonPlayoff : (mark.won[key] ?? PLAYOFF.none);
    return { ...entry, isOut: !takesPart(contest, mark), wonPlayoff };
  });
}

/** The names of those that were added to any tournament, each once, in alphabetical order. */
export const contestNames = (db: GolfDatabase): string[] =>
  db
    .all(
      db.kysely.selectFrom('contests').select('name').where('contest', '>', 0).groupBy('key').orderBy('key'),
    )
    .map(({ name }) => name);

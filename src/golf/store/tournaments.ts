import { sql } from 'kysely';
import type { Contest } from '../scoring/contests/contest.js';
import { type Named, nameKey } from '../scoring/names.js';
import { DEFAULT_RULES, RULE_NAMES, type Rules } from '../scoring/rules.js';
import type { Tournament } from '../scoring/tournament.js';
import type { GolfDatabase } from './database.js';
import { forgetRound, loadRounds, removeRound, type StoredRound } from './rounds.js';
import { among, deleteRows, getRow, insertRow, type Row, toColumns, updateRow } from './rows.js';

export interface StoredTournament extends Tournament<StoredRound> {
  id: number;
  entryCount: number;
}

export type StoredContest = Contest<StoredTournament>;

export interface ListedTournament extends Named {
  id: number;
  /** Both are those of the first round. */
  course: string;
  date: string;
  rounds: number;
  players: number;
  format: Rules['format'];
}

/** `cutAfter` is in `cut_after`. */
export const RULE_COLUMNS = Object.fromEntries(
  RULE_NAMES.map((name) => [name, name.replace(/[A-Z]/g, '_$&').toLowerCase()]),
);

/** Latest first. */
export function listTournaments(db: GolfDatabase): ListedTournament[] {
  return db.all(
    db.kysely
      .selectFrom('tournaments as t')
      .innerJoin('rounds as r', 'r.tournament_id', 't.id')
      .innerJoin('courses as c', 'c.id', 'r.course_id')
      .select(['t.id', 't.name', 't.key', 't.entry_count as players', 't.format'])
      .select(['c.name as course', 'r.played_on as date'])
      // Beside min(), SQLite takes the other columns from the row that has the minimum.
      .select([sql<number>`count(*)`.as('rounds'), sql`min(r.number)`.as('first')])
      .groupBy('t.id')
      .orderBy('date', 'desc')
      .orderBy('t.id', 'desc'),
  );
}

/** The tournament with that id, unless it has gone. */
export function tournamentWithId(db: GolfDatabase, id: number): StoredTournament | undefined {
  const row = getRow(db, 'tournaments', { id });
  return row && tournamentOf(row, loadRounds(db, 'tournament_id', [id]));
}

/** Those with these ids, in this order, from a few queries however many they are. */
export function loadTournaments(db: GolfDatabase, ids: readonly number[]): StoredTournament[] {
  const rounds = new Map<number | null, StoredRound[]>(ids.map((id) => [id, []]));
  for (const round of loadRounds(db, 'tournament_id', ids)) rounds.get(round.tournamentId)?.push(round);
  const rows = db.all(db.kysely.selectFrom('tournaments').selectAll().where('id', 'in', among(ids)));
  const byId = new Map(Array.from(rows, (row) => [row.id, tournamentOf(row, rounds.get(row.id) ?? [])]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

function tournamentOf(row: Row, rounds: StoredRound[]): StoredTournament {
  const rulesGiven: Record<string, unknown> = {};
  for (const name of RULE_NAMES) {
    const value = row[RULE_COLUMNS[name] as string];
    if (value !== null) rulesGiven[name] = name === 'league' ? value === 1 : value;
  }
  return {
    id: Number(row.id),
    name: String(row.name),
    rules: { ...DEFAULT_RULES, ...rulesGiven },
    rulesGiven,
    rounds,
    entryCount: Number(row.entry_count),
  };
}

export function loadTournament(db: GolfDatabase, id: number): StoredTournament {
  const tournament = tournamentWithId(db, id);
  if (!tournament) throw new Error(`There is no tournament ${id}.`);
  return tournament;
}

/** The tournament of that whole name, if there is one. */
export function findTournament(db: GolfDatabase, name: string): StoredTournament | undefined {
  const row = db.get(db.kysely.selectFrom('tournaments').select('id').where('key', '=', nameKey(name)));
  return row && loadTournament(db, row.id);
}

/** It has no round until one is saved. */
export function createTournament(db: GolfDatabase, name: string): StoredTournament {
  return loadTournament(db, insertRow(db, 'tournaments', { name, key: nameKey(name) }));
}

/** Stores the rules that are given. */
export function saveRules(db: GolfDatabase, id: number, rules: Partial<Rules>): void {
  updateRow(db, 'tournaments', { id }, toColumns(RULE_COLUMNS, rules));
}

export function removeTournament(db: GolfDatabase, { id, rounds }: StoredTournament): void {
  for (const round of rounds) removeRound(db, round.id);
  for (const table of ['contest_entries', 'contests', 'entries'] as const)
    deleteRows(db, table, { tournament_id: id });
  deleteRows(db, 'tournaments', { id });
}

/** Erases what is kept of a tournament that has been removed, and of the rounds that were deleted from it before. */
export function forgetTournament(db: GolfDatabase, { id: tournamentId, rounds }: StoredTournament): void {
  const earlier = db.kysely
    .selectFrom('changes')
    .select('round_id')
    .where('tournament_id', '=', tournamentId)
    .where('subject', '=', 'rounds');
  for (const id of [
    ...rounds.map((round) => round.id),
    ...db.all(earlier).flatMap((row) => row.round_id ?? []),
  ])
    forgetRound(db, { id, tournamentId });
  for (const table of ['changes', 'notes'] as const) deleteRows(db, table, { tournament_id: tournamentId });
}

export function saveName(
  db: GolfDatabase,
  table: 'players' | 'courses' | 'tournaments',
  id: number,
  name: string,
): void {
  updateRow(db, table, { id }, { name, key: nameKey(name) });
}

/** The row that holds a name, whether or not anything uses it. */
export function holderOf(
  db: GolfDatabase,
  table: 'players' | 'courses' | 'tournaments',
  name: string,
): (Named & { id: number }) | undefined {
  return db.get(db.kysely.selectFrom(table).select(['id', 'name', 'key']).where('key', '=', nameKey(name)));
}

export const hasLeagueHandicap = (db: GolfDatabase, id: number): boolean =>
  Boolean(getRow(db, 'tournaments', { id })?.league_handicap);

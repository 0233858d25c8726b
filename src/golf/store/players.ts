import { type SelectQueryBuilder, sql } from 'kysely';
import { bulkInsert } from '../../sqlite/bulk-insert.js';
import { placeholder } from '../../sqlite/database.js';
import { type Named, nameKey, searchKey } from '../scoring/names.js';
import type { GolfDatabase } from './database.js';
import { unrecorded } from './journal.js';
import { shownName } from './namesakes.js';
import { among, updateRow } from './rows.js';
import type { Tables } from './schema.js';

export interface StoredPlayer extends Named {
  id: number;
}

/** A player who is in nothing keeps their row while the history tells of them, and is otherwise gone. */
const IN_USE = sql<boolean>`(exists (select 1 from entries where player_id = p.id)
  or exists (select 1 from members where player_id = p.id)
  or exists (select 1 from postings where player_id = p.id)
  or exists (select 1 from card_totals where player_id = p.id))`;

const players = (db: GolfDatabase) =>
  db.kysely.selectFrom('players as p').select(['p.id', 'p.name', 'p.key']);

const playersInUse = (
  db: GolfDatabase,
): SelectQueryBuilder<Tables & { p: Tables['players'] }, 'p', StoredPlayer> => players(db).where(IN_USE);

const entered = (db: GolfDatabase, tournamentId: number) =>
  players(db).innerJoin('entries as e', 'e.player_id', 'p.id').where('e.tournament_id', '=', tournamentId);

/** Those entered in a tournament, or in anything; with a name, just the one of that whole name. */
export function entrants(
  db: GolfDatabase,
  tournament: { id: number } | undefined,
  name?: string,
): StoredPlayer[] {
  const named =
    name === undefined ? sql<boolean>`true` : sql<boolean>`p.key = ${nameKey(shownName(db, name))}`;
  return db.all(
    tournament ? entered(db, tournament.id).where(named) : players(db).where(named).where(IN_USE),
  );
}

export function playerWithId(db: GolfDatabase, id: number): StoredPlayer | undefined {
  return db.get(players(db).where('p.id', '=', id));
}

/** The players of these names as they are stored, by name. */
export function playersNamed(db: GolfDatabase, names: readonly string[]): Map<string, StoredPlayer> {
  const found = db.all(players(db).where('p.key', 'in', among(names.map(nameKey))));
  return new Map(found.map((player) => [player.name, player]));
}

/** Those with the text in their name, whatever its case and accents, in alphabetical order. */
export function searchField(db: GolfDatabase, tournament: { id: number }, text: string): string[] {
  const found = entered(db, tournament.id).where(sql<boolean>`instr(p.key, ${searchKey(text)}) > 0`);
  return db.all(found.orderBy('p.key')).map((player) => player.name);
}

/** Those entered in any of these tournaments, in alphabetical order. */
export function entrantsOfAny(db: GolfDatabase, tournaments: readonly { id: number }[]): StoredPlayer[] {
  const entries = db.kysely
    .selectFrom('entries')
    .select('player_id')
    .where('tournament_id', 'in', among(tournaments.map(({ id }) => id)));
  return db.all(players(db).where('p.id', 'in', entries).orderBy('p.key'));
}

/** The names of those among these players who are not entered in a tournament. */
export function namesNotEntered(
  db: GolfDatabase,
  tournament: { id: number },
  ids: readonly number[],
): string[] {
  const entries = db.kysely
    .selectFrom('entries')
    .select('player_id')
    .where('tournament_id', '=', tournament.id);
  return db
    .all(players(db).where('p.id', 'in', among(ids)).where('p.id', 'not in', entries))
    .map(({ name }) => name);
}

const KEYS_A_QUERY = 10_000;

/** The id of each name. A player who is new, or in nothing, takes this spelling. */
export function storePlayers(
  db: GolfDatabase,
  names: readonly string[],
  keys: readonly string[] = names.map(nameKey),
  onProgress?: (share: number) => void,
): Uint32Array {
  const known = db.prepare(
    db.kysely
      .selectFrom(sql<{ key: number; value: string }>`json_each(${placeholder('keys')})`.as('wanted'))
      .innerJoin('players as p', 'p.key', 'wanted.value')
      .select(sql<string>`json_group_array(json_array(wanted.key, p.id, ${IN_USE}))`.as('found')),
  );
  const ids = new Uint32Array(keys.length);
  for (let start = 0; start < keys.length; start += KEYS_A_QUERY) {
    const { found = '[]' } =
      known.get({ keys: JSON.stringify(keys.slice(start, start + KEYS_A_QUERY)) }) ?? {};
    for (const [at, id, isInUse] of JSON.parse(found) as [number, number, number][]) {
      ids[start + at] = id;
      if (isInUse) continue;
      unrecorded(db, () => updateRow(db, 'players', { id }, { name: names[start + at] }));
      saveMerger(db, id, null);
    }
  }

  let lastId =
    db.statement<number>("select seq from sqlite_sequence where name = 'players'").pluck().get() ?? 0;
  const insert = (): void =>
    bulkInsert(db, 'players', { columns: ['id', 'name', 'key'] }, (add) => {
      for (const [at, key] of keys.entries()) {
        if (at % KEYS_A_QUERY === 0) onProgress?.(at / keys.length);
        if (ids[at] !== 0) continue;
        ids[at] = ++lastId;
        add(lastId, names[at] ?? '', key);
      }
    });
  unrecorded(db, insert, keys.length);
  return ids;
}

/** A player who has an ID to tell them from a namesake, but none as a member. */
export interface Guest extends Named {
  playerId: number;
  id: string;
  /** Not so if only the history holds them. A name that was merged into another is still in use. */
  isInUse: 0 | 1;
}

export function loadGuests(db: GolfDatabase): Guest[] {
  return db.all(
    db.kysely
      .selectFrom('players as p')
      .select(['p.id as playerId', 'p.name', 'p.key', sql<string>`p.namesake_id`.as('id')])
      .select(sql<0 | 1>`${IN_USE} or p.merged_into is not null`.as('isInUse'))
      .where('p.namesake_id', 'is not', null)
      .where(
        sql<boolean>`not exists (select 1 from members where player_id = p.id and member_id is not null)`,
      ),
  );
}

/** Says that a name, and any that was merged into it, is another player's; or with `null` that it is its own. */
export function saveMerger(db: GolfDatabase, id: number, into: number | null): void {
  if (into !== null) updateRow(db, 'players', { merged_into: id }, { merged_into: into });
  updateRow(db, 'players', { id }, { merged_into: into });
}

export function mergedInto(db: GolfDatabase, id: number): number | null {
  return db.statement<number | null>('select merged_into from players where id = ?').pluck().get(id) ?? null;
}

/** Removes the players of whom nothing is left, in the history either. */
export function dropUnusedPlayers(db: GolfDatabase): void {
  db.sqlite.exec(`delete from players as p where not exists (select 1 from entries where player_id = p.id)
    and not exists (select 1 from card_totals where player_id = p.id)
    and not exists (select 1 from members where player_id = p.id)
    and not exists (select 1 from postings where player_id = p.id)
    and not exists (select 1 from changes where player_id = p.id)
    and id not in (select player_id from deleted_scores)
    and merged_into is null and not exists (select 1 from players where merged_into = p.id)`);
}

// The stored names that a file's may be other spellings of.

/** Those with a comma, a star or an odd apostrophe in their name. */
export function punctuatedPlayers(db: GolfDatabase): Named[] {
  return db.all(playersInUse(db).where(sql<boolean>`p.key glob ${'*[,*`’‘ʼ\u0301]*'}`));
}

export function playersWithKeys(db: GolfDatabase, keys: readonly string[]): StoredPlayer[] {
  return db.all(playersInUse(db).where('p.key', 'in', among(keys)));
}

export function somePlayers(db: GolfDatabase, most: number): Named[] {
  return db.all(playersInUse(db).limit(most));
}

/** By the key of each name that was merged away, the player who was kept. */
export function mergedNames(db: GolfDatabase): Map<string, Named> {
  const merged = playersInUse(db)
    .innerJoin('players as old', 'old.merged_into', 'p.id')
    .select('old.key as old')
    .where('old.merged_into', 'is not', null);
  return new Map(db.all(merged).map(({ old, name, key }) => [old, { name, key }]));
}

/** Those whom an undo has brought back under a name that has since been merged, each with the player who was kept. */
export function mergedButInUse(db: GolfDatabase): [old: StoredPlayer, kept: StoredPlayer][] {
  const merged = db.all(playersInUse(db).where('p.merged_into', 'is not', null));
  return merged.map((old) => [old, playerWithId(db, mergedInto(db, old.id) ?? 0) as StoredPlayer]);
}

/** Those who have begun any of these rounds, in alphabetical order. */
export function playersWhoBegan(db: GolfDatabase, rounds: readonly { id: number }[]): StoredPlayer[] {
  const begun = db.kysely
    .selectFrom('card_totals')
    .select('player_id')
    .where('round_id', 'in', among(rounds.map(({ id }) => id)));
  return db.all(players(db).where('p.id', 'in', begun).orderBy('p.key'));
}

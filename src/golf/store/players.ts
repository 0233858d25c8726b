import { sql } from 'kysely';
import { bulkInsert } from '../../sqlite/bulk-insert.js';
import { placeholder } from '../../sqlite/database.js';
import { quote } from '../../words.js';
import { pick, refuseUnknown } from '../operations/lookup.js';
import { type Named, nameKey } from '../scoring/names.js';
import type { GolfDatabase } from './database.js';
import type { StoredTournament } from './tournaments.js';

export interface StoredPlayer extends Named {
  id: number;
}

/** Those entered in a tournament, or in any; with a name, just the one of that whole name. */
export function entrants(
  db: GolfDatabase,
  tournament: StoredTournament | undefined,
  name?: string,
): StoredPlayer[] {
  let query = db.kysely
    .selectFrom('players as p')
    .innerJoin('entries as e', 'e.player_id', 'p.id')
    .select(['p.id', 'p.name', 'p.key']);
  query = tournament ? query.where('e.tournament_id', '=', tournament.id) : query.groupBy('p.id');
  return db.all(name === undefined ? query : query.where('p.key', '=', nameKey(name)));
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

/** The player of that whole name, as a command that writes needs it. */
export function playerNamed(
  db: GolfDatabase,
  tournament: StoredTournament | undefined,
  name: string,
  advice?: string,
): StoredPlayer {
  const [player] = entrants(db, tournament, name);
  return player ?? refuseUnknown(name, entrants(db, tournament), playerIn(tournament), advice);
}

const KEYS_A_QUERY = 10_000;

/** The id of each name. Players that are new are stored, in this spelling. */
export function storePlayers(
  db: GolfDatabase,
  names: readonly string[],
  keys: readonly string[],
  onProgress?: (share: number) => void,
): Uint32Array {
  const known = db.prepare(
    db.kysely
      .selectFrom(sql<{ key: number; value: string }>`json_each(${placeholder('keys')})`.as('wanted'))
      .innerJoin('players as p', 'p.key', 'wanted.value')
      .select(sql<string>`json_group_array(json_array(wanted.key, p.id))`.as('pairs')),
  );
  const ids = new Uint32Array(keys.length);
  for (let start = 0; start < keys.length; start += KEYS_A_QUERY) {
    const found = known.get({ keys: JSON.stringify(keys.slice(start, start + KEYS_A_QUERY)) });
    for (const [at, id] of JSON.parse(found?.pairs ?? '[]') as [number, number][]) ids[start + at] = id;
  }

  let lastId = db.one(db.kysely.selectFrom('players').select(sql<number>`coalesce(max(id), 0)`.as('id'))).id;
  bulkInsert(db, 'players', { columns: ['id', 'name', 'key'] }, (add) => {
    for (const [at, key] of keys.entries()) {
      if (at % KEYS_A_QUERY === 0) onProgress?.(at / keys.length);
      if (ids[at] !== 0) continue;
      ids[at] = ++lastId;
      add(lastId, names[at] ?? '', key);
    }
  });
  return ids;
}

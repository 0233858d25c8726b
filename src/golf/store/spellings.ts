import { sql } from 'kysely';
import type { Named } from '../scoring/names.js';
import type { GolfDatabase } from './database.js';
import { playersInUse, type StoredPlayer } from './players.js';
import { among } from './rows.js';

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

import type { GolfDatabase } from '../../store/database.js';
import { playersWithKeys } from '../../store/spellings.js';
import type { Source } from './sources.js';

/** More than anyone would read through. */
const MOST_NAMES = 5000;

/** A file's players who are not stored yet, among its first few thousand. */
export function newcomersIn(db: GolfDatabase, { rounds }: Source): string[] {
  const names = new Map<string, string>();
  for (const { cards } of rounds) {
    const keys = cards.keys.slice(0, MOST_NAMES - names.size);
    for (const [row, key] of keys.entries()) names.set(key, names.get(key) ?? cards.names[row] ?? '');
  }
  for (const { key } of playersWithKeys(db, [...names.keys()])) names.delete(key);
  return [...names.values()];
}

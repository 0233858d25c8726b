import { sql } from 'kysely';
import { today } from '../formats/date.js';
import type { GolfDatabase } from './database.js';

/**
 * Text that changes whenever a report could. `data_version` follows other connections' writes and
 * `total_changes` this one's; the day decides which tournament is the latest.
 */
export function stampOf(db: GolfDatabase): string {
  const { writes } = db.one(
    db.kysely.selectNoFrom(
      sql<string>`(select data_version from pragma_data_version) || ' ' || total_changes()`.as('writes'),
    ),
  );
  return `${writes} ${today()}`;
}

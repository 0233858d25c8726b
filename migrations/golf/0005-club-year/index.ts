import { type Kysely, sql } from 'kysely';
import { rebuild } from './rebuild.js';
import { TABLES } from './tables.js';

/** A card that has a score holds its own terms. */
export async function up(db: Kysely<unknown>): Promise<void> {
  for (const [table, definition] of Object.entries(TABLES)) await rebuild(db, table, definition);
  await sql`analyze sqlite_schema`.execute(db);
}

import { type Kysely, sql } from 'kysely';
import { carryHistoryOver, HISTORY_TABLES } from './history.js';
import { TABLES } from './tables.js';
import { VIEWS } from './views.js';

/** Tees and cards become tables of their own, and one journal takes over the history. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const run = async (statements: string[]): Promise<void> => {
    for (const statement of statements) await sql.raw(statement).execute(db);
  };
  await run(['drop view hole_results', 'drop view round_results', 'drop view gross_leaderboard', ...TABLES]);
  await carryHistoryOver(db);
  await run([...HISTORY_TABLES, ...VIEWS]);
}

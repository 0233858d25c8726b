import { join } from 'node:path';
import envPaths from 'env-paths';
import { Refusal } from '../refusal.js';

/** The `--db` flag, else `GOLF_DB` or `BOWLING_DB`, else a file in the user's data folder. */
export function databasePath(
  game: string,
  flag: string | undefined,
  env: Record<string, string | undefined>,
): string {
  // SQLite takes an empty name for a temporary database, which would lose all that is stored.
  if (flag?.trim() === '') throw new Refusal('--db needs the name of a file.');
  const named = flag ?? env[`${game.toUpperCase()}_DB`];
  return named?.trim() ? named : join(envPaths('clubhouse', { suffix: '' }).data, `${game}.db`);
}

import type Sqlite from 'better-sqlite3';
import { migrations } from '../../../migrations/golf/index.js';
import type { Database } from '../../sqlite/database.js';
import { type DatabaseKind, type OpenOptions, open } from '../../sqlite/open.js';
import type { Tables, Views } from './schema.js';

export type GolfDatabase = Database<Tables & Views>;

/** The application id spells GOLF. */
export const GOLF: DatabaseKind = {
  game: 'golf',
  applicationId: 0x474f4c46,
  migrations,
  lastChange: (sqlite) => lastCommand(sqlite)?.at,
};

/** The latest command of a database of any release. */
export function lastCommand(sqlite: Sqlite.Database): { id: number; at: string } | undefined {
  if (!sqlite.prepare("select 1 from sqlite_schema where name = 'commands'").get()) return undefined;
  return sqlite.prepare<[], { id: number; at: string }>('select id, at from commands order by id desc').get();
}

export function openGolf(path: string, options: OpenOptions): Promise<GolfDatabase> {
  return open(GOLF, path, options);
}

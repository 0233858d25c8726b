import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { type Migration, Migrator } from 'kysely';
import { Refusal } from '../refusal.js';
import { connect } from './connect.js';
import { BUSY_TIMEOUT_MS, Database } from './database.js';
import { explain, OTHER_FILE } from './failure.js';

/** What tells one game's database from any other file. */
export interface DatabaseKind {
  game: string;
  applicationId: number;
  /** By name, in order. Names include the game's, since an SQL dump loses the application id. */
  migrations: Record<string, Migration>;
}

export interface OpenOptions {
  /** Refuses with this message, in place of creating a database that is not there. */
  ifMissing?: string;
  /** Receives notes for the user, such as that a write is waiting for another program. */
  onNote?: (message: string) => void;
}

/** Opens a game's database, and creates or migrates it if need be. Any other file is left untouched. */
export async function open<Schema>(
  kind: DatabaseKind,
  path: string,
  { ifMissing, onNote = () => {} }: OpenOptions = {},
): Promise<Database<Schema>> {
  if (ifMissing !== undefined && !existsSync(path)) throw new Refusal(ifMissing);
  let sqlite: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    sqlite = connect(path, { timeout: BUSY_TIMEOUT_MS });
    const db = new Database<Schema>(sqlite, onNote);
    const applied = db.read(() => appliedMigrations(db.sqlite, kind));
    if (ifMissing !== undefined && applied === 0) throw new Refusal(ifMissing);

    if (sqlite.pragma('journal_mode', { simple: true }) !== 'wal') {
      // Larger pages make a large import cheaper to log. This affects only a file that is still empty.
      sqlite.pragma('page_size = 16384');
      await db.whenFree('pragma journal_mode = wal', () => {});
    }
    sqlite.exec('pragma synchronous = full');
    db.enforceConstraints(true);
    if (applied < Object.keys(kind.migrations).length) await migrate(db, kind);
    return db;
  } catch (error) {
    sqlite?.close();
    throw explain(error, path);
  }
}

function appliedMigrations(sqlite: Sqlite.Database, kind: DatabaseKind): number {
  const names = (query: string): string[] => sqlite.prepare<[], string>(query).pluck().all();
  const id = sqlite.pragma('application_id', { simple: true });
  const tables = names('select name from sqlite_schema');
  if (id === 0 && tables.length === 0) return 0;

  const applied = tables.includes('kysely_migration') ? names('select name from kysely_migration') : [];
  const known = applied.filter((name) => name in kind.migrations);
  if (id !== kind.applicationId && (id !== 0 || known.length === 0)) {
    throw new Refusal(`${sqlite.name} is not a ${kind.game} database, so it was left alone.`, {
      advice: [OTHER_FILE],
    });
  }
  if (known.length < applied.length) {
    throw new Refusal(`${sqlite.name} was written by a newer release of Clubhouse. Upgrade to open it.`);
  }
  return applied.length;
}

/** Kysely migrates SQLite with no transaction or lock, so this supplies both. Closing rolls back. */
async function migrate<Schema>(db: Database<Schema>, kind: DatabaseKind): Promise<void> {
  await db.whenFree('begin immediate', async () => {
    const provider = { getMigrations: async () => kind.migrations };
    const { error } = await new Migrator({ db: db.kysely, provider }).migrateToLatest();
    if (error) throw error;
    db.sqlite.exec(`pragma application_id = ${kind.applicationId}; commit`);
  });
}

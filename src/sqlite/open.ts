import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { type Migration, Migrator } from 'kysely';
import { Refusal } from '../refusal.js';
import { backUp, readCommitted } from './backup.js';
import { connect } from './connect.js';
import { dailyBackup, type LastChange } from './daily-backup.js';
import { BUSY_TIMEOUT_MS, Database } from './database.js';
import { explain, OTHER_FILE } from './failure.js';

/** Larger pages make a large import cheaper to log. */
export const PAGE_SIZE = 16_384;

/** What tells one game's database from any other file. */
export interface DatabaseKind {
  game: string;
  applicationId: number;
  /** By name, in order. Names include the game's, since an SQL dump loses the application id. */
  migrations: Record<string, Migration>;
  /** For a game that keeps daily backups. */
  lastChange?: LastChange;
}

export interface OpenOptions {
  /** Refuses with this, in place of creating a database that is not there. */
  ifMissing?: Refusal;
  /** For reading a file without changing its journal mode or its format. */
  untouched?: boolean;
  /** Receives notes for the user, such as that a write is waiting for another program. */
  onNote?: (message: string) => void;
}

/** A database of an earlier format cannot be opened and left untouched. */
export class NeedsUpgrade extends Error {}

/** Opens a game's database, and creates or migrates it if need be. Any other file is left untouched. */
export async function open<Schema>(
  kind: DatabaseKind,
  path: string,
  { ifMissing, untouched, onNote = () => {} }: OpenOptions = {},
): Promise<Database<Schema>> {
  if (ifMissing !== undefined && !existsSync(path)) throw ifMissing;
  let sqlite: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    sqlite = connect(path, { timeout: BUSY_TIMEOUT_MS });
    const backUpFirst =
      kind.lastChange && !sqlite.memory ? dailyBackup(path, kind.lastChange, onNote) : undefined;
    const db = new Database<Schema>(sqlite, onNote, backUpFirst);
    const applied = db.read(() => appliedMigrations(db.sqlite, kind));
    if (ifMissing !== undefined && applied === 0) throw ifMissing;
    const isCurrent = applied === Object.keys(kind.migrations).length;
    if (untouched && !isCurrent) throw new NeedsUpgrade();
    if (untouched) return db;

    await useLog(db);
    sqlite.exec('pragma synchronous = full');
    if (!isCurrent) await migrate(db, kind);
    db.enforceConstraints(true);
    return db;
  } catch (error) {
    sqlite?.close();
    throw explain(error, path);
  }
}

/** Turns on the write-ahead log, with which readers and a writer never wait for each other. */
export async function useLog<Schema>(db: Database<Schema>): Promise<void> {
  if (db.sqlite.pragma('journal_mode', { simple: true }) === 'wal') return;
  // This affects only a file that is still empty.
  db.sqlite.pragma(`page_size = ${PAGE_SIZE}`);
  await db.whenFree('pragma journal_mode = wal', () => {});
}

/** Refuses another program's database, and a newer release's. */
export function appliedMigrations(sqlite: Sqlite.Database, kind: DatabaseKind): number {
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
  const { sqlite } = db;
  // A table that others refer to can be rebuilt only while they are not enforced.
  sqlite.pragma('foreign_keys = off');
  await db.whenFree('begin immediate', async () => {
    // Another program may have migrated it while this one waited.
    const applied = appliedMigrations(sqlite, kind);
    const isUpgrade = applied > 0 && applied < Object.keys(kind.migrations).length;
    const copy = isUpgrade ? keepCopy(sqlite.name) : undefined;
    const broken = brokenKeys(sqlite);
    const provider = { getMigrations: async () => kind.migrations };
    const { error } = await new Migrator({ db: db.kysely, provider }).migrateToLatest();
    if (error) throw error;
    if (brokenKeys(sqlite) > broken) throw new Error(`Upgrading ${sqlite.name} would break its references.`);
    sqlite.exec(`pragma application_id = ${kind.applicationId}; commit`);
    if (copy) db.note(`Upgraded ${sqlite.name} for this release. A copy of it as it was is in ${copy}.`);
  });
}

function brokenKeys(sqlite: Sqlite.Database): number {
  return sqlite.prepare<[], number>('select count(*) from pragma_foreign_key_check').pluck().get() ?? 0;
}

/** Copies a database beside itself. */
function keepCopy(path: string): string {
  const { dir, name, ext } = parse(path);
  const named = (copy: number): string =>
    join(dir, `${name}.before-upgrade${copy > 1 ? `-${copy}` : ''}${ext}`);
  let copy = 1;
  while (existsSync(named(copy))) copy++;
  readCommitted(path, (sqlite) => backUp({ sqlite }, named(copy)));
  return named(copy);
}

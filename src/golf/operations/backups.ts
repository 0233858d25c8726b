import { existsSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { instead, type Notice, notice } from '../../advice.js';
import { localTime, today } from '../../clock.js';
import { InputFile } from '../../files/input-file.js';
import { Refusal } from '../../refusal.js';
import { backUp } from '../../sqlite/backup.js';
import { type Backup, backupFolder, dayOf, listBackups } from '../../sqlite/backup-folder.js';
import { checkFolder, tooLarge } from '../../sqlite/daily-backup.js';
import { codeOf, explain, isDamage } from '../../sqlite/failure.js';
import { scratchFolder } from '../../sqlite/leftovers.js';
import type { OpenOptions } from '../../sqlite/open.js';
import { replaceContents } from '../../sqlite/restore.js';
import { count } from '../../words.js';
import { GOLF, type GolfDatabase, lastCommand, openGolf } from '../store/database.js';
import { damage } from '../store/integrity.js';
import { recordRestore } from '../store/restores.js';
import { inspect } from './database.js';
import { type Noted, noted } from './notices.js';

export interface Backups {
  backups: Backup[];
}

export interface Restored {
  /** What was put in place, in words. */
  restored: string;
  /** The backup that holds what was there before, or `null` if there was nothing. */
  kept: string | null;
}

/** It opens no database, since it is needed most when that is damaged. */
export const backupsAt = (path: string): Backups => ({ backups: listBackups(path) });

/** In full, since whoever reads them does not know where the program was started. */
export function placesOf({ sqlite }: GolfDatabase): { database: string; folder: string } {
  return { database: resolve(sqlite.name), folder: backupFolder(sqlite.name) };
}

export function backupsOf({ sqlite }: GolfDatabase): Noted<Backups> {
  if (sqlite.memory) return noted({ backups: [] }, []);
  let excuse: string | undefined;
  try {
    excuse = tooLarge(sqlite);
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  return noted(backupsAt(sqlite.name), excuse ? [notice(excuse)] : []);
}

/** Says so if there are changes today and no backup before them, whichever program it was that failed to make one. */
export function missedBackup({ sqlite }: GolfDatabase): Notice[] {
  try {
    const last = lastCommand(sqlite);
    // Before a database's first change there is nothing to keep.
    const isDue = !sqlite.memory && last && last.id > 1 && dayOf(last) === today() && !tooLarge(sqlite);
    if (!isDue || listBackups(sqlite.name).some((each) => dayOf(each) === today())) return [];
  } catch (error) {
    // Anything else is a folder that cannot be read.
    if (isDamage(error)) return [];
  }
  const text = `Today's backup was not made. ${checkFolder(sqlite.name)}`;
  return [notice(text, instead('download a backup', ['backup']))];
}

/** Writes nothing to the database's own disk, which may be full or read-only. */
export function copyDatabase(path: string, file: string, options: OpenOptions): Promise<void> {
  const scratchIn = existsSync(dirname(file)) ? dirname(file) : undefined;
  return inspect(path, { ...options, scratchIn }, async (db) => backUp(db, file)).catch((error) => {
    throw explain(error, path);
  });
}

/** Checks a backup that is to replace the database at `path`, and says in words what it holds. */
export const describeBackup = (path: string, file: string): Promise<string> =>
  withBackup(path, file, async (backup) => contentsOf(backup, file));

/**
 * Checks a backup, keeps the present state among the backups, and puts the backup's in its place. The
 * database may be in use, damaged or missing.
 *
 * @example
 * const { kept } = await restoreDatabase('golf.db', 'june.db');
 */
export async function restoreDatabase(
  path: string,
  file: string,
  { onNote = () => {} }: Pick<OpenOptions, 'onNote'> = {},
): Promise<Restored> {
  if (path === ':memory:') throw new Refusal('A database in memory cannot be restored. Open a file.');
  const folder = scratchFolder();
  try {
    return await withBackup(path, file, async (backup) => {
      const restored = contentsOf(backup, file);
      let staged: GolfDatabase;
      const kept = await replaceContents(GOLF, resolve(path), {
        async stage(pageSize) {
          const copy = join(folder, 'restored.db');
          backup.sqlite.pragma(`page_size = ${pageSize}`);
          backUp(backup, copy);
          staged = await openGolf(copy, { untouched: true });
          return staged.sqlite;
        },
        amend: (old) => recordRestore(staged, old, `Restored ${restored}`),
        note: onNote,
      });
      return { restored, kept };
    });
  } catch (error) {
    throw explain(error, path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function contentsOf(backup: GolfDatabase, file: string): string {
  const counted = backup.kysely.selectFrom('tournaments').select(({ fn }) => fn.countAll<number>().as('all'));
  const at = lastCommand(backup.sqlite)?.at;
  const changed = at ? `, last changed ${localTime(new Date(at))}` : '';
  return `${basename(file)} (${count(backup.one(counted).all, 'tournament')}${changed})`;
}

/** Opens a backup, in this release's format, if it is a sound golf database. */
async function withBackup<Result>(
  path: string,
  file: string,
  work: (backup: GolfDatabase) => Promise<Result>,
): Promise<Result> {
  const refusal = (problem: string): Refusal =>
    new Refusal(`${problem} Nothing was restored.`, { advice: [instead('see the backups', ['backups'])] });
  const { size } = new InputFile(file);
  if (existsSync(path) && realpathSync(path) === realpathSync(file)) {
    throw refusal(`${file} is the database itself.`);
  }
  const empty = new Refusal(`${file} is empty.`);
  let isSound = false;
  try {
    if (size === 0) throw empty;
    return await inspect(file, { ifMissing: empty }, async (backup) => {
      isSound = damage(backup).length === 0;
      if (!isSound) throw new Refusal(`${file} is damaged.`);
      return work(backup);
    });
  } catch (error) {
    if (isSound) throw error;
    const cause = error instanceof Refusal ? error.cause : error;
    if (codeOf(cause) === 'SQLITE_NOTADB') throw refusal(`${file} is not a backup of a golf database.`);
    if (isDamage(cause)) throw refusal(`${file} is damaged.`);
    throw error instanceof Refusal ? refusal(error.message) : explain(error, file);
  }
}

import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { today } from '../clock.js';
import { backUp, readCommitted } from './backup.js';
import { backupFolder, dayOf, expired, listBackups, nextBackup } from './backup-folder.js';
import { isDamage } from './failure.js';

const MOST_MB = 200;

/** When a database was last changed, in ISO 8601, if it ever was. */
export type LastChange = (sqlite: Sqlite.Database) => string | undefined;

/** Why a database gets no daily backup, if it is too large for one. */
export function tooLarge(sqlite: Sqlite.Database): string | undefined {
  const figure = (name: string): number => Number(sqlite.pragma(name, { simple: true }));
  if (figure('page_count') * figure('page_size') <= MOST_MB * 2 ** 20) return undefined;
  return `${sqlite.name} is over ${MOST_MB} MB, so no daily backup is made of it. Make your own backups.`;
}

export const checkFolder = (path: string): string =>
  `Check that ${backupFolder(path)} is a folder, is writable and has space.`;

/**
 * Gives the step that goes before each commit. The write lock is held then, so one program alone makes
 * the day's copy, a refused command makes none, and another connection still sees the state before.
 */
export function dailyBackup(name: string, lastChange: LastChange, note: (text: string) => void): () => void {
  const path = resolve(name);
  /** A server tries once a day, so that a bad disk does not slow every score. */
  let settledOn = '';

  function copy(sqlite: Sqlite.Database): void {
    const at = lastChange(sqlite);
    if (at === undefined) return;
    settledOn = today();
    const excuse = tooLarge(sqlite);
    if (excuse) {
      if (dayOf({ at }) !== today()) note(excuse);
      return;
    }
    backUp({ sqlite }, nextBackup(path, 'daily'));
    for (const { file } of expired(listBackups(path), today())) rmSync(file, { force: true });
  }

  return () => {
    if (settledOn === today()) return;
    try {
      const isMade = listBackups(path).some((each) => each.kind === 'daily' && dayOf(each) === today());
      if (isMade) settledOn = today();
      else readCommitted(path, copy);
    } catch (error) {
      settledOn = today();
      const remedy = isDamage(error)
        ? 'The database is damaged: restore an earlier backup.'
        : checkFolder(path);
      note(`Warning: today's backup failed, so the change goes ahead without one. ${remedy}`);
    }
  };
}

import { randomInt } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, openSync, readSync, writeFileSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { backUp, readCommitted, writeWhole } from './backup.js';
import { nextBackup } from './backup-folder.js';
import { connect } from './connect.js';
import { BUSY_TIMEOUT_MS, Database, PATIENCE_MS, RETRY_MS, waitingFor } from './database.js';
import { isDamage } from './failure.js';
import { appliedMigrations, type DatabaseKind, PAGE_SIZE, useLog } from './open.js';

// A restore is one transaction on the live file, by SQLite's backup API. No file is swapped, so programs
// that have it open see the new state as they would any change, and a kill leaves the old one.

const ALL_PAGES = 2 ** 31 - 1;

export interface Replacement {
  /** Opens a scratch database that holds the new state, in pages of this size. */
  stage(pageSize: number): Promise<Sqlite.Database>;
  /** May read the old state, if there is any, and amend the new one, once nobody else can write. */
  amend(old: Sqlite.Database | undefined): void;
  note(message: string): void;
}

/** Puts another state in a database's place. Gives the backup that holds the old one, if there was any. */
export async function replaceContents(
  kind: DatabaseKind,
  path: string,
  { stage, amend, note }: Replacement,
): Promise<string | null> {
  mkdirSync(dirname(path), { recursive: true });
  const live = await openLive(kind, path, note);
  try {
    const pageSize = live ? Number(live.pragma('page_size', { simple: true })) : pageSizeOfDamaged(path);
    const source = await stage(pageSize);
    let kept: string | null = null;
    const keep = (): void => {
      kept ??= keepPresent(kind, path);
      try {
        amend(live);
      } catch (error) {
        if (!isDamage(error)) throw error;
        amend(undefined);
      }
    };
    try {
      await copyOver(source, path, keep, note).catch((error) => {
        if (!isDamage(error)) throw error;
        kept ??= keepBytes(path);
        mendHeader(path, pageSize);
        return copyOver(source, path, keep, note);
      });
    } finally {
      source.close();
    }
    return kept;
  } finally {
    live?.close();
  }
}

/** Refuses another program's database. Gives nothing for one that is too damaged to open. */
async function openLive(
  kind: DatabaseKind,
  path: string,
  note: Replacement['note'],
): Promise<Sqlite.Database | undefined> {
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = connect(path, { timeout: BUSY_TIMEOUT_MS });
    appliedMigrations(sqlite, kind);
    await useLog(new Database(sqlite, note));
    return sqlite;
  } catch (error) {
    sqlite?.close();
    if (isDamage(error)) return undefined;
    throw error;
  }
}

/** The first step of a copy takes the write lock and copies nothing, so no change slips in after `keep`. */
async function copyOver(
  source: Sqlite.Database,
  path: string,
  keep: () => void,
  note: Replacement['note'],
): Promise<void> {
  let isLocked = false;
  const progress = (): number => {
    if (!isLocked) keep();
    isLocked = true;
    return ALL_PAGES;
  };
  for (let waited = 0; ; waited += RETRY_MS) {
    // Where another program is writing, the driver gives up at once, and reports no error.
    await source.backup(path, { progress });
    if (isLocked) return;
    if (waited === PATIENCE_MS) note(waitingFor(path));
    await sleep(RETRY_MS);
  }
}

function keepPresent(kind: DatabaseKind, path: string): string | null {
  try {
    return readCommitted(path, (sqlite) => {
      if (appliedMigrations(sqlite, kind) === 0) return null;
      const file = nextBackup(path, 'before-restore');
      backUp({ sqlite }, file);
      return file;
    });
  } catch (error) {
    if (isDamage(error)) return keepBytes(path);
    throw error;
  }
}

/** It is never closed: closing any descriptor of a file drops all of SQLite's locks on it in this process. */
const openBytes = (path: string): number => openSync(path, 'r+');

function keepBytes(path: string): string {
  const file = nextBackup(path, 'damaged');
  const damaged = openBytes(path);
  const chunk = Buffer.alloc(1 << 20);
  writeWhole(file, (draft) => {
    for (let size = 1; size > 0; ) {
      size = readSync(damaged, chunk);
      writeFileSync(draft, chunk.subarray(0, size), { flag: 'a', flush: size === 0 });
    }
    if (existsSync(`${path}-wal`)) copyFileSync(`${path}-wal`, `${file}-wal`);
  });
  return file;
}

// The offsets below are those of the headers in SQLite's file format.

/** The log's header says it, or the file's own if that has survived. */
function pageSizeOfDamaged(path: string): number {
  const headerOf = (file: string): Buffer => {
    const header = Buffer.alloc(18);
    if (existsSync(file)) readSync(openBytes(file), header);
    return header;
  };
  const stated = [headerOf(`${path}-wal`).readUInt32BE(8), headerOf(path).readUInt16BE(16)];
  return stated.find((size) => size >= 512 && size < 2 ** 16 && (size & (size - 1)) === 0) ?? PAGE_SIZE;
}

/** Enough of a header for SQLite to lock the file. With no schema after it, the file still reads as damaged. */
function mendHeader(path: string, pageSize: number): void {
  const header = Buffer.alloc(512);
  header.write('SQLite format 3');
  header.writeUInt16BE(pageSize, 16);
  // Write-ahead logging, no reserved bytes, and three constants.
  header.set([2, 2, 0, 64, 32, 32], 18);
  // The schema's version, which must be new to every open connection.
  header.writeUInt32BE(randomInt(2 ** 20, 2 ** 30), 40);
  writeSync(openBytes(path), header, 0, header.length, 0);
}

import { existsSync, linkSync, renameSync, rmSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { Refusal } from '../refusal.js';
import { connect } from './connect.js';
import { BUSY_TIMEOUT_MS } from './database.js';
import { codeOf, isDamage } from './failure.js';
import { draftOf } from './leftovers.js';

/** Copies one snapshot while others go on writing. */
export function backUp(db: { sqlite: Sqlite.Database }, path: string): void {
  writeWhole(path, (draft) => db.sqlite.prepare('vacuum into ?').run(draft));
}

/** Reads what is committed, through a connection of its own, while another holds the write lock. */
export function readCommitted<Result>(path: string, work: (sqlite: Sqlite.Database) => Result): Result {
  const sqlite = connect(path, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Makes a new file, which appears whole or not at all. */
export function writeWhole(path: string, write: (draft: string) => void): void {
  if (existsSync(path)) {
    throw new Refusal(`${path} already exists, and a backup never overwrites. Name a new file.`);
  }
  const draft = draftOf(path);
  try {
    write(draft);
    giveName(draft, path);
  } catch (error) {
    if (isDamage(error)) throw error;
    throw new Refusal(`Cannot write ${path}. Check that its folder exists, is writable and has space.`, {
      cause: error,
    });
  } finally {
    for (const file of [draft, `${draft}-journal`]) if (existsSync(file)) rmSync(file);
  }
}

/** A link never replaces a file that has appeared meanwhile. A memory stick may have no links. */
function giveName(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch (error) {
    if (codeOf(error) === 'EEXIST') throw error;
    renameSync(draft, path);
  }
}

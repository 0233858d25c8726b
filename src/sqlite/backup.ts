import { closeSync, existsSync, openSync, renameSync, rmSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { Refusal } from '../refusal.js';
import { codeOf } from './failure.js';

/** Copies one snapshot while others go on writing. The file appears whole or not at all. */
export function backUp(db: { sqlite: Sqlite.Database }, path: string): void {
  if (existsSync(path)) {
    throw new Refusal(`${path} already exists, and a backup never overwrites. Name a new file.`);
  }
  const draft = `${path}.${process.pid}.part`;
  try {
    db.sqlite.prepare('vacuum into ?').run(draft);
    // Claiming the name first keeps the rename from replacing a file that has appeared meanwhile.
    closeSync(openSync(path, 'wx'));
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    if (codeOf(error).startsWith('SQLITE_CORRUPT')) throw error;
    throw new Refusal(`Cannot write ${path}. Check that its folder exists, is writable and has space.`, {
      cause: error,
    });
  }
}

import type Sqlite from 'better-sqlite3';
import { type GolfDatabase, lastCommand } from './database.js';
import { saveNotes } from './history.js';
import { insertRow } from './rows.js';

/**
 * Puts a restore in the history, numbered after every command of the state that it replaces. So no ID is
 * given out twice, and an Undo that was offered before the restore cannot meet a later change.
 */
export function recordRestore(db: GolfDatabase, replaced: Sqlite.Database | undefined, text: string): void {
  const id = Math.max(lastCommand(db.sqlite)?.id ?? 0, (replaced && lastCommand(replaced)?.id) ?? 0) + 1;
  insertRow(db, 'commands', { id, at: new Date().toISOString(), kind: 'restore', origin: id });
  saveNotes(db, id, [[null, text]]);
}

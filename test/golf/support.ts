import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { defineGolf } from '../../src/golf/cli/program.js';
import { type GolfDatabase, type ImportOptions, importFiles, openDatabase } from '../../src/golf/index.js';
import { Database } from '../../src/sqlite/database.js';
import { type RunOptions, runCommand, scratchFile, scratchFolder } from '../support/run.js';

export const fixture = (name: string) => join(import.meta.dirname, '../../fixtures/golf', name);

/** Par 72, out in 36. */
export const PARS = [4, 5, 3, 4, 4, 3, 4, 5, 4, 4, 3, 5, 4, 4, 4, 3, 5, 4];
export const STROKE_INDEXES = [7, 11, 17, 1, 5, 15, 3, 9, 13, 8, 18, 10, 2, 6, 12, 16, 14, 4];

export type Cells = (string | number)[];

/** A round of pars but for these holes, each with its score to par or the text of its cell. */
export function card(holes: Record<number, number | string> = {}, pars = PARS): Cells {
  return pars.map((par, at) => {
    const given = holes[at + 1] ?? 0;
    return typeof given === 'string' ? given : par + given;
  });
}

/** A wide sheet's rows. Each player is a name, a cell for each of `columns`, and a card. */
export function sheet(
  players: Cells[],
  { columns = [] as string[], pars = PARS, strokeIndexes = [] as number[] } = {},
): Cells[] {
  const blanks = columns.map(() => '');
  return [
    ['Name', ...columns, ...pars.map((_, at) => at + 1)],
    ['Par', ...blanks, ...pars],
    ...(strokeIndexes.length > 0 ? [['SI', ...blanks, ...strokeIndexes]] : []),
    ...players,
  ];
}

export function csvFile(rows: Cells[], name = 'medal.csv') {
  const lines = rows.map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join());
  return scratchFile(name, lines.join('\n'));
}

const BLANK = await openDatabase(':memory:').then((db) => db.sqlite.serialize());

/** A new in-memory database. It is a copy, since the migrations take longer than most tests. */
export function blankDatabase(): GolfDatabase {
  const db: GolfDatabase = new Database(new Sqlite(BLANK), () => {});
  db.enforceConstraints(true);
  return db;
}

/** An in-memory database with these files in it, which is closed when the test ends. */
export async function databaseWith(files: string[] = [], options: ImportOptions = {}) {
  const db = blankDatabase();
  onTestFinished(() => db.close());
  await importFiles(db, files, options);
  return db;
}

/** The `golf` command, on a database file of its own, since each command opens it anew. */
export function club() {
  const path = join(scratchFolder(), 'golf.db');
  const run = (args: Cells, options: RunOptions = {}) =>
    runCommand(defineGolf, args, { ...options, env: { GOLF_DB: path, ...options.env } });
  const golf = async (...args: Cells) => {
    const done = await run(args);
    expect(done.status, done.stderr).toBe(0);
    return done;
  };
  return {
    path,
    run,
    /** Runs a command that must succeed. */
    golf,
    json: async (...args: Cells) => JSON.parse((await golf(...args, '--json')).stdout),
    /** The message of a command that must be refused. */
    async refusal(...args: Cells) {
      const done = await run(args);
      expect(done.status, done.stdout).toBe(1);
      return done.stderr;
    },
  };
}

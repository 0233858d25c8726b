import { chmodSync, existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/run.js';
import { club, fixture } from '../support.js';

const TORREY = fixture('torrey-pines.txt');
const NOBODY = 65534;

async function torreyPines() {
  const stored = club();
  await stored.golf('import', TORREY);
  return stored;
}

/** Edits a database as the sqlite3 shell would, with foreign keys off. */
function edit(path: string, statements: string) {
  new Sqlite(path).exec(`pragma foreign_keys = off; ${statements}`).close();
}

test('a read-only folder is refused with the reason', async () => {
  const { path, refusal, json } = await torreyPines();
  // Permissions do not bind root.
  const isRoot = process.geteuid?.() === 0;
  chmodSync(dirname(path), 0o555);
  if (isRoot) process.seteuid?.(NOBODY);
  try {
    expect(await refusal('score', 'Mario', 1, 3)).toMatch(/folder must be writable/);
  } finally {
    if (isRoot) process.seteuid?.(0);
    chmodSync(dirname(path), 0o700);
  }
  expect((await json('scorecard', 'Mario')).rounds[0].strokes).toBe(70);
});

test.each([
  ['from a newer release', "insert into kysely_migration values ('9999-golf-future', '')", /Upgrade/],
  ["that is another program's", 'pragma application_id = 7', /not a golf database/],
])('a database %s is refused and left untouched', async (_, statements, message) => {
  const { path, refusal } = await torreyPines();
  edit(path, statements);
  const before = readFileSync(path);
  expect(await refusal('import', fixture('season/april-medal.csv'))).toMatch(message);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a file that is no database is refused and left untouched', async () => {
  const { path, refusal } = club();
  const text = readFileSync(TORREY, 'utf8');
  writeFileSync(path, text);
  expect(await refusal('import', TORREY)).toMatch(/is not a database/);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('a database that was cut short is called damaged', async () => {
  const { path, refusal } = await torreyPines();
  truncateSync(path, readFileSync(path).length / 2);
  for (const command of ['leaders', 'check']) expect(await refusal(command)).toMatch(/is damaged.*backup/s);
});

test('check finds a score whose bytes have changed', async () => {
  const { path, refusal } = await torreyPines();
  const bytes = readFileSync(path);
  // The byte before a hole's shots holds its strokes.
  bytes[bytes.indexOf('\x06bbfggh')] = 99;
  writeFileSync(path, bytes);
  expect(await refusal('check')).toMatch(/is damaged:\n.*hole_scores/);
});

test('check notices scores edited by hand, and --repair recomputes the totals', async () => {
  const { path, golf, json, refusal } = await torreyPines();
  edit(path, 'update hole_scores set strokes = 1, shots = null where hole = 1');
  expect(await refusal('check')).toMatch(/round 1: 3 cards.*run: golf check --repair/s);
  await golf('check', '--repair');
  await golf('check');
  expect((await json('players')).players.map(({ strokes }) => strokes)).toEqual([67, 66, 81]);
});

test('check notices holes that were edited by hand, though the total is the same', async () => {
  const { path, golf, refusal } = await torreyPines();
  const mario = "player_id = (select id from players where name = 'Mario')";
  edit(path, `update hole_scores set strokes = 9 - strokes, shots = null where hole in (1, 2) and ${mario}`);
  expect(await refusal('check')).toContain('round 1: 1 card');
  await golf('check', '--repair');
  await golf('check');
});

test.each([
  "delete from players where name = 'Mario'",
  "delete from entries where player_id = (select id from players where name = 'Mario')",
  'insert into hole_scores values (1, 1, 99, 4, null)',
])('check finds the reference broken by: %s', async (statement) => {
  const { path, refusal } = await torreyPines();
  edit(path, statement);
  expect(await refusal('check', '--repair')).toMatch(/has broken references/);
});

test('a backup holds what was committed, and nothing of a write in progress', async () => {
  const { path, golf, json } = await torreyPines();
  const copy = join(scratchFolder(), 'copy.db');
  const other = new Sqlite(path);
  other.exec('select * from players');
  // While another connection is open, this correction is only in the write-ahead log.
  await golf('score', 'Mario', 1, 3);
  other.exec('begin immediate; delete from hole_scores');
  await golf('backup', copy);
  other.close();
  await golf('check', '--db', copy);
  expect((await json('scorecard', 'Mario', '--db', copy)).rounds[0].strokes).toBe(69);
});

test('a backup never overwrites, and leaves nothing behind when it fails', async () => {
  const { refusal } = await torreyPines();
  const folder = scratchFolder();
  writeFileSync(join(folder, 'june.db'), 'kept');
  expect(await refusal('backup', join(folder, 'june.db'))).toMatch(/already exists/);
  expect(await refusal('backup', join(folder, 'missing', 'july.db'))).toMatch(/Cannot write/);
  expect([readdirSync(folder), readFileSync(join(folder, 'june.db'), 'utf8')]).toEqual([['june.db'], 'kept']);
});

test('a report creates no database', async () => {
  const { path, refusal } = club();
  expect(await refusal('leaders')).toMatch(/golf import/);
  expect(existsSync(path)).toBe(false);
});

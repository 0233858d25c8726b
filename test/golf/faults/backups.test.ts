import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Committee, CourseRepository, openDatabase } from '../../../src/golf/index.js';
import { scratchFile, scratchFolder } from '../../support/run.js';
import { club, fixture } from '../support.js';
import { served } from '../web/served.js';

const TORREY = fixture('torrey-pines.txt');

/** Mario has 70, with a 4 on the first. `copy` is a backup of that. */
async function torreyPines() {
  const stored = club();
  await stored.golf('import', TORREY, '--tournament', 'Open');
  const copy = join(scratchFolder(), 'copy.db');
  await stored.golf('backup', copy);
  return {
    ...stored,
    copy,
    folder: join(stored.path, '../golf-backups'),
    mario: async (path = stored.path) =>
      (await stored.json('scorecard', 'Mario', '--db', path)).rounds[0].strokes,
    backups: async (): Promise<string[]> => (await stored.json('backups')).backups.map(({ file }) => file),
  };
}

function setClock(time: string) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
  onTestFinished(() => void vi.useRealTimers());
}

function post(url: string, hole: number, result: number) {
  const body = JSON.stringify({
    tournament: 'Open',
    round: 1,
    player: 'Newcomer',
    hole,
    result: `${result}`,
  });
  return fetch(new URL('/api/scores', url), {
    method: 'POST',
    body,
    headers: { Authorization: 'Bearer phones' },
  });
}

test("a program that runs past midnight copies the state before each day's first change", async () => {
  const { path, mario, backups } = await torreyPines();
  const db = await openDatabase(path);
  onTestFinished(() => db.close());
  for (const [time, strokes] of [
    ['01T09:00', 5],
    ['01T23:59', 6],
    ['02T00:01', 7],
  ] as const) {
    setClock(`2040-06-${time}`);
    await new Committee(db).score('Mario', 1, strokes);
  }
  const files = await backups();
  expect(files.map((file) => basename(file))).toEqual([
    'golf-2040-06-02-000100.db',
    'golf-2040-06-01-090000.db',
  ]);
  expect([await mario(files[0]), await mario(files[1])]).toEqual([72, 70]);
  expect((await new CourseRepository(db).backups()).backups).toHaveLength(2);
});

test('a new database, a report, a dry run and a refusal make no copy', async () => {
  const { golf, refusal, folder } = await torreyPines();
  await golf('leaders');
  await golf('import', fixture('october-medal.csv'), '--dry-run');
  await refusal('score', 'Nobody', 1, 4);
  expect(existsSync(folder)).toBe(false);
});

test('the latest 14 stay, and for a year the first of each month and what a restore kept', async () => {
  const { golf, folder } = await torreyPines();
  const june = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, at) => `2040-06-${from + at}`);
  const named = (days: string[]) => days.map((day) => `golf-${day}-090000.db`);
  const staying = [
    ...named(['2039-07-03', '2040-05-02', '2040-06-10', ...june(17, 29), '2099-01-01']),
    'golf-2040-01-05-090000-before-restore.db',
    'golf-my-own.db',
  ];
  const going = named(['2039-05-01', '2039-07-04', '2040-05-30', ...june(11, 16)]);
  mkdirSync(folder);
  for (const name of [...staying, ...going]) writeFileSync(join(folder, name), '');
  setClock('2040-06-30T09:00');
  await golf('score', 'Mario', 1, 5);
  expect(readdirSync(folder).sort()).toEqual([...staying, ...named(['2040-06-30'])].sort());
});

test("a killed program's draft is removed by the next backup, and a running one's is not", async () => {
  const { golf } = await torreyPines();
  const folder = scratchFolder();
  const ended = spawnSync(process.execPath, ['--version']).pid;
  const staying = [`film.mp4.${ended}.part`, `july.db.${process.ppid}.part`];
  for (const name of [...staying, `may.db.${ended}.part`]) writeFileSync(join(folder, name), '');
  await golf('backup', join(folder, 'june.db'));
  expect(readdirSync(folder).sort()).toEqual([...staying, 'june.db']);
});

test('a restore asks first, keeps what it replaces, and gives out no ID twice', async () => {
  const { golf, json, refusal, run, copy, mario, backups } = await torreyPines();
  await golf('score', 'Mario', 1, 9);
  expect(await refusal('restore', copy)).toMatch(/copy\.db \(1 tournament.*--yes/s);
  expect((await run(['restore', copy], { isTTY: true, input: 'n\n' })).stderr).toMatch(
    /Nothing was restored/,
  );
  expect(await mario()).toBe(75);
  await golf('restore', copy, '--yes');
  expect([await mario(), await mario((await backups())[0])]).toEqual([70, 75]);
  await golf('score', 'Mario', 1, 5);
  expect((await json('history', '--all')).commands.map(({ id }) => id)).toEqual([1, 3, 4]);
  await refusal('undo', 2);
});

test('only a sound golf database of no newer release is restored', async () => {
  const { path, refusal, copy, mario, backups } = await torreyPines();
  const bytes = readFileSync(copy);
  const altered = (statement: string) => {
    const file = scratchFile('altered.db', bytes);
    new Sqlite(file).exec(statement).close();
    return file;
  };
  for (const [file, message] of [
    [TORREY, /not a backup of a golf database/],
    [scratchFile('empty.db', ''), /is empty/],
    [scratchFile('short.db', bytes.subarray(0, bytes.length / 2)), /is damaged\. Nothing/],
    [scratchFile('holed.db', Buffer.from(bytes).fill(7, bytes.length - 16_384)), /is damaged\. Nothing/],
    [altered('pragma application_id = 7'), /not a golf database/],
    [altered("insert into kysely_migration values ('9999-golf-future', '')"), /newer release/],
    [path, /the database itself/],
  ] as const) {
    expect(await refusal('restore', file, '--yes')).toMatch(message);
  }
  expect([await mario(), await backups()]).toEqual([70, []]);
  expect(await refusal('import', copy)).toMatch(/is a database.*golf restore/s);
});

test("an earlier release's backup, in smaller pages, is upgraded on the way and left as it was", async () => {
  const { golf, json } = await torreyPines();
  const old = join(scratchFolder(), 'old.db');
  new Sqlite(old).exec(readFileSync(fixture('release-2.sql'), 'utf8')).close();
  const bytes = readFileSync(old);
  await golf('restore', old, '--yes');
  await golf('check');
  expect(readFileSync(old).equals(bytes)).toBe(true);
  expect(await json('tournaments')).toEqual(await json('tournaments', '--db', old));
});

test.each([
  ['cut short', (path: string) => truncateSync(path, 5000)],
  ['overwritten', (path: string) => writeFileSync(path, 'Dear Sir')],
  ['holed', (path: string) => writeFileSync(path, readFileSync(path).fill(7, 100_000))],
])('a database that was %s is restored over, and kept as it was', async (_, spoil) => {
  const { path, golf, copy, mario, backups } = await torreyPines();
  spoil(path);
  const bytes = readFileSync(path);
  await golf('restore', copy, '--yes');
  await golf('check');
  expect(await mario()).toBe(70);
  expect((await backups()).map((file) => readFileSync(file).equals(bytes))).toEqual([true]);
});

test('a restore waits for a writer, and keeps what that wrote', async () => {
  const { path, copy, json } = await torreyPines();
  const other = new Sqlite(path).exec("begin immediate; update tournaments set name = 'Late'");
  const db = await openDatabase(path, { onNote: () => void other.exec('commit').close() });
  onTestFinished(() => db.close());
  const { kept } = await new Committee(db).restore(copy);
  expect((await new CourseRepository(db).tournaments()).tournaments[0]?.name).toBe('Open');
  expect((await json('tournaments', '--db', String(kept))).tournaments[0].name).toBe('Late');
});

test('every score that a phone was told of is in the restored database or the kept one, and in the file alone', async () => {
  const { path, golf, json, backups } = await torreyPines();
  await golf('entry', 'Newcomer', '--add');
  const [copy = '', alone = ''] = ['entered.db', 'alone.db'].map((name) => join(path, '..', name));
  await golf('backup', copy);
  const { url, hangUp } = await served(path, { token: 'phones' });
  let restoring: Promise<unknown> | undefined;
  for (let hole = 1; hole <= 17; hole++) {
    if (hole === 3) restoring = golf('restore', copy, '--yes');
    if (hole === 17) await restoring;
    expect((await post(url, hole, 4)).status).toBe(200);
  }
  // With another program's connection open, SQLite does not empty the log by itself.
  const other = new Sqlite(path).exec('select * from players');
  await hangUp();
  copyFileSync(path, alone);
  other.close();
  const holesIn = async (file: string) =>
    (
      await json('sql', "select hole from hole_results where player = 'Newcomer' order by 1", '--db', file)
    ).map(({ hole }) => hole);
  const kept = (await backups()).find((file) => file.includes('before-restore')) ?? '';
  expect([...(await holesIn(kept)), ...(await holesIn(alone))]).toEqual(
    Array.from({ length: 17 }, (_, at) => at + 1),
  );
});

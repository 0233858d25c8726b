import { existsSync, readFileSync } from 'node:fs';
import { Readable, Writable } from 'node:stream';
import { expect, test } from 'vitest';
import { defineGolf } from '../../../src/golf/cli/program.js';
import { run } from '../../../src/terminal/program.js';
import { club, fixture } from '../support.js';

async function withTorreyPines() {
  const made = club();
  await made.golf('import', fixture('torrey-pines.txt'));
  return made;
}

test('rows print as a table, as JSON and as CSV', async () => {
  const { golf, json } = await withTorreyPines();
  const query = 'select player, to_par from gross_leaderboard where position < 3 order by position;';
  expect((await golf('sql', query)).stdout).toBe('player  to_par\nPeach       -4\nMario       -2\n');
  expect((await golf('sql', query, '--csv')).stdout).toBe('player,to_par\nPeach,-4\nMario,-2\n');
  expect(await json('sql', query)).toEqual([
    { player: 'Peach', to_par: -4 },
    { player: 'Mario', to_par: -2 },
  ]);
});

test('no rows are an empty list, or a header alone', async () => {
  const { golf, json } = await withTorreyPines();
  const query = 'select player from round_results where 0';
  expect(await json('sql', query)).toEqual([]);
  expect((await golf('sql', query, '--csv')).stdout).toBe('player\n');
});

test('JSON loses no column of a repeated name, no digit and no byte', async () => {
  const { json } = await withTorreyPines();
  expect(await json('sql', "select 1.5 as a, null as a, 9007199254740993 as big, x'00ff' as blob")).toEqual([
    { a: 1.5, 'a:2': null, big: '9007199254740993', blob: '00ff' },
  ]);
});

test('pragmas that only report are run, and so is text that merely looks like one', async () => {
  const { json } = await withTorreyPines();
  expect(await json('sql', 'PRAGMA journal_mode;')).toEqual([{ journal_mode: 'wal' }]);
  expect(await json('sql', 'pragma user_version')).toEqual([{ user_version: 0 }]);
  expect(await json('sql', 'pragma main.table_info(courses)')).toHaveLength(3);
  expect(await json('sql', "pragma table_info = 'courses'")).toHaveLength(3);
  expect(await json('sql', "select 'pragma x = 1' as text")).toEqual([{ text: 'pragma x = 1' }]);
});

test('anything else is refused, and changes nothing', async () => {
  const { refusal, path } = await withTorreyPines();
  const [before, copy] = [readFileSync(path), `${path}.copy`];
  for (const query of [
    'delete from hole_scores',
    'delete from hole_scores returning *',
    'with one as (select 1) update players set name = key',
    'create temp table scratch (a)',
    'select 1; select 2',
    'begin',
    `attach '${copy}' as other`,
    `vacuum into '${copy}'`,
    'pragma user_version = 7',
    'pragma user_version(7)',
    'pragma journal_mode(delete)',
    'pragma busy_timeout(1)',
    "pragma 'locking_mode' = exclusive",
    '/* why */ PRAGMA -- not\n main."secure_delete" (1)',
    'explain pragma busy_timeout = 1',
    'pragma wal_checkpoint',
    'pragma optimize',
    'select ?',
    'select * from nowhere',
    '',
  ]) {
    expect(await refusal('sql', query), query).toContain('one statement that only reads');
  }
  expect([readFileSync(path).equals(before), existsSync(copy)]).toEqual([true, false]);
});

test('a query that fails after its first row is refused in words', async () => {
  const { refusal } = await withTorreyPines();
  expect(await refusal('sql', "select json(column1) from (values ('1'), ('{'))")).toContain('malformed JSON');
});

test('output that stops early gives its own error, and the database is closed', async () => {
  const { path } = await withTorreyPines();
  const endless = 'with recursive n (i) as (select 1 union all select i + 1 from n) select i from n';
  const stdout = new Writable({
    write() {
      throw new Error('The reader has gone.');
    },
  });
  const streams = { stdin: Readable.from([]), stdout, stderr: stdout, env: { GOLF_DB: path } };
  await expect(run(defineGolf, ['sql', endless, '--csv'], streams)).rejects.toThrow('The reader has gone.');
  expect(existsSync(`${path}-wal`)).toBe(false);
});

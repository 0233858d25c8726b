import { existsSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Committee } from '../../../src/golf/index.js';
import { club, csvFile, databaseWith } from '../support.js';
import { served } from './served.js';
import { MEDAL, TOKEN } from './support.js';

async function medal() {
  const commands = club();
  await commands.golf('import', csvFile(MEDAL));
  return commands;
}

const scoring = async (url: string, token: string) =>
  (await fetch(new URL('/api/scoring/field', url), { headers: { Authorization: `Bearer ${token}` } })).status;

test('the keys last, in a file that only its owner reads', async () => {
  const { json, path, refusal } = await medal();
  const first = await json('keys');
  expect(await json('keys')).toEqual(first);
  expect(statSync(`${path}.keys`).mode & 0o777).toBe(0o600);
  expect(await refusal('keys', '--new', 'both')).toContain('is not a key');
});

test('two that are replaced at once are both new, even after a kill left a draft', async () => {
  const { json, path } = await medal();
  const first = await json('keys');
  writeFileSync(`${path}.keys.lock`, '{');
  utimesSync(`${path}.keys.lock`, 0, 0);
  const [{ desk }, { scoring }] = await Promise.all([
    json('keys', '--new', 'desk'),
    json('keys', '--new', 'scoring'),
  ]);
  expect(await json('keys')).toEqual({ desk, scoring });
  expect([desk === first.desk, scoring === first.scoring, existsSync(`${path}.keys.lock`)]).toEqual([
    false,
    false,
    false,
  ]);
});

test.each(['', 'null', '{"desk":{"key":""},"scoring":{"key":""}}', '{"desk":{},"scoring":{}}'])(
  'a file of %j is damaged',
  async (text) => {
    const { path, refusal } = await medal();
    writeFileSync(`${path}.keys`, text);
    expect(await refusal('keys')).toContain('golf.db.keys is damaged. Delete it');
  },
);

test('a database in memory has keys of its own', async () => {
  const committee = new Committee(await databaseWith([csvFile(MEDAL)]));
  const [first, second] = [await committee.keys(), await committee.keys({ new: 'desk' })];
  expect([second.desk === first.desk, second.scoring === first.scoring]).toEqual([false, true]);
});

test('a running desk drops a replaced key and its cookies, and a stand-in ends the old one for good', async () => {
  const { json, path } = await medal();
  const first = await json('keys');
  const { url, interrupt } = await served(path, { token: TOKEN, deskKey: '' });
  const unlocked = await fetch(url, { redirect: 'manual' });
  const headers = { Cookie: unlocked.headers.get('Set-Cookie')?.split(';')[0] ?? '' };
  const desk = () => fetch(new URL('/desk', url), { headers });
  expect(new URL(url).searchParams.get('key')).toBe(first.desk);
  const page = await desk();
  expect([page.status, page.headers.get('Cache-Control')]).toEqual([200, 'no-store']);
  expect([await scoring(url, first.scoring), await scoring(url, TOKEN)]).toEqual([401, 200]);

  await json('keys', '--new', 'desk');
  expect([(await desk()).status, await scoring(url, TOKEN)]).toEqual([401, 200]);
  const second = await json('keys', '--new', 'scoring');
  expect([await scoring(url, TOKEN), await scoring(url, second.scoring)]).toEqual([401, 200]);

  await interrupt();
  const again = (await served(path)).url;
  const statuses = await Promise.all(
    [first.scoring, TOKEN, second.scoring].map((each) => scoring(again, each)),
  );
  expect(statuses).toEqual([401, 401, 200]);
});

test("the desk's key cannot be the scorers' token", async () => {
  const { json, run } = await medal();
  const { desk } = await json('keys');
  expect((await run(['serve', '--port', 0], { env: { GOLF_TOKEN: desk } })).stderr).toContain(
    "is the desk's key",
  );
});

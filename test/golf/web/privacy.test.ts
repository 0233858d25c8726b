import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../src/golf/index.js';
import { scratchFolder } from '../../support/run.js';
import { card, club, csvFile, sheet } from '../support.js';
import { siteOn, textOf } from './support.js';

const SECRETS = /Hidden Dunes|1999|Idle|Struck|4105321|4100876/i;

/** Ann has a casual 113, a 90 in the Wager, a 74 in the Open, and a 99 in its deleted round. */
async function clubWithSecrets() {
  const made = club();
  const load = (rows: (string | number)[][], ...flags: (string | number)[]) =>
    made.golf('import', csvFile(rows), ...flags);
  const members = [
    ['Ida Idle', 5],
    ['Jo Jigger', 4105321],
    ['Jo Jigger', 4100876],
  ];
  await load([['Name', 'Member ID'], ...members], '--as', 'members');
  await load(
    [
      ['Name', 'Date', 'Course', 'Score', 'Rating', 'Slope'],
      ['Ann', '1999-04-03', 'Hidden Dunes', 113, 72, 113],
    ],
    '--casual',
  );
  await load(
    [
      ['Name', 'Gross'],
      ['Ann', 90],
      ['Wes Wagerer', 91],
    ],
    '--tournament',
    'Wager',
  );
  await load(
    [
      ['Name', 'Gross'],
      ['Ann', 98],
      ['Sy Struck', 97],
    ],
    '--tournament',
    'Struck Cup',
  );
  await load(
    sheet([
      ['Ann', ...card({ 1: 2 })],
      ['Jo Jigger #4105321', ...card()],
    ]),
    '--tournament',
    'Open',
  );
  await load(
    [
      ['Name', 'Gross'],
      ['Ann', 99],
      ['Di Struck', 96],
    ],
    '--tournament',
    'Open',
    '--round',
    2,
  );
  await load(sheet([['Bo & Jo Jigger #4100876', ...card()]]), '--tournament', 'Pairs', '--play', 'foursomes');
  const site = scratchFolder();
  await made.golf('publish', site);
  await made.golf('delete', '--tournament', 'Struck Cup', '--yes');
  await made.golf('delete', '--tournament', 'Open', '--round', 2, '--yes');
  return { ...made, site };
}

const filesIn = (site: string) =>
  readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(css|js|svg)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));
const everythingIn = (site: string) =>
  filesIn(site)
    .map((file) => `${file.slice(site.length)} ${readFileSync(file, 'utf8')}`)
    .join();

test('a folder that is published again holds tournament golf alone, and with --only just one', async () => {
  const { golf, site } = await clubWithSecrets();
  const ann = () =>
    textOf(readFileSync(filesIn(site).find((file) => /players.ann/.test(file)) ?? '', 'utf8'));
  await golf('publish', site);
  expect(everythingIn(site)).toContain('Jo Jigger #876');
  expect(everythingIn(site)).not.toMatch(SECRETS);
  expect(ann()).toMatch(/2 tournaments 2 rounds.*Average 82\.0/);

  await golf('publish', site, '--tournament', 'Open', '--only');
  expect(everythingIn(site)).not.toMatch(/wager|pairs|#876/i);
  expect(ann()).toMatch(/1 tournament 1 round.*Average 74\.0/);
});

test('counting through the served players finds only those who are in a tournament', async () => {
  const db = await openDatabase((await clubWithSecrets()).path);
  onTestFinished(() => db.close());
  const { get, page } = siteOn(db);
  const players = Array.from({ length: 10 }, (_, at) => `/players/${at + 1}.html`);
  const statuses = await Promise.all(players.map(async (path) => (await get(path)).status));
  expect(statuses.filter((status) => status === 200)).toHaveLength(5);
  expect(await page('/players/3.html')).toBe(await page('/players/99.html'));
  const json = [
    'leaders',
    'leaders?tournament=nothing',
    'scoring/field',
    'scoring/field?tournament=Open&q=i',
  ];
  for (const path of [
    ...players,
    '/',
    '/names',
    '/season',
    '/tournaments',
    ...json.map((each) => `/api/${each}`),
  ])
    expect(await page(path), path).not.toMatch(SECRETS);
});

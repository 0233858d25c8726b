import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/run.js';
import { card, csvFile, STROKE_INDEXES, sheet } from '../support.js';
import { MARKUP, rowsOf, siteOnFile, textOf } from './support.js';

/** Gross 71, 74 and 80, and net 69, 68 and 70. Ann has a two on the 3rd. */
const PLAYERS = [
  ['Ann', 2, 'A', ...card({ 3: -1 })],
  ['Bo', 6, 'A', ...card({ 1: 1, 2: 1 })],
  ['Cy', 10, 'B', ...card({ 1: 6, 2: 2 })],
];
const COLUMNS = ['Handicap', 'Division'];

async function saturday(players = PLAYERS, strokeIndexes = STROKE_INDEXES) {
  const site = await siteOnFile(sheet(players, { columns: COLUMNS, strokeIndexes }));
  await site.golf('rules', '--format', 'net');
  return site;
}

describe('a contest', () => {
  test('is linked once there is more than a leaderboard, and shows its prizes', async () => {
    const { golf, page, follow } = await saturday();
    expect(await page()).not.toContain('Contests');

    await golf('contest', 'Main', '--fee', 5);
    expect(rowsOf(await page())[1]).toBe('1 Bo 6 −4 74 68 15.00');

    await golf('contest', 'Main', '--by-division');
    await golf('contest', 'Twos', '--add', '--kind', 'twos', '--fee', 2);
    expect(textOf(await follow('Contests'))).toMatch(
      /Division A .* Bo .* 10\.00 .* Division B .* Cy .* 5\.00/,
    );
    expect(rowsOf(await follow('Contests', 'Twos'))).toEqual([
      'Pos Player Twos Holes Prize',
      '1 Ann 1 3 6.00',
    ]);
  });

  test('played in each round has a page for each', async () => {
    const { golf, follow, get } = await saturday();
    await golf('contest', 'Daily', '--add', '--each-round', '--format', 'gross', '--added', 9);
    await golf('round', 2);
    await golf('card', 'Cy', '--round', 2, ...card());
    expect(rowsOf(await follow('Contests', 'Daily', 'R1'))[1]).toBe('1 Ann −1 71 9.00');
    const latest = textOf(await follow('Contests', 'Daily'));
    expect(latest).toMatch(/Still out: Ann and Bo/);
    expect(latest).not.toMatch(/Prize/);
    for (const path of ['daily-1/round-3/index.html', 'daily-2/index.html', 'daily-1/teams.html']) {
      expect((await get(`/tournaments/medal-1/contests/${path}`)).status, path).toBe(404);
    }
  });

  test('takes its turn on the big screen, and says why if it cannot be ranked', async () => {
    const { golf, page, follow } = await saturday(PLAYERS, []);
    await golf('contest', 'Points', '--add', '--format', 'stableford');
    await golf('contest', 'Pin', '--add', '--kind', 'named', '--added', 4, '--winner', 'Cy');
    expect(textOf(await follow('Contests', 'Points'))).toMatch(/stroke index/);
    expect(textOf(await page('/screen'))).toMatch(/Final result .* Page 1 of 3/);
    expect(textOf(await page('/screen-2'))).toMatch(/Points .* stroke index/);
    expect(rowsOf(await page('/screen-3'))).toEqual(['Player Prize', 'Cy 4.00']);
  });

  test('is published under a plain name, drawn again when it changes, and dropped when it goes', async () => {
    const { golf } = await saturday();
    const [site, name] = [join(scratchFolder(), 'site'), `../${MARKUP}`];
    async function published() {
      await golf('publish', site);
      const files = readdirSync(site, { recursive: true, encoding: 'utf8' });
      const paths = files.filter((path) => /contests.[a-z0-9-]+-1.index\.html$/.test(path));
      return paths.map((path) => readFileSync(join(site, path), 'utf8')).join();
    }
    await golf('contest', name, '--add', '--kind', 'twos', '--fee', 1);
    const first = await published();
    expect(first).not.toContain('<img');
    expect(textOf(first)).toContain(name);
    expect(rowsOf(first)[1]).toBe('1 Ann 1 3 3.00');
    await golf('entry', 'Bo', '--out', name);
    expect(rowsOf(await published())[1]).toBe('1 Ann 1 3 2.00');
    await golf('contest', name, '--remove');
    expect(await published()).toBe('');
  });
});

describe('a scorecard', () => {
  test('of bogey marks each hole won, halved or lost', async () => {
    const { golf, follow } = await saturday();
    await golf('rules', '--format', 'bogey');
    // Bo loses the first two holes, and wins the six where he has a stroke.
    const html = await follow('Bo');
    expect(rowsOf(html)).toContain('Result − − 0 + + 0 + 0 0 +1');
    expect(html).toMatch(/ending at: Bo 4 up/);
    expect((await golf('scorecard', 'Bo')).stdout).toMatch(/net 68, 4 up/);
  });

  test('of quota has gross points and the quota, and so no strokes on any hole', async () => {
    const { golf, follow } = await saturday();
    await golf('rules', '--format', 'quota');
    const html = await follow('Ann');
    expect(rowsOf(html)).toContain('Points 2 2 4 2 2 2 2 2 2 20');
    expect(textOf(html)).toContain('38 points, quota 34 (+4)');
    expect(rowsOf(html).filter((row) => /^(Hcp|Net)/.test(row))).toEqual([]);
  });

  test.each([
    ['gross', '+6'],
    ['net', '−4'],
  ])('of %s play says what a maximum score took off', async (format, score) => {
    const { golf, follow } = await saturday();
    await golf('rules', '--format', format, '--max-score', 'double-par');
    const html = await follow('Cy');
    expect(textOf(html)).toContain('counts 8 for the 10 on hole 1, so the card counts 78');
    expect(html).toContain(`ending at: Cy ${score}`);
  });
});

test('a board that waits for a handicap says so, on the big screen too', async () => {
  const { golf, page } = await saturday();
  await golf('import', csvFile(sheet([['Di', ...card()]])), '--tournament', 'medal', '--round', 1);
  expect(textOf(await page())).toMatch(/Waiting for a handicap .* no result for: Di/);
  expect(textOf(await page('/screen'))).toContain('Waiting for a handicap: Di.');
});

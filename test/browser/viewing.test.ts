import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { card, STROKE_INDEXES, sheet } from '../golf/support.js';
import { served } from '../golf/web/served.js';
import { BLANK } from '../golf/web/support.js';
import { scratchFolder } from '../support/run.js';
import { boardOn, open, tournamentDay } from './support.js';

test('the leaderboard says when the server is gone, and catches up when it is back', async () => {
  const day = await tournamentDay();
  const board = await open(day.url);
  const connection = () => board.locator('#connection').textContent();
  await expect.poll(connection).toBe('Live');
  await day.interrupt();
  await expect.poll(connection).toBe('Reconnecting');

  await day.golf('score', 'Bo', 18, 1);
  await served(day.path, { port: day.port });
  await expect.poll(() => boardOn(board)).toContain('1 Bo −3 F 69');
  expect(await connection()).toBe('Live');
});

test("an update keeps a search, and the keyboard's place", async () => {
  const day = await tournamentDay();
  const board = await open(day.url);
  await board.getByRole('link', { name: 'Bo', exact: true }).focus();
  await day.golf('score', 'Bo', 18, 1);
  await expect.poll(() => boardOn(board)).toContain('1 Bo −3 F 69');
  expect(await board.locator(':focus').textContent()).toBe('Bo');

  await board.getByRole('searchbox').pressSequentially('an');
  await day.golf('score', 'Bo', 18, 4);
  await expect.poll(() => boardOn(board)).toEqual(['1 Ann −2 F 70']);
  expect(await board.locator(':focus').inputValue()).toBe('an');
});

test('the search works without JavaScript', async () => {
  const board = await open((await tournamentDay()).url, { javaScriptEnabled: false });
  await board.getByRole('searchbox').fill('bo');
  await board.keyboard.press('Enter');
  await expect.poll(() => boardOn(board)).toEqual(['2 Bo E 17 68']);
});

test('the big screen turns its pages by itself and by the arrow keys', async () => {
  const day = await tournamentDay(sheet([...'ABCDEFGHIJK'].map((name, at) => [name, ...card({ 1: at })])));
  const screen = await open('about:blank', { viewport: { width: 1920, height: 1080 } });
  await screen.clock.install();
  await screen.goto(`${day.url}screen`);
  await screen.clock.runFor(10_000);
  await expect.poll(() => boardOn(screen)).toEqual(['11 K +10 82']);
  await screen.getByRole('button', { name: 'Pause' }).click();
  await screen.keyboard.press('ArrowRight');
  await expect.poll(() => boardOn(screen)).toHaveLength(10);
});

test('the big screen stays paused through an update that reshapes it, and through a reload', async () => {
  const day = await tournamentDay(sheet([...'ABCDEFGHIJK'].map((name) => [name, ...card()])));
  const screen = await open(`${day.url}screen`, { viewport: { width: 1280, height: 720 } });
  const button = () => screen.getByRole('button').innerText();
  await screen.getByRole('button', { name: 'Pause' }).click();
  await day.golf('rules', '--format', 'modified-stableford');
  await day.golf('score', 'A', 1, 1);
  await day.golf('score', 'A', 2, 'X');
  await screen.getByText('* Not a whole score').waitFor();
  expect(await button()).toBe('Resume');
  await screen.reload();
  await expect.poll(button).toBe('Resume');
  await screen.getByRole('button').click();
  expect(await button()).toBe('Pause');
});

test('eight windows of one browser all stay live, whichever are closed', async () => {
  const day = await tournamentDay();
  const windows = [await open(day.url)];
  while (windows.length < 8) {
    const next = await windows[0].context().newPage();
    await next.goto(day.url);
    windows.push(next);
  }
  await day.golf('score', 'Bo', 18, 1);
  for (const board of windows) await expect.poll(() => boardOn(board)).toContain('1 Bo −3 F 69');

  for (const board of windows.splice(1)) await board.close();
  await day.golf('score', 'Bo', 18, 4);
  await expect.poll(() => boardOn(windows[0])).toContain('2 Bo E F 72');
});

/** The words that a page splits over two lines. */
const brokenWords = (page: Page) =>
  page.locator('main bdi').evaluateAll((names) =>
    names.flatMap(({ firstChild, textContent }) =>
      [...textContent.matchAll(/\w+/g)]
        .filter(({ 0: word, index }) => {
          const range = document.createRange();
          range.setStart(firstChild, index);
          range.setEnd(firstChild, index + word.length);
          return range.getClientRects().length > 1;
        })
        .map(([word]) => word),
    ),
  );

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
/** What the margins leave of A4. */
const PAPER = { width: 688, height: 1017 };

test("a small phone keeps a long name's words whole, and has room for each hole's rank", async () => {
  const rows = ['Venkatanarasimha Rajuvaripeta', 'Di Fotheringay'].flatMap((name) =>
    [1, 2, 3, 4].map((round) => [name, round, 'Wolverhampton', ...card(round > 3 ? { 1: 9, 18: '' } : {})]),
  );
  const day = await tournamentDay(sheet(rows, { columns: ['Round', 'Team'] }));
  await day.golf('rules', '--team-best', 1);
  const phone = await open(day.url, SMALL_PHONE);
  for (const path of ['', 'teams', 'course']) {
    await phone.goto(day.url + path);
    expect(await brokenWords(phone), path).toEqual([]);
    expect(await phone.evaluate('document.documentElement.scrollWidth'), path).toBe(320);
  }
  expect(await phone.getByRole('columnheader').nth(3).innerText()).toBe('Rank');
  expect(await phone.locator('tbody td:visible').nth(3).innerText()).toBe('1');
});

test("a league's week names the team that rests, and its winners stand out on paper", async () => {
  const teams = { 'Bo Featherstonehaugh': 'Wolverhampton', Cy: 'Larks', Di: 'Owls' };
  const rows = Object.entries(teams).map((player) => [...player, ...BLANK]);
  const day = await tournamentDay(sheet(rows, { columns: ['Team'] }));
  await day.golf('draw', '--round-robin');
  const page = await open(day.url, SMALL_PHONE);
  const rested = [];
  for (const week of [1, 2, 3]) {
    await page.goto(`${day.url}matches-${week}.html`);
    const playing = await page.locator('.fixture bdi').allInnerTexts();
    const [resting] = Object.values(teams).filter((team) => !playing.includes(team));
    expect(await page.getByText('No match').innerText()).toBe(`No match this week: ${resting}.`);
    expect(await brokenWords(page)).toEqual([]);
    rested.push(resting);
  }
  expect(rested.toSorted()).toEqual(['Larks', 'Owls', 'Wolverhampton']);

  const winner = await page.locator('td.side bdi').first().innerText();
  await day.golf('match', 1, '--round', 3, '--winner', winner, '--by', '3&2');
  await page.locator('.won').waitFor();
  await page.emulateMedia({ media: 'print' });
  const inks = await page
    .locator('td.side')
    .evaluateAll((sides) =>
      sides.map((side) => getComputedStyle(side)).map((s) => `${s.color} ${s.fontWeight}`),
    );
  expect(inks).toEqual(['rgb(21, 33, 27) 600', 'rgb(21, 33, 27) 400']);
  await page.goto(`${day.url}screen`);
  expect(await page.locator('footer').innerText()).toContain('No match this week');
});

test("a knockout's big screen shows the bracket, by halves until the quarter-finals", async () => {
  const names = ['A Featherstonehaugh', ...'BCDEFGHI'];
  const day = await tournamentDay(sheet(names.map((name) => [name, ...BLANK])));
  await day.golf('draw', '--knockout');
  const screen = await open(`${day.url}screen-3.html`, { viewport: { width: 1280, height: 720 } });
  const labels = async () =>
    (await screen.locator('.bracket small').allInnerTexts()).map((text) => text.split(' ')[0]).join(' ');
  expect(await labels()).toBe('R16-1 R16-2 R16-3 R16-4 QF1 QF2 SF1');
  await screen.keyboard.press('ArrowRight');
  await expect.poll(labels).toBe('R16-5 R16-6 R16-7 R16-8 QF3 QF4 SF2');

  // The higher seed wins each tie.
  const stages = [
    { 'R16-2': 'H' },
    { QF1: names[0], QF2: 'D', QF3: 'B', QF4: 'C' },
    { SF1: names[0], SF2: 'B' },
  ];
  for (const winners of stages) {
    for (const [label, name] of Object.entries(winners))
      await day.golf('match', label, '--winner', name, '--by', '1 up');
    await day.golf('draw', '--knockout');
  }
  await day.golf('match', 'Final', '--winner', 'B', '--by', '1 up');
  await screen.goto(`${day.url}screen-2.html`);
  expect(await screen.locator('header h2').innerText()).toBe('Winner: B');
  expect(await labels()).toBe('QF1 QF2 QF3 QF4 SF1 SF2 Final');
  expect(await screen.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);

  await screen.goto(`${day.url}bracket`);
  await screen.setViewportSize(PAPER);
  await screen.emulateMedia({ media: 'print' });
  expect(await brokenWords(screen)).toEqual([]);
});

test('no page is wider than a phone, even with the longest name', async () => {
  const name = 'W'.repeat(200);
  const columns = ['Round', 'Handicap', 'Division', 'Team'];
  const rounds = [1, 2, 3, 4].map((round) => [name, round, 10, name, name, ...card({ 1: 12 })]);
  const day = await tournamentDay(sheet(rounds, { columns, strokeIndexes: STROKE_INDEXES }));
  await day.golf('rules', '--format', 'net', '--team-best', 1);
  const phone = await day.scorerFor(name);
  for (const path of [
    'score',
    '',
    'screen',
    'teams',
    'course',
    'tournaments',
    'season',
    'cards/1',
    'players/1',
  ]) {
    expect((await phone.goto(day.url + path))?.status()).toBe(200);
    expect(await phone.evaluate('document.documentElement.scrollWidth'), path).toBe(360);
  }
});

test('a published site is styled, searched and followed as plain files', async () => {
  const site = scratchFolder();
  await (await tournamentDay()).golf('publish', site);
  const page = await open(pathToFileURL(join(site, 'index.html')).href);
  expect(await page.evaluate('getComputedStyle(document.body).margin')).toBe('0px');
  await page.getByRole('searchbox').fill('BO');
  expect(await boardOn(page)).toEqual(['2 Bo E 17 68']);
  await page.getByRole('link', { name: 'Bo', exact: true }).click();
  await expect.poll(() => page.title()).toBe('Bo · medal');
});

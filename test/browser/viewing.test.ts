import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { card, STROKE_INDEXES, sheet } from '../golf/support.js';
import { served } from '../golf/web/served.js';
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
  const screen = await open(`${day.url}screen`, { viewport: { width: 1920, height: 1080 } });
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

test('a phone breaks a long name only between its words', async () => {
  const name = 'Venkatanarasimha Rajuvaripeta';
  const rows = [1, 2, 3, 4].map((round) => [
    name,
    round,
    'Wolverhampton',
    ...card(round > 3 ? { 18: '' } : {}),
  ]);
  const day = await tournamentDay(sheet(rows, { columns: ['Round', 'Team'] }));
  await day.golf('rules', '--team-best', 1);
  for (const path of ['', 'teams']) {
    const phone = await open(day.url + path);
    const linesOfFirstWord = await phone.locator('tbody .name bdi').evaluateAll((names) =>
      names.map(({ firstChild, textContent }) => {
        const word = document.createRange();
        word.setStart(firstChild, 0);
        word.setEnd(firstChild, textContent.split(' ')[0].length);
        return word.getClientRects().length;
      }),
    );
    expect(new Set(linesOfFirstWord), path).toEqual(new Set([1]));
  }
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

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { csvFile, PARS, sheet } from '../golf/support.js';
import { BLANK, MARKUP, TOKEN } from '../golf/web/support.js';
import { boardOn, open, pickGroup, press, statusOf, tap, tournamentDay } from './support.js';

const FOUR_BALL = sheet(['Ann', 'Bo', 'Cy', 'Di'].map((name) => [name, ...BLANK]));

const NEWER_METHODS = [
  ...['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with'].map(
    (name) => `Array.prototype.${name}`,
  ),
  ...['AbortSignal.timeout', 'AbortSignal.any', 'Object.hasOwn', 'Object.groupBy', 'Map.groupBy'],
  ...[
    'Promise.withResolvers',
    'String.prototype.at',
    'Crypto.prototype.randomUUID',
    'window.structuredClone',
  ],
];

/** The pixels between a player's pad and the bar with Next hole. */
async function roomUnder(phone: Page, name: string) {
  await phone.evaluate('scrollTo(0, 0)');
  const pad = await phone.getByRole('region', { name }).boundingBox();
  const dock = await phone.locator('.dock').boundingBox();
  return Number(dock?.y) - Number(pad?.y) - Number(pad?.height);
}

test('a score entered on a phone appears on the leaderboard, in place', async () => {
  const day = await tournamentDay();
  const board = await open(day.url);
  let loads = 0;
  board.on('load', () => loads++);
  const phone = await day.scorerFor('Bo');
  expect(phone.url()).not.toContain(TOKEN);

  await tap(phone, 'Bo', 'Birdie');
  await expect.poll(() => boardOn(board)).toContain('2 Bo −1 F 71');
  expect(loads).toBe(0);
});

test('a hole goes in shot by shot, as any number, or as a pick-up, and can be cleared', async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Cy');
  await tap(phone, 'Cy', 'More', 'Shot by shot', 'Rough', 'Bunker', 'Undo', 'Green');
  await phone.reload();
  await tap(phone, 'Cy', 'Holed');
  await phone.getByRole('button', { name: 'Next hole' }).click();
  await tap(phone, 'Cy', 'More', '12', 'More', 'One more', 'Picked up');
  await phone.getByText('3 after 2, 1 picked up').waitFor();
  await tap(phone, 'Cy', 'More', 'Clear');
  await expect
    .poll(day.scoresFromPhones)
    .toEqual(['Cy 1: rgh', 'Cy 2: 12', 'Cy 2: 13', 'Cy 2: X', 'Cy 2: null']);
});

test('scores entered without signal wait, and are stored in order when it is back', async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Cy');
  await phone.context().setOffline(true);
  await tap(phone, 'Cy', 'Bogey', 'Par');
  await phone.getByRole('button', { name: 'Next hole' }).click();
  await tap(phone, 'Cy', 'Birdie');
  await expect.poll(() => statusOf(phone)).toBe('3 waiting, offline');
  expect(await phone.getByRole('region', { name: 'Cy' }).getByRole('status').textContent()).toBe('Waiting');
  expect(await day.scoresFromPhones()).toEqual([]);

  await phone.context().setOffline(false);
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await day.scoresFromPhones()).toEqual(['Cy 1: 5', 'Cy 1: 4', 'Cy 2: 4']);
});

test('a scorer can move to another tournament and round', async () => {
  const day = await tournamentDay();
  await day.golf('import', csvFile(sheet([['Di', ...BLANK]]), 'cup.csv'), '--date', '2020-05-01');
  await day.golf('round', 2, '--tournament', 'cup');
  const phone = await day.scorerFor('Bo');
  await press(phone, 'Change group');
  await phone.getByRole('combobox', { name: 'Tournament' }).selectOption('cup');
  await phone.getByRole('checkbox', { name: 'Di' }).check();
  await phone.getByRole('combobox', { name: 'Round' }).selectOption('2');
  await press(phone, 'Start scoring for 1');
  await tap(phone, 'Di', 'Birdie');
  await expect
    .poll(async () => (await day.json('leaders', '--tournament', 'cup', '--round', 2)).players)
    .toMatchObject([{ name: 'Di', strokes: 3 }]);
});

test("each player's buttons follow the par of their own tee", async () => {
  const day = await tournamentDay();
  await day.golf('round', 1, '--tee', 'Red', '--pars', [5, ...PARS.slice(1)].join());
  await day.golf('entry', 'Di', '--add', '--tee', 'Red');
  const phone = await day.scorerFor('Cy', 'Di');
  await phone.getByRole('region', { name: 'Di' }).getByText('Red · Par 5').waitFor();
  await tap(phone, 'Cy', 'Par');
  await tap(phone, 'Di', 'Par');
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 1: 4', 'Di 1: 5']);
});

test('a back nine is scored as holes 10 to 18', async () => {
  const day = await tournamentDay([
    ['Name', 10, 11, 12, 13, 14, 15, 16, 17, 18],
    ['Par', ...PARS.slice(9)],
    ['Cy', 4, ...BLANK.slice(10)],
  ]);
  const phone = await day.scorerFor('Cy');
  await phone.getByRole('heading', { name: 'Hole 11 Par 3' }).waitFor();
  await tap(phone, 'Cy', 'Birdie');
  await press(phone, 'Hole 18');
  await tap(phone, 'Cy', 'Bogey');
  await press(phone, 'Next hole: 10');
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 2: 2', 'Cy 9: 5']);
  await phone.getByText('11 after 3').waitFor();
});

test('a round whose pars are unknown is scored in plain numbers', async () => {
  const day = await tournamentDay(FOUR_BALL.filter(([label]) => label !== 'Par'));
  const phone = await day.scorerFor('Cy');
  expect(await phone.locator('main').innerText()).not.toMatch(/Par|Birdie/);
  await tap(phone, 'Cy', '5');
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 1: 5']);
});

test('a card that holds only a total is shown, and takes no holes', async () => {
  const day = await tournamentDay();
  await day.golf('card', 'Cy', '--total', 84);
  const pad = (await day.scorerFor('Bo', 'Cy')).getByRole('region', { name: 'Cy' });
  expect(await pad.innerText()).toContain('a total of 84');
  expect(await pad.getByRole('button').count()).toBe(0);
});

test('a name that holds markup is text to the scorer, on the board and on the card', async () => {
  const day = await tournamentDay(sheet([[MARKUP, ...BLANK]]));
  const board = await open(day.url);
  const phone = await day.scorerFor(MARKUP);
  await tap(phone, MARKUP, 'Par');
  await expect.poll(() => boardOn(board)).toEqual([`1 ${MARKUP} E 1 4`]);
  expect([await phone.locator('img').count(), await board.locator('img').count()]).toEqual([0, 0]);

  await board.getByRole('link', { name: MARKUP }).click();
  await expect.poll(() => board.locator('h1').textContent()).toBe(MARKUP);
});

test('shot by shot is a choice for each player', async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Bo', 'Cy');
  await tap(phone, 'Cy', 'More', 'Shot by shot', 'Green', 'Green', 'Holed');
  await tap(phone, 'Bo', 'Par');
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 18: ggh', 'Bo 18: 4']);
});

test('shots that were never holed are not called saved, and the page leads back to them', async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Cy');
  await tap(phone, 'Cy', 'More', 'Shot by shot', 'Fairway', 'Green', 'Green');
  await press(phone, 'Next hole');
  await expect.poll(() => statusOf(phone)).toBe('1 not holed');

  await press(phone, 'Go to hole 1');
  await tap(phone, 'Cy', 'Holed');
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await day.scoresFromPhones()).toEqual(['Cy 1: fggh']);
});

test('undoing every shot clears a hole that they made up, and leaves a plain number', async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Cy');
  await tap(phone, 'Cy', 'Par', 'More', 'Shot by shot', 'Rough', 'Undo', 'Green', 'Holed', 'Undo');
  await expect.poll(() => statusOf(phone)).toBe('1 not holed');
  await tap(phone, 'Cy', 'Undo');
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 1: 4', 'Cy 1: gh', 'Cy 1: null']);
});

test('a double tap on a number under More scores one player', async () => {
  const day = await tournamentDay(FOUR_BALL);
  const phone = await day.scorerFor('Ann', 'Bo');
  await tap(phone, 'Ann', 'More');
  await phone.getByRole('button', { name: '9', exact: true }).dblclick({ delay: 60 });
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await day.scoresFromPhones()).toEqual(['Ann 1: 9']);
});

test('four players fit a small phone, with buttons for a thumb and captions that can be read', async () => {
  const phone = await (await tournamentDay(FOUR_BALL)).scorerFor('Ann', 'Bo', 'Cy', 'Di');
  expect(await roomUnder(phone, 'Di')).toBeGreaterThan(0);

  await tap(phone, 'Ann', 'More', 'Shot by shot', 'More');
  const least = (selector: string, measure: string) =>
    phone.evaluate(`Math.min(...[...document.querySelectorAll('${selector}')].map((each) => ${measure}))`);
  expect(await least('button', 'Math.min(each.offsetWidth, each.offsetHeight)')).toBeGreaterThanOrEqual(44);
  expect(await least('small', 'parseFloat(getComputedStyle(each).fontSize)')).toBeGreaterThanOrEqual(12);
});

test('scoring and the leaderboard need no method that the oldest browsers lack', async () => {
  const day = await tournamentDay();
  const [phone, board] = [await open('about:blank'), await open('about:blank')];
  for (const page of [phone, board])
    await page.addInitScript(NEWER_METHODS.map((name) => `delete ${name}`).join(';'));
  await board.goto(day.url);
  await phone.goto(`${day.url}score#token=${TOKEN}`);
  await pickGroup(phone, 'Bo');
  await tap(phone, 'Bo', 'Birdie');
  await expect.poll(() => boardOn(board)).toContain('2 Bo −1 F 71');
});

test('a double tap on Next hole moves one hole, and the page leads back to a hole left blank', async () => {
  const phone = await (await tournamentDay(FOUR_BALL)).scorerFor('Ann', 'Bo');
  await tap(phone, 'Ann', 'Par');
  await phone.getByRole('button', { name: 'Next hole' }).dblclick({ delay: 60 });
  expect(await phone.getByRole('heading', { level: 2 }).textContent()).toContain('Hole 2');
  await press(phone, 'Hole 1 has a blank');
  await tap(phone, 'Bo', 'Par');
  await press(phone, 'Next hole: 2');
  expect(await phone.getByText('blank').count()).toBe(0);
});

test('a Stableford shows strokes and points, and a player who withdraws has no buttons', async () => {
  const day = await tournamentDay(FOUR_BALL);
  await day.golf('round', 1, '--stroke-index', PARS.map((_, at) => at + 1).join());
  await day.golf('rules', '--format', 'stableford');
  await day.golf('entry', 'Ann', '--handicap', 20);
  const phone = await day.scorerFor('Ann', 'Bo');
  await day.golf('entry', 'Bo', '--status', 'withdrawn');
  await tap(phone, 'Ann', 'Bogey');
  const [ann, bo] = [phone.getByRole('region', { name: 'Ann' }), phone.getByRole('region', { name: 'Bo' })];
  // Off 20, a 5 on the hardest par 4 is a net birdie.
  await expect.poll(() => ann.innerText()).toContain('Gets 2 strokes · 5 after 1 · 3 points');
  await expect.poll(() => bo.innerText()).toContain('Bo has withdrawn.');
  expect(await bo.getByRole('button').count()).toBe(0);
});

test('a four-ball has partners together, all in view, and no result before its last score', async () => {
  // Ann wins the first nine holes.
  const nine = (over: number) => PARS.map((par, at) => (at < 9 ? par + over : ''));
  const rows = [
    ['Ann', 'four-ball', 1, 'A', ...nine(0)],
    ['Bo', 'four-ball', 1, 'B', ...nine(1)],
    ['Cy', 'four-ball', 1, 'A', ...nine(1)],
    ['Di', 'four-ball', 1, 'B', ...nine(1)],
  ];
  const day = await tournamentDay(sheet(rows, { columns: ['Play', 'Match', 'Team'] }));
  const phone = await day.scorerFor('Ann', 'Bo', 'Cy', 'Di');
  expect.soft(await phone.locator('.pad bdi').allInnerTexts()).toEqual(['Ann', 'Cy', 'Bo', 'Di']);
  for (const name of ['Ann', 'Cy', 'Bo']) await tap(phone, name, 'Par');
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  const match = () => phone.locator('.match-lines').innerText();
  await expect.poll(match).toContain('Waits for Di on hole 10');
  expect(await roomUnder(phone, 'Di')).toBeGreaterThan(0);
  await tap(phone, 'Di', 'Birdie');
  await expect.poll(match).toContain('Ann & Cy 8 up thru 10');
});

import Database from 'better-sqlite3';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { today } from '../../src/clock.js';
import { card, csvFile, sheet } from '../golf/support.js';
import { BLANK, TOKEN } from '../golf/web/support.js';
import { boardOn, open, pickGroup, press, statusOf, tap, tournamentDay } from './support.js';

const FINISHED = sheet([
  ['Ann', ...card({ 1: -1 })],
  ['Bo', ...card()],
  ['Cy', ...card({ 1: 3 })],
]);

const sleepFor = (phone: Page, days: number) => phone.clock.setFixedTime(Date.now() + days * 86_400_000);
const offered = (phone: Page, name = 'Round') => phone.getByRole('combobox', { name }).inputValue();
const ticked = (phone: Page) => phone.locator('li:has(:checked)').allInnerTexts();

test('a tab left open overnight asks for the round, and scores the second', async () => {
  const day = await tournamentDay(FINISHED);
  const phone = await day.scorerFor('Bo');
  await day.golf('round', 1, '--close');
  await day.golf('round', 2);
  await sleepFor(phone, 1);
  await expect.poll(() => offered(phone)).toBe('2');
  await pickGroup(phone);
  await tap(phone, 'Bo', 'Birdie');
  await expect
    .poll(async () => (await day.json('history')).changes)
    .toMatchObject([{ round: 2, after: '3' }]);
});

test('a page frozen overnight takes no score before it has asked, even with no signal', async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Ann', 'Bo');
  await phone.context().setOffline(true);
  const birdie = await phone.getByRole('button', { name: 'Birdie' }).last().elementHandle();
  const browser = await phone.context().newCDPSession(phone);
  await browser.send('Page.setWebLifecycleState', { state: 'frozen' });
  await day.golf('round', 2);
  await browser.send('Page.setWebLifecycleState', { state: 'active' });
  // In one step, so that the tap comes before any timer.
  await birdie?.evaluate((button) => {
    const tomorrow = Date.now() + 86_400_000;
    const Real = Date;
    Object.assign(globalThis, {
      Date: new Proxy(Real, { construct: (_, [at]) => new Real(at ?? tomorrow) }),
    });
    button.click();
  });
  await phone.getByText('On an earlier day you were scoring round 1').waitFor();
  await expect.poll(() => statusOf(phone)).toBe('All saved, offline');

  await press(phone, 'Back to round 1');
  await tap(phone, 'Bo', 'Bogey');
  expect(await phone.getByRole('region', { name: 'Ann' }).count()).toBe(0);
  await phone.context().setOffline(false);
  await expect.poll(day.scoresFromPhones).toEqual(['Bo 1: 5']);
});

test("a week later the tab offers that week's tournament", async () => {
  const day = await tournamentDay(FINISHED);
  await day.golf('round', 1, '--date', '2020-04-01');
  const phone = await day.scorerFor('Bo');
  await day.golf('import', csvFile(sheet([['Di', ...BLANK]]), 'cup.csv'));
  await sleepFor(phone, 7);
  await expect.poll(() => offered(phone, 'Tournament')).toBe('cup');
  expect(await ticked(phone)).toEqual([]);
});

test('an undated round takes the day of its first score, and the group scores on', async () => {
  const day = await tournamentDay(
    sheet([
      ['Bo', ...BLANK],
      ['Cy', ...BLANK],
    ]),
  );
  new Database(day.path).exec("update rounds set played_on = '2020-04-01'").close();
  const phone = await day.scorerFor('Bo', 'Cy');
  await phone.context().setOffline(true);
  await tap(phone, 'Bo', 'Par');
  await tap(phone, 'Cy', 'Birdie');
  await phone.context().setOffline(false);
  await expect.poll(day.scoresFromPhones).toEqual(['Bo 1: 4', 'Cy 1: 3']);
  expect((await day.json('leaders')).date).toBe(today());
  await expect
    .poll(() => phone.evaluate(() => JSON.parse(localStorage['clubhouse-scorer']).group.date))
    .toBe(today());
  expect(await phone.locator('.problem').count()).toBe(0);
});

test('scores that waited while their round was closed are kept, to be read out at the desk', async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Bo', 'Cy');
  await phone.context().setOffline(true);
  await tap(phone, 'Bo', 'Par');
  await tap(phone, 'Cy', 'Birdie', 'Bogey');
  await day.golf('round', 1, '--close');
  await phone.context().setOffline(false);
  const kept = async () =>
    (await phone.locator('#for-desk :is(h3, li)').allInnerTexts()).join(', ').replace(/\s+/g, ' ');
  await expect.poll(kept).toBe('Bo, Hole 18 4, Cy, Hole 18 5');
  await phone.reload();
  await expect.poll(kept).toBe('Bo, Hole 18 4, Cy, Hole 18 5');
  expect([await statusOf(phone), await day.scoresFromPhones()]).toEqual(['2 not saved', []]);

  await day.golf('round', 1, '--reopen');
  await phone.getByRole('button', { name: 'Send again' }).first().click();
  await expect.poll(day.scoresFromPhones).toEqual(['Bo 18: 4']);
  await expect.poll(kept).toBe('Cy, Hole 18 5');
});

test('a closed round cannot be picked', async () => {
  const day = await tournamentDay(FINISHED);
  const phone = await day.scorerFor('Bo');
  await day.golf('round', 1, '--close');
  await phone.getByText('Round 1 is closed. Only the desk can change it.').waitFor();
  expect(await phone.getByRole('button', { name: 'Start scoring' }).isDisabled()).toBe(true);
});

test('waiting scores do not land in a new tournament that has taken the name of theirs', async () => {
  const day = await tournamentDay();
  await day.golf('round', 1, '--date', '2020-04-01');
  const phone = await day.scorerFor('Cy');
  await phone.context().setOffline(true);
  await tap(phone, 'Cy', 'Par');
  await day.golf('rename', 'tournament', 'medal', 'April Cup');
  await day.golf('import', csvFile(sheet([['Cy', ...BLANK]])));
  await phone.context().setOffline(false);
  await expect.poll(() => statusOf(phone)).toBe('1 not saved');
  expect(await day.scoresFromPhones()).toEqual([]);
});

test("after a withdrawal in round 1, a fresh phone and Change group offer today's round", async () => {
  const day = await tournamentDay();
  await day.golf('round', 1, '--date', '2020-04-01');
  await day.golf('entry', 'Bo', '--status', 'withdrawn');
  const phone = await day.scorerFor('Cy');
  await day.golf('round', 2, '--date', today());
  await press(phone, 'Change group');
  await expect.poll(() => offered(phone)).toBe('2');
  expect(await offered(await open(`${day.url}score#token=${TOKEN}`))).toBe('2');
});

test('an open picker learns of a new round', async () => {
  const day = await tournamentDay(FINISHED);
  const phone = await open(`${day.url}score#token=${TOKEN}`);
  expect(await offered(phone)).toBe('1');
  await day.golf('round', 2);
  await expect.poll(() => offered(phone)).toBe('2');
});

test('those who missed the cut are neither offered nor left ticked', async () => {
  const day = await tournamentDay(FINISHED);
  await day.golf('rules', '--cut', 2, '--cut-after', 1);
  const phone = await day.scorerFor('Bo', 'Cy');
  await day.golf('round', 2);
  await press(phone, 'Change group');
  await phone.getByText('Cy missed the cut.').waitFor();
  expect(await phone.getByRole('listitem').allInnerTexts()).toEqual(['Ann', 'Bo']);
  expect(await ticked(phone)).toEqual(['Bo']);
});

test('a score for a player who was cut after the group was picked is not stored', async () => {
  const day = await tournamentDay(FINISHED);
  await day.golf('round', 2);
  const phone = await day.scorerFor('Cy');
  await day.golf('rules', '--cut', 2, '--cut-after', 1);
  await tap(phone, 'Cy', 'Par');
  await phone.getByText('Cy missed the cut.').waitFor();
  phone.removeAllListeners('dialog').once('dialog', (dialog) => dialog.accept());
  await press(phone, 'The desk has them');
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await day.scoresFromPhones()).toEqual([]);
});

test('a scorer picks a group of the draw, and begins on its hole', async () => {
  const day = await tournamentDay(sheet(['Ann', 'Bo', 'Cy', 'Di'].map((name) => [name, ...BLANK])));
  await day.golf('draw', '--shotgun', '--start', '13:00', '--size', 2, '--order', 'handicap');
  const phone = await open(`${day.url}score#token=${TOKEN}`);
  await phone
    .getByRole('combobox', { name: 'Group of the draw' })
    .selectOption({ label: '2 · 13:00 · Cy, Di' });
  await expect.poll(() => ticked(phone)).toEqual(['Cy', 'Di']);
  await pickGroup(phone);
  await tap(phone, 'Di', 'Birdie');
  await expect.poll(day.scoresFromPhones).toEqual(['Di 2: 4']);
});

/** A phone that scored Ann in round 1, and has heard that round 2 is drawn. */
async function eveOfRoundTwo() {
  const day = await tournamentDay(sheet(['Ann', 'Bo', 'Cy', 'Di'].map((name) => [name, ...card()])));
  const phone = await day.scorerFor('Ann');
  await day.golf('round', 2);
  await day.golf('draw', '--start', '09:00', '--size', 2, '--order', 'handicap');
  return { day, phone };
}

async function scoreSecondGroup(phone: Page) {
  await phone.getByRole('combobox', { name: 'Group of the draw' }).selectOption({ index: 2 });
  await expect.poll(() => ticked(phone)).toEqual(['Cy', 'Di']);
  await pickGroup(phone);
  await tap(phone, 'Di', 'Birdie');
}

test("the picker of a round that closed yesterday does not come back over today's group", async () => {
  const { day, phone } = await eveOfRoundTwo();
  await day.golf('round', 1, '--close');
  await expect.poll(() => offered(phone)).toBe('2');
  await sleepFor(phone, 1);
  // The new day's picker must be drawn before a group is chosen in it.
  await phone.evaluate('dispatchEvent(new Event("online"))');
  await scoreSecondGroup(phone);
  const asked: string[] = [];
  phone.on('request', (request) => asked.push(new URL(request.url()).pathname));
  // Six syncs outlast the two seconds after which a picker would ask again.
  await expect.poll(() => asked.filter((path) => path.endsWith('/cards')).length).toBeGreaterThan(6);
  expect(asked).not.toContain('/api/scoring/field');
  expect(await phone.locator('.picker').count()).toBe(0);
  expect(await day.scoresFromPhones()).toEqual(['Di 1: 3']);
});

test("with no signal on day two, a drawn group can be picked, and yesterday's finished card cannot", async () => {
  const { day, phone } = await eveOfRoundTwo();
  await expect.poll(() => phone.evaluate('JSON.stringify(localStorage)')).toContain('09:00');
  await phone.context().setOffline(true);
  await sleepFor(phone, 1);
  await expect.poll(() => offered(phone)).toBe('2');
  expect(await phone.getByText('Back to round 1').count()).toBe(0);
  await scoreSecondGroup(phone);
  await phone.context().setOffline(false);
  await expect
    .poll(async () => (await day.json('history')).changes)
    .toContainEqual(expect.objectContaining({ player: 'Di', round: 2, after: '3' }));
});

test("waiting scores outlast a correction of their round's date, and Leaderboard is their tournament's", async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Cy');
  await phone.context().setOffline(true);
  await tap(phone, 'Cy', 'Par');
  await day.golf('round', 1, '--date', '2020-04-01');
  await day.golf('import', csvFile(sheet([['Di', ...card()]]), 'cup.csv'));
  await phone.context().setOffline(false);
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await phone.locator('.problem').count()).toBe(0);

  const opened = phone.context().waitForEvent('page');
  await phone.getByRole('link', { name: 'Leaderboard' }).click();
  const board = await opened;
  await expect.poll(() => boardOn(board)).toContainEqual(expect.stringContaining('Cy E 1 4'));
});

import { expect, test } from 'vitest';
import { csvFile, sheet } from '../golf/support.js';
import { BLANK, MARKUP, MEDAL, TOKEN } from '../golf/web/support.js';
import { boardOn, open, statusOf, tap, tournamentDay } from './support.js';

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
  await phone.getByLabel('Shot by shot').check();
  await tap(phone, 'Cy', 'Rough', 'Bunker', 'Undo', 'Green');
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

test('scores whose answer is lost survive a reload, and are stored once', async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Bo', 'Cy');
  await phone.route('**/api/scores', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await tap(phone, 'Bo', 'Par');
  await tap(phone, 'Cy', 'Bogey');
  await expect.poll(day.scoresFromPhones).toEqual(['Bo 18: 4']);
  await phone.reload();
  await expect.poll(() => statusOf(phone)).toBe('2 waiting, offline');

  await phone.unrouteAll({ behavior: 'wait' });
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await day.scoresFromPhones()).toEqual(['Bo 18: 4', 'Cy 18: 5']);
});

test('a conflict is put to the scorer, who may keep either score', async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Bo', 'Cy');
  await phone.context().setOffline(true);
  await tap(phone, 'Bo', 'Par');
  await tap(phone, 'Cy', 'Bogey');
  await day.golf('score', 'Bo', 18, 7);
  await day.golf('score', 'Cy', 18, 8);
  await phone.context().setOffline(false);
  await expect.poll(() => statusOf(phone)).toBe('2 not saved');
  expect(await day.scoresFromPhones()).toEqual([]);

  await phone.getByRole('button', { name: 'Keep 7' }).click();
  await phone.getByRole('button', { name: 'Change to 5' }).click();
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await day.scoresFromPhones()).toEqual(['Cy 18: 5']);
});

test('a score that is refused does not hold up the next', async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Bo', 'Cy');
  await phone.context().setOffline(true);
  await tap(phone, 'Bo', 'Par');
  await tap(phone, 'Cy', 'Par');
  await day.golf('rename', 'player', 'Bo', 'Beau');
  await phone.context().setOffline(false);
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 18: 4']);
  expect(await phone.getByRole('alert').textContent()).toContain('named "Bo"');
  await phone.getByText('has been renamed or removed').waitFor();
});

test('after a rename, waiting scores go to the new name and never to a name like the old', async () => {
  const day = await tournamentDay();
  await day.golf('import', csvFile(MEDAL), '--tournament', 'April Medal', '--date', '2020-04-01');
  const phone = await day.scorerFor('Cy');
  await phone.context().setOffline(true);
  await tap(phone, 'Cy', 'Bogey');
  await day.golf('rename', 'tournament', 'medal', 'Jubilee Cup');
  await phone.context().setOffline(false);
  await phone.getByText('Tap Change group').waitFor();
  expect(await statusOf(phone)).toBe('1 not saved');

  await phone.getByRole('button', { name: 'Change group' }).click();
  await phone.getByRole('checkbox', { name: 'Cy' }).check();
  await phone.getByRole('button', { name: 'Start scoring' }).click();
  await phone.getByRole('button', { name: 'Save in Jubilee Cup' }).click();
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await day.scoresFromPhones()).toEqual(['Cy 1: 5']);
  expect((await day.json('history', '--tournament', 'April Medal')).changes).toEqual([]);
  await expect.poll(() => phone.getByText('Tap Change group').count()).toBe(0);
});

test('a scorer can move to another tournament and round', async () => {
  const day = await tournamentDay();
  await day.golf('import', csvFile(sheet([['Di', ...BLANK]]), 'cup.csv'), '--date', '2020-05-01');
  await day.golf('round', 2, '--tournament', 'cup');
  const phone = await day.scorerFor('Bo');
  await phone.getByRole('button', { name: 'Change group' }).click();
  await phone.getByRole('combobox', { name: 'Tournament' }).selectOption('cup');
  await phone.getByRole('checkbox', { name: 'Di' }).check();
  await phone.getByRole('combobox', { name: 'Round' }).selectOption('2');
  await phone.getByRole('button', { name: 'Start scoring for 1' }).click();
  await tap(phone, 'Di', 'Birdie');
  await expect
    .poll(async () => (await day.json('leaders', '--tournament', 'cup', '--round', 2)).players)
    .toMatchObject([{ name: 'Di', strokes: 3 }]);
});

test('a wrong token is asked for again', async () => {
  const day = await tournamentDay();
  const phone = await open(`${day.url}score#token=wrong`);
  await phone.getByText('not the right one').waitFor();
  await phone.getByLabel('Token').fill(TOKEN);
  await phone.keyboard.press('Enter');
  await expect.poll(() => phone.getByRole('checkbox').count()).toBe(3);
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

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { csvFile, sheet } from '../golf/support.js';
import { BLANK, MEDAL } from '../golf/web/support.js';
import { pickGroup, press, statusOf, tap, tournamentDay } from './support.js';

/** What a phone enters with no signal, while something else happens. */
async function apart(phone: Page, steps: () => Promise<unknown>) {
  await phone.context().setOffline(true);
  await steps();
  await phone.context().setOffline(false);
}

/** The phone has 4 for Bo and 5 for Cy, and the committee 7 for both. */
async function twoConflicts() {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Bo', 'Cy');
  await apart(phone, async () => {
    await tap(phone, 'Bo', 'Par');
    await tap(phone, 'Cy', 'Bogey');
    for (const name of ['Bo', 'Cy']) await day.golf('score', name, 18, 7);
  });
  await expect.poll(() => statusOf(phone)).toBe('2 not saved');
  return { day, phone };
}

test('a conflict is put to the scorer, who may keep either score', async () => {
  const { day, phone } = await twoConflicts();
  await press(phone, 'Keep 7');
  await press(phone, 'Change to 5');
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await day.scoresFromPhones()).toEqual(['Cy 18: 5']);
});

test('a double tap on Keep settles one conflict', async () => {
  const { phone } = await twoConflicts();
  await phone.getByRole('button', { name: 'Keep 7' }).dblclick({ delay: 60 });
  await expect.poll(() => statusOf(phone)).toBe('1 not saved');
  expect(await phone.getByRole('alert').textContent()).toContain('Cy, round 1, hole 18');
});

test('a conflict follows the stored score, and goes when that agrees with the scorer', async () => {
  const { day, phone } = await twoConflicts();
  await day.golf('score', 'Bo', 18, 8);
  await phone.getByRole('button', { name: 'Keep 8' }).waitFor();
  await day.golf('score', 'Bo', 18, 4);
  await expect.poll(() => statusOf(phone)).toBe('1 not saved');
});

test('keeping a score that has changed again asks again', async () => {
  const { day, phone } = await twoConflicts();
  await apart(phone, async () => {
    await day.golf('score', 'Bo', 18, 8);
    await press(phone, 'Keep 7');
  });
  await press(phone, 'Change to 5');
  await phone.getByText('You chose 7. Someone else has changed it to 8.').waitFor();
});

test('a conflict appears on the screen, wherever the page is scrolled to, and moves no button', async () => {
  const names = [...'ABCDEFGH'].map((letter) => `Player ${letter}`);
  const day = await tournamentDay(sheet(names.map((name) => [name, ...BLANK])));
  const phone = await day.scorerFor(...names);
  const pad = phone.getByRole('region', { name: 'Player F' });
  await phone.context().setOffline(true);
  await tap(phone, 'Player F', 'Par');
  await day.golf('score', 'Player F', 1, 6);
  const place = await pad.boundingBox();
  await phone.context().setOffline(false);
  await phone.getByRole('button', { name: 'Keep 6' }).waitFor();
  const { y = -1, height = 0 } = (await phone.getByRole('alert').boundingBox()) ?? {};
  expect([y > 0, y + height < 640]).toEqual([true, true]);
  expect(await pad.boundingBox()).toEqual(place);
});

test("two phones on one hole: a score taken back on one does not erase the other's", async () => {
  const day = await tournamentDay();
  const [phone, other] = [await day.scorerFor('Cy'), await day.scorerFor('Cy')];
  await apart(phone, async () => {
    await tap(phone, 'Cy', 'Birdie', 'More', 'Clear');
    await tap(other, 'Cy', 'Birdie');
    await expect.poll(day.scoresFromPhones).toEqual(['Cy 1: 3']);
  });
  await phone.getByText('3 after 1').waitFor();
  expect([await statusOf(phone), await day.scoresFromPhones()]).toEqual(['All saved', ['Cy 1: 3']]);
});

test("two phones on one hole: a correction on one does not overwrite the other's unasked", async () => {
  const day = await tournamentDay();
  const [phone, other] = [await day.scorerFor('Cy'), await day.scorerFor('Cy')];
  await apart(phone, async () => {
    await tap(phone, 'Cy', 'Birdie', 'Bogey');
    await tap(other, 'Cy', 'Birdie');
    await expect.poll(day.scoresFromPhones).toEqual(['Cy 1: 3']);
  });
  await press(phone, 'Change to 5');
  await other.getByText('5 after 1').waitFor();
});

test("a renamed player's scores hold up no others, and move to the new name", async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Bo', 'Cy');
  await apart(phone, async () => {
    await tap(phone, 'Bo', 'Par');
    await tap(phone, 'Cy', 'Par');
    await day.golf('rename', 'player', 'Bo', 'Beau');
  });
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 18: 4']);
  await press(phone, 'Pick the group again');
  await expect.poll(() => phone.getByRole('listitem').allInnerTexts()).toEqual(['Ann', 'Beau', 'Cy']);
  expect(await phone.locator('main').innerText()).not.toMatch(/golf |--/);

  await pickGroup(phone, 'Beau');
  expect(await phone.getByText('Save for').allInnerTexts()).toEqual(['Save for Beau', 'Save for Cy']);
  await press(phone, 'Save for Beau');
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 18: 4', 'Beau 18: 4']);
});

test('after a rename, waiting scores go to the new name and never to a name like the old', async () => {
  const day = await tournamentDay();
  await day.golf('import', csvFile(MEDAL), '--tournament', 'April Medal', '--date', '2020-04-01');
  const phone = await day.scorerFor('Cy');
  await apart(phone, async () => {
    await tap(phone, 'Cy', 'Bogey');
    await day.golf('rename', 'tournament', 'medal', 'Jubilee Cup');
  });
  await press(phone, 'Pick the group again');
  await pickGroup(phone, 'Cy');
  await press(phone, 'Save in Jubilee Cup');
  await expect.poll(() => statusOf(phone)).toBe('All saved');
  expect(await day.scoresFromPhones()).toEqual(['Cy 1: 5']);
  expect((await day.json('history', '--tournament', 'April Medal')).changes).toEqual([]);
  expect(await phone.getByText('Pick the group again').count()).toBe(0);
});

test('a conflict puts pick-ups and shots in words', async () => {
  const day = await tournamentDay();
  const phone = await day.scorerFor('Cy');
  await apart(phone, async () => {
    await tap(phone, 'Cy', 'More', 'Picked up');
    await day.golf('score', 'Cy', 1, 'fggh');
  });
  await expect
    .poll(() => phone.getByRole('alert').textContent())
    .toContain('You chose a pick-up. Someone else has changed it to 4 (fairway, green, green, holed).');
});

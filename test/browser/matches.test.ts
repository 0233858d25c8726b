import { expect, test } from 'vitest';
import { sheet } from '../golf/support.js';
import { BLANK } from '../golf/web/support.js';
import { tap, tournamentDay } from './support.js';

test('a scorer enters one score for a side with one ball, and sees how the match stands', async () => {
  const sides = ['Ann & Bo', 'Cy & Di'].map((name) => [name, 'foursomes', 1, ...BLANK]);
  const day = await tournamentDay(sheet(sides, { columns: ['Play', 'Match'] }));
  const page = await day.scorerFor('Ann', 'Bo', 'Cy', 'Di');
  expect(await page.locator('.pad').count()).toBe(2);
  await tap(page, 'Ann & Bo', 'Bogey');
  await tap(page, 'Cy & Di', 'Par');
  await page.getByText('Cy & Di 1 up thru 1').waitFor();
  expect(await day.scoresFromPhones()).toEqual(['Ann 1: 5', 'Cy 1: 4']);
});

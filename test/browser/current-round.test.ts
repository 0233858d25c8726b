import { expect, test } from 'vitest';
import { today } from '../../src/clock.js';
import { PARS, sheet } from '../golf/support.js';
import { BLANK } from '../golf/web/support.js';
import { open, tournamentDay } from './support.js';

test("on the morning of round 2, the tee sheet and the big screen are today's, whatever was recorded ahead", async () => {
  const day = await tournamentDay(sheet(['Ann', 'Bo', 'Cy', 'Di'].map((name) => [name, ...BLANK])));
  await day.golf('draw', '--round-robin', '--weekly', '2020-05-07', '--start', '08:00');
  await day.golf('card', 'Ann', ...PARS, '--round', 1);
  await day.golf('round', 2, '--date', today());
  await day.golf('draw', '--round', 2, '--start', '12:40', '--replace');
  await day.golf('round', 3, '--date', '2099-05-07');
  await day.golf('match', 1, '--round', 3, '--halved');

  const page = await open(day.url);
  await page.getByRole('link', { name: 'Tee times' }).click();
  expect(await page.getByRole('table', { name: 'Tee times' }).innerText()).toContain('12:40');
  await page.goto(`${day.url}screen`);
  expect(await page.locator('body').innerText()).toContain('Week 2 to come');
});

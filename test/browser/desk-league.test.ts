import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PARS } from '../golf/support.js';
import {
  deskAfter,
  fillIn,
  follow,
  HERON,
  inspect,
  press,
  sheetsPrinted,
  textsOf,
  turning,
  typeAhead,
} from './desk-support.js';

/** Nine holes played to a handicap of 0 or 9, but for so many more strokes on the first. */
const nine = (handicap: number, more = 0) =>
  PARS.slice(0, 9)
    .map((par, at) => par + handicap / 9 + (at === 0 ? more : 0))
    .join('');

const lineUps = (page: Page) => textsOf(page, '.line-ups tbody tr');

test('a league is made on one page, and a week with a substitute takes its cards and five clicks', async () => {
  const { page, json } = await deskAfter(HERON, ['member', 'Di Divot', '--add', '--index', 18]);
  await follow(page, 'Start a competition', 'A league');
  const teams = 'Owls: Ann 0, Bo 9\nLarks: Cy 0, Di Divto';
  await fillIn(page, { Name: 'Thursdays', 'First night': '2026-05-07', Teams: teams, Percentage: '190' });
  await page.getByLabel('Return fixtures').check();
  await press(page, 'Create the league');
  expect(await textsOf(page, '.field:has(.problem) label')).toEqual(['Teams', 'Percentage']);
  expect(await page.getByLabel('Teams').inputValue()).toBe(teams);
  expect((await json('tournaments')).tournaments).toEqual([]);
  await inspect(page, 'new-league');
  await fillIn(page, { Teams: teams.replace('Divto', 'Divot'), Percentage: '100' });
  await press(page, 'Create the league');
  await follow(page, 'Competitions');

  let clicks = 0;
  await page.exposeFunction('clicked', () => clicks++);
  const counting = `addEventListener('pointerdown', () => clicked()); print = () => {}`;
  await page.addInitScript(counting);
  await page.evaluate(counting);
  await follow(page, 'Thursdays', 'Away: Ann');
  await page.keyboard.type('Sam');
  await page.keyboard.press('Tab');
  await turning(page, () => page.keyboard.type('10\n'));
  await press(page, 'Pair lowest with lowest');
  // Di's index of 18 is 9 × 125 ÷ 113 − 0.5 = 9 on nine holes.
  expect(await lineUps(page)).toEqual([
    'Owls Larks',
    'Bo Away 9 9 Cy Away 0 –',
    'Sam for Ann Change 10 1 Di Divot Away 9 –',
  ]);
  expect(await textsOf(page, '.names bdi')).toEqual(['Bo', 'Cy', 'Di Divot', 'Sam']);
  expect(await sheetsPrinted(page, 'week-cards')).toEqual([1, 1]);
  await page.getByRole('button', { name: 'Print the cards' }).click();
  await typeAhead(page, `sam\n${nine(9)}\nbo\n${nine(9)}\ncy\n${nine(0)}\ndi\n${nine(9)}\n`);
  await press(page, 'Close the week');
  expect(clicks).toBe(5);
  // Bo halves with Cy for 10. Sam's stroke wins a hole and the total, for 12, and the team's 4.
  expect(await textsOf(page, '.sheet tbody tr')).toEqual([
    'Owls 71 26 Larks 72 18',
    '1 Owls 26 2 1 1 0',
    '2 Larks 18 2 0 1 1',
    'Ann 0 Cy 0 Sam 9',
    'Bo 9 Di Divot 9',
  ]);
  expect(await sheetsPrinted(page, 'week-results')).toEqual([1, 1]);
  await inspect(page, 'week-closed');

  await follow(page, 'Competitions', 'Thursdays', 'Away: Cy');
  await press(page, 'Save');
  expect(await textsOf(page, '.heading .details')).toEqual([
    expect.stringContaining('back nine · 2026-05-14'),
  ]);
  expect(await textsOf(page, '.names bdi')).toEqual(['Ann', 'Bo', 'Di Divot']);
  await inspect(page, 'week');
  await page.getByText('Put the week off').click();
  await press(page, 'Call the week off');
  expect((await json('matches')).standings).toMatchObject([{ points: 26 }, { points: 18 }]);
  await press(page, 'Bring the week back');
  // Cy's absence forfeits 20, and the team's 4.
  expect((await json('matches')).standings).toMatchObject([{ points: 50 }, { points: 18 }]);

  await follow(page, 'Tee times');
  await fillIn(page, { 'Time, group 1': '17:40' });
  await press(page, 'Save changes');
  expect(await page.getByLabel('Time, group 1').inputValue()).toBe('17:40');

  await follow(page, 'Teams');
  expect(await textsOf(page, '.sticks .hint')).toEqual([expect.stringContaining('are for week 2.')]);

  await follow(page, 'Set-up');
  await press(page, 'Save the week');
  await press(page, 'Add week 3');
});

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { csvFile, PARS, STROKE_INDEXES, sheet } from '../golf/support.js';
import { BLANK } from '../golf/web/support.js';
import { scratchFolder } from '../support/run.js';
import { open, tournamentDay } from './support.js';

/** The medal is drawn in two pairs, and Ann has played. The later Cup, which has the front page, is Di's and Ed's. */
async function twoTournaments() {
  const blank = (...names: string[]) =>
    sheet(
      names.map((name) => [name, ...BLANK]),
      { strokeIndexes: STROKE_INDEXES },
    );
  const day = await tournamentDay(blank('Ann', 'Bo', 'Cy', 'Di'));
  await day.golf('round', 1, '--date', '2020-05-07', '--rating', 72, '--slope', 113);
  await day.golf('entry', 'Di', '--index', 12.4);
  const groups = [
    ['Name', 'Group', 'Time'],
    ['Ann', 1, '08:00'],
    ['Bo', 1, '08:00'],
    ['Cy', 2, '12:40'],
    ['Di', 2, '12:40'],
  ];
  await day.golf('import', csvFile(groups), '--tournament', 'medal');
  await day.golf('card', 'Ann', ...PARS);
  await day.golf('import', csvFile(blank('Di', 'Ed')), '--tournament', 'Cup', '--date', '2020-06-01');
  return day;
}

test.each(['served', 'published'])('a member finds their own page and tee time, %s', async (how) => {
  const day = await twoTournaments();
  const site = scratchFolder();
  if (how === 'published') await day.golf('publish', site);
  const page = await open(how === 'served' ? day.url : pathToFileURL(join(site, 'index.html')).href);
  const follow = async (name: string | RegExp) => {
    await page.getByRole('link', { name, exact: true }).first().click();
    await page.waitForLoadState();
  };
  const shown = (selector: string) => expect.poll(() => page.locator(`${selector}:visible`).allInnerTexts());

  await follow('Players');
  await shown('main li').toEqual(['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
  await page.getByRole('searchbox').fill('zed');
  await shown('.found').toEqual(['Nobody here has "zed" in their name.']);
  await page.getByRole('searchbox').fill('DI');
  await shown('main li').toEqual(['Di']);
  await follow('Di');
  await follow(/^medal/);
  expect(await page.getByRole('banner').innerText()).toContain('Index 12.4');
  await shown('.tee-time').toEqual([expect.stringMatching(/^Tee time 12:40.*7 May 2020.*With Cy/s)]);

  await follow('Profile and all rounds');
  expect(await page.getByRole('link', { name: 'Leaderboard' }).count()).toBe(1);
  expect(await page.evaluate('scrollY')).toBe(0);
  await follow('Leaderboard');
  await shown('h1').toEqual(['medal']);

  await follow('Tee times');
  await page.getByRole('searchbox').fill('bo');
  await shown('.time').toEqual(['08:00']);
  await follow('Ann');
  await shown('h1').toEqual(['Ann']);
  await shown('.tee-time').toEqual([]);
});

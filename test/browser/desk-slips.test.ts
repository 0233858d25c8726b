import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backupFolder } from '../../src/sqlite/backup-folder.js';
import { PARS, STROKE_INDEXES } from '../golf/support.js';
import {
  competition,
  deskAfter,
  fillIn,
  follow,
  keys,
  press,
  sheetsPrinted,
  textsOf,
  typeAhead,
} from './desk-support.js';

test("a no return ends its card, and the next player's scores never land on the one before", async () => {
  const { page, json } = await deskAfter(
    ...competition('Medal', { Ann: 1, "Bo O'Neill": 2, Cy: 3, Di: 4, Ed: 5, Flo: 6 }),
  );
  await follow(page, 'Medal');
  await typeAhead(page, 'ann\n555555');
  await press(page, 'No return');
  expect(await textsOf(page, '.saved p')).toEqual([
    expect.stringMatching(/^Saved\. Ann, round 1: 30 \(\+\d+\) over 6 holes; Ann: no return$/),
  ]);
  await typeAhead(page, `oneill\n${keys()}\ncy\n66n\ndi\n${keys({ 1: 1 })}\n`);
  // Ed's short card is asked about, and the typist does not look up.
  await typeAhead(page, `ed\n777\nflo\n${keys()}\n`);
  expect(await textsOf(page, '.prompt')).toEqual([expect.stringContaining("still Ed's card")]);
  const { players } = await json('leaders', '--all');
  expect(Object.fromEntries(players.map(({ name, strokes, status }) => [name, [strokes, status]]))).toEqual({
    Ann: [30, 'incomplete'],
    "Bo O'Neill": [72, 'finished'],
    Cy: [12, 'incomplete'],
    Di: [73, 'finished'],
    Ed: [null, 'playing'],
    Flo: [null, 'playing'],
  });
});

test('a misspelt member joins a new group, has her strokes explained, and plays on the next day', async () => {
  const redPars = PARS.map((par, at) => par + (at < 2 ? 1 : 0));
  const { page, path } = await deskAfter(
    ...competition('Open', { Al: 4 }, '--format', 'net', '--allowance', 100),
    [
      ...['course', 'Heron Links', '--tee', 'Red', '--rating', 74, '--slope', 113],
      ...['--pars', redPars.join(), '--stroke-index', STROKE_INDEXES.join()],
    ],
    ['round', 1, '--date', '2099-05-31'],
    ['member', 'Bea Baffy', '--add', '--index', 9, '--tee', 'Red'],
    ['draw', '--start', '08:00'],
  );
  await follow(page, 'Open', 'Entries');
  await fillIn(page, { Name: 'Bea Bafy' });
  await press(page, 'Enter');
  await press(page, 'It is the same player: Bea Baffy');
  expect(await textsOf(page, '.saved p')).toEqual([
    'Saved. Bea Baffy: entered; Bea Baffy: index 9, tee Red (was White)',
  ]);

  await follow(page, 'Draw');
  await fillIn(page, { 'Group, Bea Baffy': '2' });
  await press(page, 'Save changes');
  await fillIn(page, { 'Time, group 2': '08:30' });
  await press(page, 'Save changes');
  await follow(page, 'Tee sheet');
  expect(await sheetsPrinted(page, 'mixed-sheet', /08:00 Al White 4 2 08:30 Bea Baffy Red 11/)).toEqual([
    1, 1,
  ]);
  await follow(page, 'Scorecards');
  expect(await sheetsPrinted(page, 'mixed-cards', /plays off 11/, /2 off the total/)).toEqual([1, 1]);

  await follow(page, 'Set-up');
  await press(page, 'Add round 2');
  expect(await page.getByLabel('Date', { exact: true }).inputValue()).toBe('2099-06-01');
  expect(await textsOf(page, '.aftermath .notice')).toEqual([]);

  rmSync(backupFolder(path), { recursive: true });
  writeFileSync(backupFolder(path), '');
  await follow(page, 'Competitions');
  expect(await textsOf(page, '.aftermath .notice')).toEqual([
    expect.stringContaining("Today's backup was not made"),
  ]);
});

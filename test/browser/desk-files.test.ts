import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { type Cells, card, csvFile, fixture, sheet } from '../golf/support.js';
import {
  competition,
  deskAfter,
  fillIn,
  follow,
  HERON,
  inspect,
  press,
  textsOf,
  turning,
} from './desk-support.js';

const choose = (page: Page, path: string) =>
  turning(page, () => page.getByLabel('Drop a file here').setInputFiles(path));

function drop(page: Page, name: string, rows: Cells[]) {
  return turning(page, () =>
    page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, readFileSync(csvFile(rows), 'utf8')],
    ),
  );
}

test('a dropped file is shown as it will be read, and stored only when asked', async () => {
  const { page, json } = await deskAfter(...competition('April', { 'Ann Albatross': 10 }));
  await follow(page, 'Files');
  await inspect(page, 'files');
  const players = [
    ['Anne Albatross', 10, ...card()],
    ['Bo Bunker', 18, ...card({ 1: 3 })],
    ['Best', '', ...card()],
  ];
  await drop(page, 'May.csv', sheet(players, { columns: ['Vorgabe'] }));
  expect(await textsOf(page, 'p:has(strong)')).toEqual(['2 new players: Anne Albatross and Bo Bunker.']);
  expect(await textsOf(page, '[aria-label="Rows skipped"] tbody th')).toContain('Best');
  expect(await page.getByLabel('Column B is read as').inputValue()).toBe('ignore');
  await inspect(page, 'file-preview');

  await fillIn(page, { 'Column B is read as': 'Handicap', Format: 'Net (medal)' });
  await page.getByLabel('very like "Ann Albatross"').check();
  await press(page, 'Store it');
  expect(await textsOf(page, '.problem p')).toEqual([expect.stringContaining('nothing is stored yet')]);
  expect((await json('tournaments')).tournaments).toHaveLength(1);

  await press(page, 'Store it');
  await inspect(page, 'file-stored');

  expect(await page.content()).not.toContain('clubhouse-desk-');
  expect((await json('leaders', '--tournament', 'May')).players).toMatchObject([
    { name: 'Bo Bunker', net: 57 },
    { name: 'Ann Albatross', net: 62 },
  ]);
});

test('where the command would name a flag, the desk asks', async () => {
  const { page, json } = await deskAfter();
  await follow(page, 'Files');
  await drop(page, 'Herbst.csv', [
    ['Wer', 'Ergebnis'],
    ['Ann', 84],
    ['Bo', 79],
  ]);
  await inspect(page, 'file-asks');
  await turning(page, () =>
    page
      .getByRole('row', { name: /^A Wer/ })
      .getByRole('button')
      .click(),
  );
  await inspect(page, 'file-asks-again');
  await fillIn(page, { 'Column B is read as': 'Total' });
  await press(page, 'Use these meanings');
  await press(page, 'Store it');
  await follow(page, 'Open Herbst');
  expect((await json('leaders')).players).toMatchObject([
    { name: 'Bo', strokes: 79 },
    { name: 'Ann', strokes: 84 },
  ]);
});

test('a file with no header has its columns named from the lists, and its holes by one choice', async () => {
  const { page, json } = await deskAfter(HERON);
  await follow(page, 'Files');
  await drop(page, 'Bare.csv', [
    ['Ann', ...card({ 1: 2 })],
    ['Bo', ...card()],
  ]);
  await fillIn(page, { 'Column A is read as': 'Name', 'Column B is read as': '18 holes, from here to S' });
  await press(page, 'Use these meanings');
  await press(page, 'Use the usual course: Heron Links');
  await inspect(page, 'file-bare');
  await press(page, 'Store it');
  expect((await json('leaders')).players).toMatchObject([
    { name: 'Bo', toPar: 0 },
    { name: 'Ann', toPar: 2 },
  ]);
});

test('the preview has the first lines of the board, whoever lacks a handicap, and the usual course', async () => {
  const { page, json } = await deskAfter(HERON);
  await follow(page, 'Files');
  const field = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'].map((name, at) => [name, 10, 80 + at, 70 + at]);
  await drop(page, 'June.csv', [['Name', 'Handicap', 'Gross', 'Net'], ...field, ['Hal', '', 75, '']]);
  expect(await textsOf(page, '[aria-label="The leaderboard"] tbody th')).toEqual([
    'Ann',
    'Bo',
    'Cy',
    'Di',
    'Ed',
    'Hal',
  ]);
  await inspect(page, 'file-board');
  await press(page, 'Use the usual course: Heron Links');
  expect((await json('tournaments')).tournaments).toEqual([]);
  await press(page, 'Store it');
  expect((await json('tournaments')).tournaments).toMatchObject([{ name: 'June', course: 'Heron Links' }]);
});

test('a course that no round uses is removed from its page', async () => {
  const { page, json } = await deskAfter(HERON);
  await follow(page, 'Courses', 'Heron Links');
  await page.getByText('Remove the course').click();
  await inspect(page, 'course-remove');
  await press(page, 'Remove it');
  expect((await json('courses')).courses).toEqual([]);
});

test("a file's differences from what is stored are listed before it may overrule them", async () => {
  const { page, json } = await deskAfter([
    'import',
    csvFile(sheet([['Ann', ...card()]])),
    '--tournament',
    'Medal',
  ]);
  await follow(page, 'Medal', 'Read cards from a file');
  await choose(page, csvFile(sheet([['Ann', ...card({ 7: 2 })]]), 'corrected.csv'));
  expect((await textsOf(page, '.notice p')).join()).toContain('Ann, hole 7: stored 4, file 6');
  await inspect(page, 'file-differs');
  await press(page, "Take the file's side");
  expect((await json('leaders')).players).toMatchObject([{ strokes: 72 }]);
  await press(page, 'Store it');
  expect((await json('leaders')).players).toMatchObject([{ strokes: 74 }]);
});

test('a workbook is read too', async () => {
  const { page, json } = await deskAfter();
  await follow(page, 'Drop the file in');
  await choose(page, fixture('saved/libreoffice.xlsx'));
  await press(page, 'Store it');
  expect((await json('tournaments')).tournaments).toMatchObject([{ name: 'libreoffice' }]);
});

test('a backup that is dropped in is offered for restoring, and the list takes that back', async () => {
  const { page, path, golf, json } = await deskAfter(['import', fixture('torrey-pines.txt')]);
  const strokes = async () => (await json('scorecard', 'Mario')).rounds[0].strokes;
  await golf('backup', `${path}.june.db`);
  await golf('score', 'Mario', 1, 9);
  await follow(page, 'Files');
  await choose(page, `${path}.june.db`);
  await inspect(page, 'restore');
  await press(page, 'Restore');
  await inspect(page, 'backups');
  expect(await strokes()).toBe(70);
  await turning(page, () =>
    page
      .getByRole('row', { name: /Before a restore/ })
      .getByRole('link')
      .click(),
  );
  await press(page, 'Restore');
  expect(await strokes()).toBe(75);
});

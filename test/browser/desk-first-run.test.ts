import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { csvFile, PARS } from '../golf/support.js';
import { deskAfter, fillIn, follow, inspect, press, textsOf, turning } from './desk-support.js';

test('an empty desk leads from step to step until there is a competition, and says where the data is', async () => {
  const { page, path } = await deskAfter();
  const places = [path, join(dirname(path), 'golf-backups')];
  expect(await textsOf(page, '.whereabouts code')).toEqual(places);

  await follow(page, 'Add your course');
  await fillIn(page, { 'Course name': 'Heron Links', 'Course rating': '71.0', Slope: '125' });
  await page.getByLabel('Par, hole 1', { exact: true }).focus();
  await page.keyboard.type(PARS.join(''));
  await press(page, 'Add the course');
  expect(await textsOf(page, '.notice')).toEqual([expect.stringContaining('no stroke indexes')]);

  await follow(page, 'Go on to the members');
  expect(await textsOf(page, '.steps a')).toEqual([
    '1. Add your course ✓',
    '2. Add your members',
    '3. Start a competition',
  ]);
  await inspect(page, 'first-members');
  await follow(page, 'Read a list from a file');
  const list = csvFile([
    ['Name', 'Index'],
    ['Ann Albatross', 10],
    ['Bo Bunker', 20],
  ]);
  await turning(page, () => page.locator('[type=file]').setInputFiles(list));
  await press(page, 'Store it');
  await follow(page, 'Go on');
  expect(await textsOf(page, '.done p')).toEqual(['Done: 1 course.', 'Done: 2 members.']);

  await follow(page, 'Add your members', 'Go on to the competition');
  await fillIn(page, { Name: 'May Medal' });
  await press(page, 'Create the competition');
  await follow(page, 'Members');
  expect(await textsOf(page, '.steps a')).toEqual([]);
  await follow(page, 'Competitions', 'Backups, and where your data is');
  expect(await textsOf(page, '.whereabouts code')).toEqual(places);
});

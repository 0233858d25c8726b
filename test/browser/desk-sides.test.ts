import { expect, test } from 'vitest';
import { card, csvFile } from '../golf/support.js';
import {
  competition,
  deskAfter,
  download,
  fillIn,
  follow,
  HERON,
  inspect,
  keys,
  press,
  sheetsPrinted,
  textsOf,
  turning,
  typeAhead,
} from './desk-support.js';

test('members are ticked into a foursomes, paired, and hand in one card a side', async () => {
  const { page, json } = await deskAfter(HERON);
  await follow(page, 'Members', 'Read a list from a file');
  const list = csvFile(
    [
      ['Name', 'Index'],
      ['Ann', 10],
      ['Bo', 20],
      ['Cy', 5],
      ['Ed', 30],
    ],
    'members.csv',
  );
  await turning(page, () => page.getByLabel('Drop a file here').setInputFiles(list));
  await press(page, 'Store it');
  await follow(page, 'Members');
  await fillIn(page, { Name: 'Di', 'Handicap index': '8' });
  await press(page, 'Add');
  await fillIn(page, { 'Handicap index, Di': '9' });
  await press(page, 'Save changes');
  await inspect(page, 'members');

  await follow(page, 'Competitions', 'Start a competition');
  await fillIn(page, { Name: 'Foursomes', Format: 'Net (medal)', 'Played as': 'Foursomes' });
  await press(page, 'Create the competition');
  await follow(page, 'tick them on the list of members');
  for (const name of ['Ann', 'Bo', 'Cy', 'Di']) await page.getByLabel(name, { exact: true }).check();
  await inspect(page, 'enter-members');
  await press(page, 'Enter those ticked');
  await inspect(page, 'partners');
  for (const side of [
    { Player: 'Ann', Partner: 'Bo' },
    { Player: 'Cy', Partner: 'Di', 'Name of the side': 'Herons' },
  ]) {
    await fillIn(page, side);
    await press(page, 'Put them together');
    expect(await textsOf(page, '.saved strong')).toEqual(['Saved.']);
  }
  await follow(page, 'Cards');
  await typeAhead(page, `bo\n${keys({ 1: 4 })}\ndi\n${keys()}\n`);
  // Half of 10.06 + 21.12 is 16, and half of 4.53 + 8.96 is 7.
  expect(await textsOf(page, '.names li')).toEqual(['Ann & Bo 76, net 60', 'Cy & Di 72, net 65']);
  expect((await json('leaders')).players).toMatchObject([{ name: 'Ann & Bo' }, { name: 'Herons' }]);
  await follow(page, 'Members', 'Ann');
  await inspect(page, 'member');
  expect(await sheetsPrinted(page, 'member')).toEqual([1, 1]);
});

test('four-ball matches are paired, and settled by a result or by their cards', async () => {
  const handicaps = { Ann: 4, Bo: 4, Cy: 4, Di: 4, Ed: 4, Flo: 10, Gus: 14, Hal: 24 };
  const { page, json } = await deskAfter(
    ...competition('Match Day', handicaps, '--format', 'net', '--play', 'four-ball'),
  );
  await follow(page, 'Match Day', 'Matches');
  for (const [one, two, three, four] of [
    ['Ann', 'Bo', 'Cy', 'Di'],
    ['Ed', 'Flo', 'Gus', 'Hal'],
  ]) {
    await fillIn(page, { 'Side or player': one, With: two, Against: three, And: four });
    await press(page, 'Add the match');
  }
  await fillIn(page, { 'Winner, match 2': 'Gus & Hal' });
  await press(page, 'Save changes');
  expect(await textsOf(page, '.problem')).toEqual([expect.stringContaining('Say by how much')]);
  await fillIn(page, { 'By, match 2': '3&2' });
  await press(page, 'Save changes');
  await follow(page, 'Cards');
  expect(await textsOf(page, '[aria-label=Missing] li')).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
  await typeAhead(page, `ann\n${keys({ 18: -1 })}\nbo\n${keys()}\ncy\n${keys()}\ndi\n${keys()}\n`);
  await follow(page, 'Matches');
  await inspect(page, 'matches');
  expect((await json('matches')).matches).toMatchObject([
    { winner: 'Ann & Bo', result: '1 up' },
    { winner: 'Gus & Hal', result: '3&2' },
  ]);
  await follow(page, 'See the results');
  await inspect(page, 'match-results');
  expect(await sheetsPrinted(page, 'matches', /Ann & Bo.*1 up/, /Gus & Hal.*3&2/)).toEqual([1, 1]);
});

test('a knockout of three has a bye, and its final is paired once the semi-final has a winner', async () => {
  const { page, json } = await deskAfter(...competition('Cup', { Ann: 1, Bo: 2, Cy: 3 }, '--format', 'net'));
  await follow(page, 'Cup', 'Matches');
  await inspect(page, 'matches-none');
  await press(page, 'Draw a knockout');
  await press(page, 'Pair the next round of a knockout');
  expect(await textsOf(page, '.problem')).toHaveLength(1);
  await inspect(page, 'knockout');
  await fillIn(page, { 'Winner, match SF2': 'Cy', 'By, match SF2': '19 holes' });
  await press(page, 'Save changes');
  await press(page, 'Pair the next round of a knockout');
  expect((await json('matches', '--round', 2)).matches).toMatchObject([
    { sides: [{ name: 'Ann' }, { name: 'Cy' }] },
  ]);
});

test('forty players are drawn, moved, given cards, typed in without a pause, and put on the board', async () => {
  const names = Array.from(
    { length: 40 },
    (_, at) =>
      `${'Ann Bo Cy Di Ed Flo Gus Hal'.split(' ')[at % 8]} ${'Albatross Bunker Chipper Divot Eagle'.split(' ')[at % 5]}`,
  );
  const entries = csvFile([['Name', 'Handicap'], ...names.map((name, at) => [name, at])]);
  const { page, golf, json } = await deskAfter(
    ...competition("Captain's Day", {}, '--format', 'net', '--divisions', '12,24'),
    ['import', entries, '--tournament', "Captain's Day"],
  );
  await follow(page, "Captain's Day", 'Draw');
  await fillIn(page, { 'First tee time': '09:00', 'Minutes apart': '8', Order: 'By handicap' });
  await inspect(page, 'draw-none');
  await press(page, 'Make the draw');
  await fillIn(page, { 'Group, Ann Albatross': '2', 'Group, Ed Eagle': '1' });
  await press(page, 'Save changes');
  await inspect(page, 'draw');
  const [, second] = (await json('draw')).groups;
  expect([second.time, second.players]).toEqual([
    '09:08',
    expect.arrayContaining(['Ann Albatross', 'Flo Albatross']),
  ]);
  await page.getByText('Draw again').click();
  await press(page, 'Make the draw');
  expect(await page.locator('.problem button').count()).toBe(1);

  await follow(page, 'Tee sheet');
  await inspect(page, 'tee-sheet');
  expect(
    await sheetsPrinted(
      page,
      'tee-sheet',
      /PLAYER TEE PLAYING HCP 1 09:00/,
      /10 10:12/,
      /Hal Eagle White 39/,
    ),
  ).toEqual([1, 1]);
  await follow(page, 'Scorecards');
  await inspect(page, 'scorecards');
  expect(await sheetsPrinted(page, 'scorecards', /Hal Eagle Group \d+/, /plays off 39/)).toEqual([14, 14]);

  const cards = names.map((name, at) => ({ name, holes: card({ 1: at % 2, 3: at === 7 ? -1 : 0 }) }));
  for (const { name, holes } of cards.slice(12)) await golf('card', name, ...holes);
  await follow(page, 'Cards');
  const typed = cards
    .slice(0, 12)
    .map(({ name, holes }) => `${name.replace(/(\w\w)\w*/g, '$1')}\n${holes.join('')}\n`);
  await typeAhead(page, typed.join(''));
  await inspect(page, 'cards-all');
  await press(page, 'Close the round');
  const { players } = await json('leaders', '--all');
  expect(Object.fromEntries(players.map(({ name, strokes }) => [name, strokes]))).toEqual(
    Object.fromEntries(names.map((name, at) => [name, at === 7 ? 72 : 72 + (at % 2)])),
  );
  expect(await textsOf(page, '.sheet section h2')).toEqual(['Division 1', 'Division 2', 'Division 3']);
  await inspect(page, 'notice');
  expect(await sheetsPrinted(page, 'notice', /Captain's Day.*Division 1.*Division 3/, /Hal Eagle/)).toEqual([
    1, 1,
  ]);
  await follow(page, 'Skins');
  await fillIn(page, { 'Pot to share': '40' });
  await press(page, 'Show');
  expect(await textsOf(page, '.sheet')).toEqual([expect.stringContaining('40')]);

  expect(await sheetsPrinted(page, 'skins')).toEqual([1, 1]);
  await follow(page, 'Handicaps');
  expect(Math.max(...(await sheetsPrinted(page, 'handicaps')))).toBeLessThan(3);

  await follow(page, 'Season');
  await inspect(page, 'season');
  expect(Math.max(...(await sheetsPrinted(page, 'season')))).toBeLessThan(3);
  await follow(page, 'Eclectic');
  await inspect(page, 'eclectic');
  expect(Math.max(...(await sheetsPrinted(page, 'eclectic')))).toBeLessThan(3);
  expect((await download(page, 'Excel')).name).toMatch(/Eclectic\.xlsx$/);
}, 240_000);

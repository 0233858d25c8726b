import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { card, csvFile, PARS, STROKE_INDEXES } from '../golf/support.js';
import {
  competition,
  deskAfter,
  download,
  fillIn,
  follow,
  inspect,
  keys,
  press,
  sheetsPrinted,
  textsOf,
  turning,
  typeAhead,
} from './desk-support.js';

test('a newcomer goes from no database to a Stableford result', async () => {
  const { page, json } = await deskAfter();
  await inspect(page, 'welcome');
  await follow(page, 'Add your course');
  await page.keyboard.type('Heron Links');
  await fillIn(page, { Tee: 'White', 'Course rating': '71.0', Slope: '125' });
  await page.getByLabel('Par, hole 1', { exact: true }).focus();
  await page.keyboard.type(`${PARS.join('')}${STROKE_INDEXES.join(' ')}`);
  await inspect(page, 'courses');
  await press(page, 'Add the course');
  await inspect(page, 'course');
  expect((await json('course', 'Heron')).tees).toMatchObject([
    { name: 'White', pars: PARS, strokeIndexes: STROKE_INDEXES },
  ]);

  await follow(page, 'Go on to the members', 'Skip the members');
  await fillIn(page, { Name: 'May Stableford', Format: 'Gross' });
  expect(await page.getByLabel('Allowance').inputValue()).toBe('100');
  await fillIn(page, { Format: 'Stableford' });
  expect(await page.getByLabel('Allowance').inputValue()).toBe('95');
  await inspect(page, 'new');
  await press(page, 'Create the competition');

  for (const [name, index] of Object.entries({
    'Ann Albatross': '10.0',
    'Bo Bunker': '20.0',
    'Cy Chipper': '+1.0',
    'Di Divot': '5',
  })) {
    await page.keyboard.type(name);
    await page.keyboard.press('Tab');
    await turning(page, () => page.keyboard.type(`${index}\n`));
  }
  await inspect(page, 'entries');
  await follow(page, 'Go on to the cards');
  await inspect(page, 'cards-none');

  // Ann: 10 × 125 ÷ 113 − 1 = 10.06, and at 95% is 10. Level par is then 46 points.
  await typeAhead(page, `ann\n${keys().slice(0, 12)}`);
  await inspect(page, 'cards-typing');
  await typeAhead(page, keys().slice(12));
  expect(await textsOf(page, '.running div')).toEqual(['Out 36', 'In 36', 'Gross 72', 'Points 46']);
  // Bo plays off 20, and has 56 points less the 3 and 4 that he throws away. Cy hands in points alone.
  await typeAhead(page, `\nbu\n${keys({ 1: '10', 4: 'x' })}\ncy\np33\n`);
  expect(await textsOf(page, '.names li')).toEqual([
    'Di Divot',
    'Ann Albatross 46 pts',
    'Bo Bunker 49 pts',
    'Cy Chipper 33 pts',
  ]);
  await inspect(page, 'cards-missing');

  await press(page, 'Close the round');
  await follow(page, 'Leaderboard');
  expect((await textsOf(page, '.sheet tbody tr')).map((row) => row.split(' ').slice(0, 2).join(' '))).toEqual(
    ['1 Bo', '2 Ann', '3 Cy', 'NR Di'],
  );
  await inspect(page, 'leaderboard');
  expect(await sheetsPrinted(page, 'leaderboard')).toEqual([1, 1]);
  const csv = await download(page, 'CSV');
  expect(csv.name).toBe('May Stableford - Leaderboard.csv');
  expect(readFileSync(csv.path, 'utf8')).toContain('1,false,Bo Bunker,finished,49');
  await follow(page, 'Competitions');
  expect((await textsOf(page, 'thead th'))[0]).toMatch(/^Competition$/i);
  await inspect(page, 'home');
});

test('a two-round championship has a cut, a withdrawal and a playoff, which can be undone', async () => {
  const { page, json, run } = await deskAfter(
    ...competition('Championship', { Ann: 1, Bo: 2, Cy: 3, Di: 4 }),
  );
  await follow(page, 'Championship', 'Set-up');
  await page.getByText('Divisions, a cut').click();
  await fillIn(page, { Cut: '3', 'Cut after round': '1' });
  await press(page, 'Save the rules');
  await inspect(page, 'setup');
  await press(page, 'Add round 2');
  await follow(page, 'Round 1', 'Cards');
  await typeAhead(page, `ann\n${keys({ 3: '1 ' })}\nbo\n${keys()}72\ncy\n\n75\ndi\nt90\n`);
  await follow(page, 'Round 2', 'Entries');
  await fillIn(page, { 'Status, Cy': 'Withdrawn' });
  await press(page, 'Save changes');
  await follow(page, 'Cards');
  expect(await textsOf(page, '[aria-label=Missing] li')).toEqual(['Ann', 'Bo']);
  await typeAhead(page, `ann\n${keys({ 1: 2 })}\nbo\n${keys()}\n`);
  await follow(page, 'See the results');
  await inspect(page, 'playoff');
  await fillIn(page, { 'Playoff winner': 'Bo' });
  await press(page, 'Save the playoff');
  const standings = async () =>
    (await json('leaders', '--all')).players.map(({ name, position, strokes, status }) => [
      name,
      position ?? status,
      strokes,
    ]);
  expect(await standings()).toEqual([
    ['Bo', 1, 144],
    ['Ann', 2, 144],
    ['Di', 'cut', 90],
    ['Cy', 'withdrawn', 75],
  ]);

  await follow(page, 'History');
  await inspect(page, 'history');
  await turning(page, () => page.getByRole('row', { name: 'won the playoff' }).getByRole('button').click());
  expect((await standings()).slice(0, 2)).toEqual([
    ['Ann', 1, 144],
    ['Bo', 1, 144],
  ]);

  await turning(page, () => page.getByRole('banner').getByRole('link', { name: 'History' }).click());
  await inspect(page, 'history-all');
  const backup = await download(page, 'Download a backup');
  expect((await run(['tournaments', '--db', backup.path])).stdout).toContain('Championship');
});

test('a nine-hole medal is set up like the last, and a refusal offers what mends it', async () => {
  const { page, json } = await deskAfter(
    ['course', 'Little Heron', '--pars', PARS.slice(0, 9).join()],
    ['new', 'Week 1', '--course', 'Little Heron', '--format', 'net', '--allowance', 90],
  );
  await follow(page, 'New competition', 'Like Week 1');
  await fillIn(page, { Name: 'week 1' });
  await press(page, 'Create the competition');
  expect(await textsOf(page, '.field:has([aria-invalid])')).toEqual([
    'Name There is already a tournament named "Week 1". Choose another name.',
  ]);
  await inspect(page, 'new-refused');
  await fillIn(page, { Name: 'Week 2' });
  await press(page, 'Create the competition');
  await fillIn(page, { Name: 'Ann', 'Handicap index': '17.1' });
  await press(page, 'Enter');
  await follow(page, 'Cards');
  await typeAhead(page, `ann\n${PARS.slice(0, 9).join('')}\n`);
  await follow(page, 'Results');
  await inspect(page, 'advice');
  await fillIn(page, { Rating: '35.3', Slope: '1210' });
  await press(page, 'Give the course rating and slope');
  expect(await textsOf(page, '.problem p')).toEqual([
    '"1210" is not a slope. Write a whole number from 55 to 155.',
  ]);
  await page.locator('.problem').getByLabel('Slope').fill('121');
  await turning(page, () => page.keyboard.press('Enter'));
  // 8.6 × 121 ÷ 113 − 0.7 = 8.51, and at 90% is 8.
  expect((await json('leaders', '--tournament', 'Week 2')).players).toMatchObject([
    { name: 'Ann', handicap: 8, net: 28 },
  ]);
});

test('a card that does not add up, or stops short, is not saved unasked', async () => {
  const { page, json } = await deskAfter(...competition('Medal', { Ann: 10, Bo: 12 }, '--format', 'net'));
  await follow(page, 'Medal');
  await typeAhead(page, `ann\n${keys()}73\n`);
  expect(await textsOf(page, '.problem')).toEqual(['The holes add up to 72, not 73. Check the card.']);
  expect(await page.getByLabel('Hole 18').inputValue()).toBe('4');
  await inspect(page, 'cards-refused');
  await fillIn(page, { Total: '72' });
  // A hole in one that runs into the next hole makes 14, and leaves the card a hole short.
  await typeAhead(page, `\nbo\n${keys({ 3: '1' })}\n`);
  expect(await textsOf(page, '.prompt')).toEqual([
    'Hole 18 is blank. Press Enter again to save it as it is.',
  ]);
  expect((await json('leaders')).players).toMatchObject([{ name: 'Ann', net: 62 }]);
});

test('of two people who change one thing, the second is asked', async () => {
  const { page, secretary, golf, json } = await deskAfter(
    ...competition('Medal', { Ann: 10, Bo: 12 }, '--format', 'net'),
  );
  const other = await secretary();
  for (const each of [page, other]) await follow(each, 'Medal', 'Entries');
  await fillIn(page, { 'Course handicap, Ann': '11', 'Division, Bo': 'A' });
  await press(page, 'Save changes');
  await fillIn(other, { 'Course handicap, Ann': '9', 'Course handicap, Bo': '13' });
  await press(other, 'Save changes');
  expect(await textsOf(other, '.problem p')).toEqual([
    "Someone else has changed Ann's entry since you opened the page. Course handicap is now 11 (it was 10).",
  ]);
  await inspect(other, 'clash');
  await press(other, 'Go ahead with mine');
  expect((await json('leaders', '--all')).players).toMatchObject([
    { handicap: 9 },
    { handicap: 13, division: 'A' },
  ]);

  await follow(page, 'Cards');
  await typeAhead(page, 'ann\n');
  await golf('score', 'Ann', 1, 7);
  await typeAhead(page, `${keys()}\n`);
  await press(page, 'Keep theirs');
  expect(await page.getByLabel('Hole 1', { exact: true }).inputValue()).toBe('7');
  expect((await json('leaders')).players).toMatchObject([{ name: 'Ann', strokes: 7 }]);
});

test('a player is renamed and removed, and a competition is erased only by name', async () => {
  const { page, json } = await deskAfter(...competition('Medal', { Anne: 10, Bo: 12 }));
  await follow(page, 'Medal', 'Entries', 'Anne');
  await inspect(page, 'player');
  await fillIn(page, { Name: 'Ann' });
  await press(page, 'Rename');
  await follow(page, 'Remove from the competition…');
  await press(page, 'Delete');
  expect(await textsOf(page, 'tbody th')).toEqual(['Bo']);
  await press(page, 'Undo');
  expect(await textsOf(page, 'tbody th')).toEqual(['Ann', 'Bo']);

  await follow(page, 'Set-up', 'Delete the competition…');
  await press(page, 'Delete');
  expect(await textsOf(page, '.saved p')).toEqual(['Saved. Deleted "Medal" (1 round, 2 players)']);
  expect((await json('tournaments')).tournaments).toEqual([]);
  await press(page, 'Undo');

  await follow(page, 'Medal', 'Set-up', 'Delete the competition…');
  await page.getByText('Erase it for ever instead').click();
  await press(page, 'Erase for ever');
  await inspect(page, 'delete');
  expect((await json('tournaments')).tournaments).toHaveLength(1);
  await fillIn(page, { "To be sure, type the competition's name": 'medal' });
  await press(page, 'Erase for ever');
  expect((await json('tournaments')).tournaments).toEqual([]);
  expect(await textsOf(page, '.saved')).toEqual([expect.stringMatching(/for ever$/)]);
});

test('a card that comes from elsewhere leaves the missing list, and is changed only when asked twice', async () => {
  const { page, golf, json } = await deskAfter(...competition('Medal', { Ann: 10, Bo: 12 }));
  await follow(page, 'Medal');
  await golf('card', 'Ann', ...card());
  await expect.poll(() => textsOf(page, '[aria-label=Missing] li')).toEqual(['Bo']);
  await typeAhead(page, 'ann\n6\n');
  expect(await textsOf(page, '.prompt')).toEqual([expect.stringContaining('already in')]);
  await typeAhead(page, '\n');
  expect((await json('leaders')).players).toMatchObject([{ name: 'Ann', strokes: 74 }]);
  await follow(page, 'Live board');
  await inspect(page, 'live');
});

test("keys typed ahead of a refusal do not land on the refused player's card", async () => {
  const { page, json } = await deskAfter(...competition('Medal', { Ann: 10, Bo: 12 }));
  await follow(page, 'Medal');
  await page.route('**/cards?*', (route) => setTimeout(() => route.continue(), 300));
  await typeAhead(page, 'ann\nt8\nbo\n');
  await typeAhead(page, 't84\n');
  expect(await textsOf(page, '.problem')).toEqual([expect.stringContaining('"8" is not a total')]);
  expect((await json('leaders')).players).toEqual([]);
});

test("a player's page has their casual rounds, in the profile and the handicap record", async () => {
  const log = [93, 91, 89, 87].map((score, at) => ['Ann', `2025-04-0${at + 1}`, 'Dunes', score, 72, 113]);
  const file = csvFile([['Name', 'Date', 'Course', 'Score', 'Rating', 'Slope'], ...log]);
  const { page } = await deskAfter(['import', file, '--casual'], ['member', 'Ann', '--add']);
  await follow(page, 'Members', 'Ann');
  await inspect(page, 'member');
  expect(await textsOf(page, '.sheet')).toEqual([
    expect.stringContaining('whole rounds. A better round is higher.'),
    expect.stringContaining('Average 90.00'),
    expect.stringContaining('index 14.0'),
  ]);
});

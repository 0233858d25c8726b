import { expect, test } from 'vitest';
import { type Cells, card, csvFile, PARS, STROKE_INDEXES, sheet } from '../golf/support.js';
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

const NINE = { pars: PARS.slice(0, 9), strokeIndexes: STROKE_INDEXES.slice(0, 9) };

type Desk = Awaited<ReturnType<typeof deskAfter>>;

const visit = ({ page, site }: Desk, path: string) => page.goto(`${site}desk/${path}`);

async function upload(desk: Desk, rows: Cells[], name: string) {
  await visit(desk, 'files');
  await turning(desk.page, () => desk.page.getByLabel('Drop a file here').setInputFiles(csvFile(rows, name)));
}

const playedOff = async ({ json }: Desk, name: string) =>
  (await json('scorecard', name)).rounds.map(({ handicap }: { handicap: number }) => handicap);

test('a new handicap on a card with scores asks which rounds it is for', async () => {
  const desk = await deskAfter(
    ...competition('Cup', { Ann: 10 }, '--format', 'net'),
    ['card', 'Ann', '--total', 80],
    ['round', 2],
    ['card', 'Ann', '--total', 82, '--round', 2],
  );
  const { page, json } = desk;
  const change = async (handicap: string) => {
    await visit(desk, 'competitions/1/entries?round=2');
    await fillIn(page, { 'Course handicap, Ann': handicap });
    await press(page, 'Save changes');
  };
  await change('12');
  await inspect(page, 'which-rounds');
  await press(page, 'Rescore all rounds');
  expect(await playedOff(desk, 'Ann')).toEqual([12, 12]);

  await change('14');
  await press(page, 'Rescore round 2');
  expect(await playedOff(desk, 'Ann')).toEqual([12, 14]);

  await change('8');
  await press(page, /^Add round 3 first/);
  await press(page, 'Save changes');
  await press(page, 'Change it from round 3 on');
  expect(await playedOff(desk, 'Ann')).toEqual([12, 14]);
  expect((await json('handicaps', '--round', 3)).players).toMatchObject([{ handicap: 8 }]);
});

test("a correction leaves a league's handicaps until a button works them out again", async () => {
  const weeks = [9, 5].map((over, at) => ['Ann', at + 1, at === 0 ? 8 : '', ...card({ 5: over }, NINE.pars)]);
  const file = csvFile(sheet(weeks, { ...NINE, columns: ['Week', 'Handicap'] }));
  const desk = await deskAfter([
    'import',
    file,
    '--format',
    'net',
    '--handicap-holes',
    9,
    '--league-handicap',
    '3/4',
  ]);
  const { page, golf } = desk;
  await visit(desk, 'competitions/1/cards?round=1&player=Ann');
  await page.getByLabel('Hole 5').fill('9');
  await page.keyboard.press('Enter');
  await turning(page, () => page.keyboard.press('Enter'));
  await inspect(page, 'rework-offered');
  expect(await playedOff(desk, 'Ann')).toEqual([8, 9]);
  await press(page, 'Work them out again');
  expect(await playedOff(desk, 'Ann')).toEqual([8, 5]);

  await golf('score', 'Ann', 5, 7, '--round', 1);
  await follow(page, 'Set-up');
  await press(page, 'Work them all out again');
  await inspect(page, 'reworked');
  expect(await playedOff(desk, 'Ann')).toEqual([8, 3]);
});

test("a file's Nett column makes it net, and the results ask what they cannot assume", async () => {
  const desk = await deskAfter();
  const { page, json } = desk;
  await upload(
    desk,
    [
      ['Name', 'Gross', 'Handicap', 'Nett'],
      ['Ann', 80, 4, 76],
      ['Bo', 90, 20, 70],
    ],
    'May.csv',
  );
  await inspect(page, 'format-inferred');
  await press(page, 'Store it');
  expect((await json('rules', '--tournament', 'May')).format).toBe('net');

  const nines = [
    ['Ann', 10, ...NINE.pars],
    ['Bo', '', ...NINE.pars],
  ];
  await upload(desk, sheet(nines, { ...NINE, columns: ['Handicap'] }), 'June.csv');
  await fillIn(page, { Format: 'Net (medal)' });
  await press(page, 'Read it again');
  await inspect(page, 'nine-upload');
  expect(await textsOf(page, '.panel:has(.primary) option')).toEqual([
    'Decide later',
    'Take them as they are',
    'Halve them',
  ]);
  await press(page, 'Store it');
  await visit(desk, 'competitions/2/setup');
  expect(await page.getByLabel('On nine holes').inputValue()).toBe('');
  await follow(page, 'Entries');
  await inspect(page, 'nine-entries');
  await follow(page, 'Results');
  await inspect(page, 'nine-asked');
  await press(page, 'Halve them');
  await inspect(page, 'no-handicap');
  await fillIn(page, { Handicap: '14' });
  await press(page, /^Give/);
  expect((await json('leaders', '--tournament', 'June')).players).toMatchObject([
    { name: 'Bo', position: 1, handicap: 7 },
    { name: 'Ann', position: 2, handicap: 5 },
  ]);

  await upload(desk, sheet([['Cy', 6, ...NINE.pars]], { ...NINE, columns: ['Handicap'] }), 'July.csv');
  await fillIn(page, { Format: 'Net (medal)' });
  await press(page, 'Read it again');
  await page.getByLabel('for 9 holes or 18').selectOption('Take them as they are');
  await press(page, 'Store it');
  expect((await json('rules', '--tournament', 'July')).handicapHoles).toBe(9);
});

test('a namesake is added in two steps, and a file asks whether members play their own tees', async () => {
  const desk = await deskAfter(HERON, HERON.with(3, 'Red'), [
    'member',
    'Jo Jigger',
    '--add',
    '--index',
    10,
    '--tee',
    'Red',
  ]);
  const { page, json } = desk;
  await follow(page, 'Members');
  const adding = page.locator('.panel');
  for (const [label, text] of Object.entries({ Name: 'Jo Jigger', 'Member ID': '7', 'Handicap index': '20' }))
    await adding.getByLabel(label, { exact: true }).fill(text);
  await press(page, 'Add');
  await inspect(page, 'member-again');
  await page.locator('.offer input').fill('3');
  await press(page, /before adding a namesake/);
  await press(page, 'Add');
  expect((await json('members')).members).toMatchObject([
    { name: 'Jo Jigger #3', index: 10 },
    { name: 'Jo Jigger #7', index: 20 },
  ]);

  await upload(
    desk,
    [
      ['Name', 'Member ID', 'Gross'],
      ['Jo Jigger', 3, 85],
    ],
    'May.csv',
  );
  await page
    .getByText('More about the file')
    .evaluate((summary) => summary.closest('details')?.setAttribute('open', ''));
  await fillIn(page, { Course: 'Heron Links', Tee: 'White' });
  await press(page, 'Read it again');
  await inspect(page, 'whose-tees');
  await press(page, /own/);
  await press(page, 'Store it');
  expect((await json('leaders')).players).toMatchObject([{ tee: 'Red' }]);
});

test('a team counted hole by hole is offered its own allowance', async () => {
  const desk = await deskAfter(
    ...competition('Pairs', { Ann: 10, Bo: 12 }, '--format', 'net'),
    ['entry', 'Ann', '--team', 'Owls'],
    ['entry', 'Bo', '--team', 'Owls'],
  );
  const { page } = desk;
  async function offered(best: string) {
    await fillIn(page, { 'Best scores of a team': best });
    await page.keyboard.press('Tab');
    return page.getByLabel('Allowance').inputValue();
  }
  async function countByHole(path: string) {
    await visit(desk, path);
    await page.getByText('Teams and matches').click();
    await fillIn(page, { 'Teams are counted': 'Hole by hole' });
  }
  await countByHole('new');
  expect([await offered('1'), await offered('2'), await offered('3')]).toEqual(['75', '85', '100']);
  await inspect(page, 'team-allowance');
  await countByHole('competitions/1/setup');
  expect(await offered('1')).toBe('85');
  expect(await textsOf(page, '.problem')).toEqual([]);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { csvFile, PARS } from '../golf/support.js';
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
  typeAhead,
} from './desk-support.js';

const FIRST_NAMES = ['Alexandra', 'Bartholomew', 'Constance', 'Desmond', 'Evangeline', 'Fitzgerald'];
const SURNAMES = ['Birdwhistle', 'Fairweather', 'Greenkeeper', 'Longdriver', 'Niblick', 'Sandtrap'];
const [SHORT = 0, OTHER_SHORT = 0] = PARS.flatMap((par, at) => (par === 3 ? at + 1 : []));

/** Off 0 to 35, and net 73 or worse. The first six have a two, and the last two pick up. */
const FIELD = FIRST_NAMES.flatMap((first) => SURNAMES.map((last) => `${first} ${last}`)).map((name, at) => {
  const over = at + 1 + (at % 9) + (at < 6 ? 1 : 0);
  const holes: (number | string)[] = [...PARS];
  const others = PARS.map((_, hole) => hole).filter((hole) => hole !== SHORT - 1);
  for (let stroke = 0; stroke < over; stroke++) {
    const hole = others[stroke % others.length] ?? 0;
    holes[hole] = Number(holes[hole]) + 1;
  }
  if (at < 6) holes[SHORT - 1] = 2;
  if (at > 33) holes[17] = 'X';
  return [name, at, ...holes];
});

test('a Saturday of forty cards and five contests is paid, fits one page, and is copied to the next', async () => {
  const { page, json } = await deskAfter(
    ...competition('May Medal', {}, '--format', 'net', '--ties', 'countback', '--divisions', '12,24'),
    [
      'import',
      csvFile([['Name', 'Handicap', ...PARS.map((_, at) => at + 1)], ...FIELD]),
      '--tournament',
      'May Medal',
      '--round',
      1,
    ],
  );
  await follow(page, 'May Medal', 'Contests');
  for (const usual of ['Best gross', 'Twos', 'Nearest the pin', 'Nearest the pin']) await press(page, usual);
  const [pin, otherPin] = [`Nearest the pin on ${SHORT}`, `Nearest the pin on ${OTHER_SHORT}`];
  await page.getByLabel('By division, Main').check();
  await fillIn(page, {
    'Fee, Main': '5',
    'Prizes, Main': '50%,30%,20%',
    'Added, Best gross': '25',
    'Fee, Twos': '1.50',
    [`Added, ${pin}`]: '10',
    [`Added, ${otherPin}`]: '10',
  });
  await press(page, 'Save changes');
  await fillIn(page, { 'Paid first': 'Best gross', 'Paid second': 'Main' });
  await press(page, 'Save the order');
  await inspect(page, 'contests');

  await follow(page, 'Another contest…', 'Teams');
  await fillIn(page, { Name: 'Fours', 'Best scores of a team': '1', 'Teams are counted': 'Hole by hole' });
  expect(await page.getByLabel('Allowance').inputValue()).toBe('75');
  await inspect(page, 'contest');
  await press(page, 'Add the contest');
  await follow(page, 'Fours');
  await press(page, 'Remove the contest');

  await follow(page, 'Go on to the entries');
  for (const [name, handicap] of Object.entries({
    'Ann Albatross': 2,
    'Bo Bunker': 3,
    'Cy Chipper': 20,
    'Di Divot': 30,
  })) {
    await fillIn(page, { Name: name, 'Course handicap': `${handicap}` });
    await page.getByLabel('Twos', { exact: true }).setChecked(handicap < 10);
    await press(page, 'Enter');
  }
  for (const surname of SURNAMES) await page.getByLabel(`Twos, Alexandra ${surname}`).check();
  await press(page, 'Save changes');
  // Forty pay 5.00, and eight of them 1.50 more.
  expect(await textsOf(page, '.owed')).toEqual(['Owed in all: 212.00 (Main 200.00, Twos 12.00).']);
  expect(await page.getByRole('row', { name: 'Ann Albatross' }).innerText()).toContain('6.50');
  await inspect(page, 'entries-fees');

  await follow(page, 'Go on to the cards');
  await typeAhead(page, `ann\n${keys()}\nbo b\n${keys()}\ncy\nt95\n`);
  await press(page, 'Close the round');
  await inspect(page, 'winners');
  await fillIn(page, {
    [`Winner, ${pin}`]: 'Cy Chipper',
    [`Note, ${pin}`]: '1.2 m',
    [`Winner, ${otherPin}`]: 'Di Divot',
  });
  await press(page, 'Save the winners');
  await page.getByText('Level for first in Best gross').click();
  await fillIn(page, { 'Playoff winner': 'Bo Bunker' });
  await press(page, 'Save the playoff');
  expect(await sheetsPrinted(page, 'saturday')).toEqual([1, 1]);
  expect(await page.locator('.sheet').innerText()).toMatch(
    /1\.2 m[\s\S]*No return: Di Divot, Fitzgerald Niblick and/,
  );

  const prizes = async (contest: string) =>
    (await json('contest', contest)).lines
      .slice(0, 2)
      .map(({ name, prize }: Record<string, unknown>) => [name, prize]);
  expect(await prizes('Best gross')).toEqual([
    ['Bo Bunker', 25],
    ['Ann Albatross', 0],
  ]);
  // Bo has his prize, so half of the first division's fifteen fees passes to Ann.
  expect(await prizes('Main')).toEqual([
    ['Bo Bunker', 0],
    ['Ann Albatross', 37.5],
  ]);
  expect(await prizes(pin)).toEqual([['Cy Chipper', 10]]);
  await follow(page, 'Twos');
  const csv = await download(page, 'CSV');
  expect(csv.name).toBe('May Medal - Twos.csv');
  expect(readFileSync(csv.path, 'utf8')).toContain('Alexandra Niblick,Alexandra Niblick,1,2');

  await follow(page, 'Set-up', 'Start another like this');
  await fillIn(page, { Name: 'June Medal' });
  expect(await page.getByText('Copied from May Medal').innerText()).toContain('Best gross, Twos');
  await press(page, 'Create the competition');
  await follow(page, 'Contests');
  expect(await page.getByLabel('Fee, Twos').inputValue()).toBe('1.50');
  expect(await page.getByLabel('Paid first').inputValue()).toBe('Best gross');
});

test('a card is typed with the running figure of bogey, of a quota and of a maximum score', async () => {
  const { page, golf } = await deskAfter(...competition('Winter Cup', { Ann: 2 }));
  await follow(page, 'Winter Cup');
  // Her strokes make two pars net birdies, and she picks up on a par 4 where she has none.
  for (const [rules, figures, listed] of [
    [{ Format: 'Bogey (par)' }, ['Holes 1 up'], 'Ann 1 up'],
    // Seventeen pars are 34 points, and so is 36 less 2.
    [{ Format: 'Quota' }, ['Points 34', 'To quota 0'], 'Ann 0'],
    [
      { Format: 'Net (medal)', 'Maximum score on a hole': 'double-par' },
      ['With maximum 76', 'Net 74'],
      'Ann net 74',
    ],
  ] as const) {
    await follow(page, 'Set-up');
    await page.getByText('a maximum score').click();
    await fillIn(page, rules);
    await press(page, 'Save the rules');
    await follow(page, 'Cards');
    await typeAhead(page, `ann\n${keys({ 1: 'x' })}`);
    expect((await textsOf(page, '.running div')).slice(3)).toEqual(figures);
    expect(await page.getByLabel('Points', { exact: true }).count()).toBe(0);
    await typeAhead(page, '\n');
    expect(await textsOf(page, '.names li')).toEqual([listed]);
    await golf('undo');
  }
});

// Follows the guides at the desk, checks the figures that they quote, and retakes docs/images on the way.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  deskAfter,
  fillIn,
  follow,
  HERON,
  press,
  textsOf,
  turning,
  typeAhead,
} from '../browser/desk-support.js';
import { open, pickGroup, tap } from '../browser/support.js';
import { csvFile, fixture } from '../golf/support.js';
import { TOKEN } from '../golf/web/support.js';

/** The top of the page, in few colours to keep the repository small. */
async function picture(page: Page, name: string, height: number, width = 1200) {
  await page.setViewportSize({ width, height });
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  const input = await page.screenshot();
  writeFileSync(`docs/images/${name}.png`, execFileSync('pngquant', ['--nofs', '128', '-'], { input }));
}

const rowsOf = (name: string) =>
  readFileSync(fixture(name), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));

async function store(page: Page, name: string) {
  await turning(page, () => page.locator('[type=file]').setInputFiles(fixture(name)));
  await press(page, 'Store it');
}

const sheetOf = (page: Page) => textsOf(page, '.sheet tbody tr');

test("a club's Saturday", async () => {
  const { page } = await deskAfter(HERON);
  const players = rowsOf('season/june-medal.csv').slice(3);
  await follow(page, 'Start a competition');
  await fillIn(page, { Name: 'Saturday Medal', Date: '2025-06-14', Format: 'Net (medal)' });
  await page.getByText('Divisions, a cut').click();
  await page.getByLabel(/^Divisions/).fill('10');
  await press(page, 'Create the competition');

  await follow(page, 'Contests');
  for (const usual of ['Best gross', 'Twos', 'Nearest the pin']) await press(page, usual);
  await page.getByLabel('By division, Main').check();
  await fillIn(page, {
    'Fee, Main': '5',
    'Prizes, Main': '60%,40%',
    'Added, Best gross': '10',
    'Fee, Twos': '1',
    'Added, Nearest the pin on 3': '5',
  });
  await press(page, 'Save changes');
  await follow(page, 'Contests');
  await picture(page, 'desk-contests', 545);

  await follow(page, 'Entries');
  for (const [name, handicap] of players) {
    await fillIn(page, { Name: name, 'Course handicap': handicap });
    await page.getByLabel('Twos', { exact: true }).setChecked(Number(handicap) < 15);
    await press(page, 'Enter');
  }
  await follow(page, 'Entries');
  await picture(page, 'desk-entries', 640);
  await follow(page, 'Draw');
  await press(page, 'Make the draw');

  await follow(page, 'Cards');
  const cards = players.map(([name, , , , , ...holes]) => `${name.slice(0, 6)}\n${holes.join('')}\n`);
  await typeAhead(page, cards.slice(0, 5).join('') + cards[5].slice(0, -6));
  await picture(page, 'desk', 600);
  await typeAhead(page, cards[5].slice(-6) + cards.slice(6).join(''));
  await press(page, 'Close the round');
  await fillIn(page, {
    'Winner, Nearest the pin on 3': 'Flo Fairway',
    'Note, Nearest the pin on 3': '1.2 m',
  });
  await press(page, 'Save the winners');
  await follow(page, 'Results');
  await picture(page, 'desk-notice', 770);
  expect((await sheetOf(page))[0]).toMatch(/^1 Ann Albatross .* 67 15\.00$/);
});

test("a club's year", async () => {
  const rules = { 'April Medal': 'net', 'May Stableford': 'stableford', 'June Medal': 'net' };
  const { page } = await deskAfter(
    ...Object.entries(rules).map(([name, format]) => [
      ...['import', fixture(`season/${name.toLowerCase().replace(' ', '-')}.csv`), '--tournament', name],
      ...['--format', format, '--ties', 'countback', '--allowance', format === 'net' ? 95 : 100],
    ]),
  );
  await follow(page, 'Series', 'New series');
  await fillIn(page, { Name: 'Order of merit', From: '2025-04-01', To: '2025-10-31' });
  await fillIn(page, { 'Best results': '2', Prizes: '100,60,30' });
  await press(page, 'Add the series');
  await picture(page, 'desk-series', 560);
  expect((await sheetOf(page))[0]).toBe('1 Gus Gimme 19 3 9 10 (2) 100.00');
});

test('a championship, with the live board on its second day', async () => {
  const { page, site, golf, json } = await deskAfter(HERON);
  await follow(page, 'Start a competition');
  await fillIn(page, { Name: 'Club Championship', Date: '2025-06-14', Format: 'Gross' });
  await fillIn(page, { Ties: 'Shared, or a playoff' });
  await page.getByText('Divisions, a cut').click();
  await fillIn(page, { Cut: '8', 'Cut after round': '1' });
  await press(page, 'Create the competition');
  await follow(page, 'read the entries from a file');
  await store(page, 'championship/start-sheet.csv');
  await follow(page, 'Competitions', 'Club Championship', 'Set-up');
  await press(page, 'Add round 2');
  await fillIn(page, { Date: '2025-06-15' });
  await press(page, 'Save the round');
  await follow(page, 'Round 1', 'Cards', 'Read cards from a file');
  await store(page, 'championship/saturday.csv');
  await follow(page, 'Competitions', 'Club Championship', 'Results', 'Leaderboard');
  await picture(page, 'desk-cut', 800);
  expect((await sheetOf(page)).filter((row) => row.startsWith('CUT'))).toHaveLength(3);

  await follow(page, 'Round 2', 'Draw');
  await fillIn(page, { Order: 'By the standings' });
  await press(page, 'Make the draw');
  expect((await json('draw')).groups.at(-1).players).toContain('Ed Eagle');

  const [header, ...sunday] = rowsOf('championship/sunday.csv').map((row) => row.slice(0, 19));
  const soFar = sunday.map((row, at) =>
    row.map((cell, hole) => (hole > 11 + Math.floor(at / 3) ? '' : cell)),
  );
  await golf('import', csvFile([header, ...soFar]), '--tournament', 'Club Championship', '--round', 2);
  await picture(await open(`${site}screen`), 'screen', 675);

  const phone = { viewport: { width: 360, height: 720 } };
  const board = await open(site, phone);
  const scorecard = await open(site, { ...phone, colorScheme: 'dark' });
  await follow(scorecard, 'Ann Albatross');
  const scorer = await open(`${site}score#token=${TOKEN}`, phone);
  await pickGroup(scorer, 'Ann Albatross', 'Bo Bunker', 'Cy Chipshot');
  await tap(scorer, 'Ann Albatross', 'Birdie');
  await scorer.getByRole('region', { name: 'Ann Albatross' }).getByText('Saved').waitFor();
  await scorer.context().setOffline(true);
  await tap(scorer, 'Bo Bunker', 'Bogey');
  await scorer.getByText('offline').waitFor();
  const shots = await Promise.all([board, scorecard, scorer].map((each) => each.screenshot()));
  const side = await open('about:blank');
  await side.setContent(
    `<body style="margin: 0; display: flex; gap: 30px">${shots
      .map(
        (shot) =>
          `<img style="border: 1px solid #888" src="data:image/png;base64,${shot.toString('base64')}">`,
      )
      .join('')}`,
  );
  await picture(side, 'phones', 722, 1146);
});

test("a league's season", async () => {
  const { page, golf } = await deskAfter(HERON);
  const teams = rowsOf('league/teams.csv').slice(1);
  await follow(page, 'Start a competition', 'A league');
  await fillIn(page, {
    Name: 'Thursday',
    'First night': '2026-05-07',
    'First tee time': '17:30',
    Teams: teams.map(([name, team, handicap]) => [team, name, handicap].join('\t')).join('\n'),
    'For an absence with no substitute': 'A stand-in scores 3 over par',
    'Best cards of the last': '3/5',
    Percentage: '90',
  });
  await page.getByLabel('Return fixtures').check();
  await press(page, 'Create the league');
  await golf('import', fixture('league/week-1.csv'), '--tournament', 'Thursday', '--round', 1);
  await follow(page, 'Competitions', 'Thursday');
  await press(page, 'Close the week');
  expect((await sheetOf(page))[0]).toBe('Swifts 70 26 Larks 72 18');
  await follow(page, 'Competitions', 'Thursday', 'Away: Bo Bunker');
  await page.keyboard.type('Sam Slice');
  await page.keyboard.press('Tab');
  await turning(page, () => page.keyboard.type('7\n'));
  await press(page, 'Pair lowest with lowest');
  await follow(page, 'Week');
  await picture(page, 'desk-league-week', 610);
});

test('a trip', async () => {
  const { page } = await deskAfter(HERON);
  await follow(page, 'Start a competition');
  await fillIn(page, { Name: 'Spring trip', Date: '2025-04-04' });
  await press(page, 'Create the competition');
  for (const Name of ['Ann', 'Bo', 'Cy', 'Di']) {
    await fillIn(page, { Name, 'Course handicap': '18' });
    await press(page, 'Enter');
  }
  await follow(page, 'Set-up');
  for (const round of [2, 3]) await press(page, `Add round ${round}`);
  await follow(page, 'Contests');
  await fillIn(page, { 'Fee, Main': '20', 'Prizes, Main': '75%,25%' });
  await press(page, 'Save changes');
  await follow(page, 'Another contest…');
  await fillIn(page, { Name: 'The day', Fee: '5' });
  await page.getByLabel('Played and paid afresh in each round').check();
  await press(page, 'Add the contest');
  const days = [
    [30, 28, 33, 38],
    [31, 29, 36, 35],
    [29, 37, 32, 34],
  ];
  for (const [at, [ann, bo, cy, di]] of days.entries()) {
    await follow(page, 'Cards', `Round ${at + 1}`);
    await typeAhead(page, `ann\np${ann}\nbo\np${bo}\ncy\np${cy}\ndi\np${di}\n`);
    await follow(page, 'Results', /^Post prizes/, ...(at === 0 ? ['Round 1 alone'] : []));
    if (at !== 1) await press(page, 'Post these entries');
    await follow(page, 'Competitions', 'Spring trip');
  }
  await follow(page, 'Accounts', 'Who pays whom');
  await picture(page, 'desk-settle', 820);
  expect((await sheetOf(page)).slice(-3)).toEqual(['Ann Di 35.00', 'Bo Di 10.00', 'Bo Cy 5.00']);
});

test('a coach', async () => {
  const { page } = await deskAfter(HERON, ['member', 'Jo Jigger', '--add']);
  await follow(page, 'Files');
  await turning(page, () => page.locator('[type=file]').setInputFiles(fixture('practice-log.csv')));
  await fillIn(page, { Player: 'Jo Jigger' });
  await press(page, 'Say whose scores they are');
  await press(page, 'Store it');
  await follow(page, 'Members', 'Jo Jigger');
  await picture(page, 'desk-form', 655);
  expect(await textsOf(page, '.sheet')).toContainEqual(expect.stringContaining('Average 91.00'));
});

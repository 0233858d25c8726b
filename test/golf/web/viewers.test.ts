import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Committee, importFiles } from '../../../src/golf/index.js';
import { scratchFolder } from '../../support/run.js';
import { type Cells, card, club, csvFile, databaseWith, PARS, STROKE_INDEXES, sheet } from '../support.js';
import { rowsOf, siteOn, siteWith, textOf } from './support.js';

describe('the order of merit', () => {
  async function twoYears() {
    const db = await databaseWith();
    const play = (name: string, date: string, ...players: string[]) =>
      importFiles(
        db,
        [csvFile(sheet(players.map((player, at) => [player, ...card({ 1: at })])), `${name}.csv`)],
        { date },
      );
    await play('december', '2024-12-31', 'Di', 'Ann');
    await play('january', '2025-01-01', 'Ann', 'Bo');
    await play('june', '2025-06-07', 'Cy', 'Bo');
    return siteOn(db);
  }

  test('adds up the points of one calendar year', async () => {
    const site = await twoYears();
    expect(rowsOf(await site.follow('Season')).slice(0, 4)).toEqual([
      'Pos Player Points Played',
      '1 Bo 18 2',
      'T2 Ann 10 1',
      'T2 Cy 10 1',
    ]);
    expect(rowsOf(await site.follow('Season', '2024')).slice(1, 3)).toEqual(['1 Di 10 1', '2 Ann 9 1']);
    expect((await site.get('/2023/season.html')).status).toBe(404);
  });

  test('of a tournament’s own year is the one that it leads to, and it leads back', async () => {
    const site = await twoYears();
    expect(await site.follow('Tournaments', 'december', 'Season')).toContain('Order of merit 2024');
    expect(textOf(await site.follow('Season', 'january'))).toContain('Winner: Ann');
    expect(textOf(await site.follow('Season', 'Bo'))).toContain('2 tournaments');
  });

  test('names a tournament that it is waiting for', async () => {
    expect(textOf(await (await siteWith()).follow('Season'))).toContain(
      'Left out, since it is not complete: "medal"',
    );
  });
});

test('holes that played alike share a rank, whatever their pars', async () => {
  // A third of a stroke over on a par 4, a par 5 and a par 3.
  const site = await siteWith(
    sheet([
      ['Ann', ...card({ 1: 1, 2: 1, 3: 1 })],
      ['Bo', ...card()],
      ['Cy', ...card()],
    ]),
  );
  const page = await site.follow('Course');
  expect(
    rowsOf(page)
      .slice(1, 5)
      .map((row) => row.split(' ')[4]),
  ).toEqual(['1', '1', '1', '4']);
  expect(textOf(page)).toContain('Hardest Holes 1, 2 and 3 +0.33 Easiest 15 holes');
});

test('a division’s board names it in its heading and its title', async () => {
  const site = await siteWith(sheet([['Ann', 'Ladies', ...card()]], { columns: ['Division'] }));
  const page = await site.follow('Ladies');
  expect(page).toContain('<title>medal · Division Ladies</title>');
  expect(page).toMatch(/<header.*Division Ladies.*<\/header>/);
});

test('the teams page says that play is on, and how far it has come', async () => {
  const players = [
    ['Ann', 'Owls', ...card()],
    ['Bo', 'Owls', ...card({ 1: -1, 18: '' })],
  ];
  const site = await siteWith(sheet(players, { columns: ['Team'] }), { teamBest: 2 });
  const during = await site.follow('Teams');
  expect(textOf(during)).toMatch(/Round 1 in play.*Still out: Bo\./);
  expect(rowsOf(during).toSorted()).toEqual(['1 Owls −1 17', 'Ann E F', 'Bo −1 17', 'Pos Team To par Thru']);
  await site.post();
  expect(textOf(await site.follow('Teams'))).toMatch(/Final result(?!.*(Thru|Still out))/);
});

test('a profile says that nines are left out of its average', async () => {
  const site = await siteWith(sheet([['Ann', ...card()]]));
  const pars = [4, 5, 3, 4, 4, 3, 4, 5, 4];
  await importFiles(site.db, [csvFile(sheet([['Ann', ...pars]], { pars }), 'evening.csv')]);
  expect(textOf(await site.follow('Ann', 'Profile and all rounds'))).toMatch(
    /Average 72.00.*Nine-hole rounds are left out/,
  );
});

describe('viewers are told what is lacking, and given no command', () => {
  const players: Cells[] = [
    ['Ann', 9, 'Owls', ...card()],
    ['Bo', '', 'Owls', ...card()],
  ];
  const columns = ['Handicap', 'Team'];

  test('where a player has no handicap', async () => {
    const site = await siteWith(sheet(players, { columns, strokeIndexes: STROKE_INDEXES }), {
      format: 'net',
      teamBest: 1,
    });
    for (const path of ['/', '/teams', '/season']) {
      const text = textOf(await site.page(path));
      expect(text, path).toContain(
        path === '/season' ? 'Left out, since it is not complete' : 'no result for: Bo',
      );
      expect(text, path).not.toMatch(/golf \w|--/);
    }
  });

  test('where a format needs stroke indexes', async () => {
    const site = await siteWith(sheet(players, { columns }), { format: 'stableford' });
    for (const path of ['/', '/screen', '/season']) {
      const text = textOf(await site.page(path));
      expect(text, path).toContain('stroke index');
      expect(text, path).not.toMatch(/golf \w|--/);
    }
  });
});

describe('the pages show', () => {
  test('each round’s points in a Stableford', async () => {
    const rounds = [
      ['Ann', 1, ...card({ 1: -1 })],
      ['Ann', 2, ...card({ 1: 'X' })],
    ];
    const page = await (
      await siteWith(sheet(rounds, { columns: ['Round'] }), { format: 'stableford' })
    ).page();
    expect(rowsOf(page)).toEqual(['Pos Player Hcp Points R1 R2 Gross', '1 Ann 0 71 37 34 139*']);
    expect(page).toContain('37 + 34');
  });

  test('tees, and the numbers of a back nine', async () => {
    const pars = PARS.slice(9);
    const players = [
      ['Ann', 'Red', ...card({ 1: -1 }, pars)],
      ['Bo', 'White', ...pars],
    ];
    const site = await siteWith(sheet(players, { columns: ['Tee'], pars }), { nine: 'back' });
    expect(rowsOf(await site.page())[1]).toBe('1 Ann Red −1 35');
    const scorecard = await site.follow('Ann');
    expect(rowsOf(scorecard)[0]).toBe('Hole 10 11 12 13 14 15 16 17 18 Total');
    expect(textOf(scorecard)).toContain('Red tee');
    expect(textOf(await site.follow('Course'))).toContain('Easiest Hole 10');
  });

  test('strokes, and nothing to par, until the pars are known', async () => {
    const site = await siteWith(sheet([['Ann', ...card({ 1: -1 })]]).toSpliced(1, 1));
    expect(rowsOf(await site.page())).toEqual(['Pos Player Score', '1 Ann 71']);
    for (const link of ['Ann', 'Course']) {
      const text = textOf(await site.follow(link));
      expect(text).toContain('71');
      expect(text).not.toMatch(/To par|Par |Birdie|n\/a/);
    }
  });

  test('a card of totals as a whole round with no holes', async () => {
    const site = await siteWith();
    await new Committee(site.db).card('Cy', [], { total: 84, out: 40, in: 44 });
    const page = await site.follow('Cy');
    expect(textOf(page)).toMatch(/84 \+12 Out 40 · In 44/);
    expect(rowsOf(page)).toEqual([]);
  });
});

test('a link to what was deleted is not found, whatever is imported next', async () => {
  const site = await siteWith();
  const old = ['/tournaments/medal-1/', '/tournaments/medal-1/cards/ann-1.html', '/players/ann-1.html'];
  const statuses = () => Promise.all(old.map(async (path) => (await site.get(path)).status));
  expect(await statuses()).toEqual([200, 200, 200]);
  await new Committee(site.db).delete({ tournament: 'medal', yes: true });
  await importFiles(site.db, [csvFile(sheet([['Di', ...card()]]), 'june.csv')]);
  expect(await statuses()).toEqual([404, 404, 404]);
});

describe('a published site', () => {
  async function published(...flags: Cells) {
    const { golf } = club();
    const folder = scratchFolder();
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2025, 4, 3, 17, 45) });
    onTestFinished(() => void vi.useRealTimers());
    await golf('import', csvFile(sheet([['Ann', ...card()]]), 'may.csv'));
    vi.setSystemTime(new Date(2025, 5, 7, 9, 0));
    await golf('import', csvFile(sheet([['Ann', ...card({ 2: 1 })]]), 'june.csv'));
    vi.setSystemTime(new Date(2025, 5, 7, 12, 30));
    await golf('score', 'Ann', 1, 3);
    vi.setSystemTime(new Date(2025, 5, 9));
    await golf('publish', folder, ...flags);
    return (path: string) => textOf(readFileSync(join(folder, path), 'utf8'));
  }

  test('says when each page’s own scores last changed', async () => {
    const page = await published();
    expect(page('tournaments/may-1/index.html')).toContain('Scores last changed 3 May 2025, 17:45');
    for (const path of [
      'index.html',
      'tournaments/june-2/screen.html',
      'players/ann-1.html',
      '2025/season.html',
    ]) {
      expect(page(path), path).toContain('Scores last changed 7 Jun 2025, 12:30');
    }
  });

  test('of one tournament alone has no order of merit', async () => {
    expect((await published('--only'))('index.html')).not.toContain('Season');
  });
});

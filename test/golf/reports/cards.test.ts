import { describe, expect, test } from 'vitest';
import { type Cells, card, club, csvFile, PARS, sheet } from '../support.js';

async function imported(rows: Cells[], ...flags: Cells) {
  const made = club();
  await made.golf('import', csvFile(rows), '--date', '2025-05-03', ...flags);
  /** A report's lines, with single spaces. */
  const lines = async (...args: Cells) =>
    (await made.golf(...args)).stdout.split('\n').map((line) => line.trim().replace(/ +/g, ' '));
  return { ...made, lines };
}

test('tees are shown where they differ, and on a scorecard', async () => {
  const players = [
    ['Ann', 'Red', ...card({ 1: -1 })],
    ['Bo', 'White', ...card()],
  ];
  const { lines } = await imported(sheet(players, { columns: ['Tee'] }));
  expect(await lines('leaders')).toEqual(expect.arrayContaining(['1 Ann Red -1 F 71', '2 Bo White E F 72']));
  expect(await lines('scorecard', 'Ann')).toContain('Round 1: 71 (-1) · medal · Red tee · 2025-05-03');
  expect(
    (await lines('leaders', '--csv')).slice(0, 2).map((line) => line.split(',').slice(-3).join()),
  ).toEqual(['amateur,tee,roundScore1', 'false,Red,-1']);
});

test('a back nine has the numbers on its flags', async () => {
  const pars = PARS.slice(9);
  const { lines } = await imported(
    sheet(
      [
        ['Ann', ...card({ 1: -1 }, pars)],
        ['Bo', ...pars],
      ],
      { pars },
    ),
    '--nine',
    'back',
  );
  expect(await lines('scorecard', 'Ann')).toContain('Hole 10 11 12 13 14 15 16 17 18 Total');
  expect(await lines('skins')).toContain('10 4 3 Ann 1');
  expect(await lines('stats')).toContainEqual(expect.stringMatching(/^10 4 3.50 -0.50 1 1 0 0/));
  expect((await lines('skins', '--csv'))[1]).toBe('1,Ann,1,won,4,3,10');
});

test('a Stableford of several rounds shows each round’s points', async () => {
  const rounds = [
    ['Ann', 1, ...card({ 1: -1 })],
    ['Ann', 2, ...card({ 1: 1, 2: 1 })],
  ];
  const { lines } = await imported(sheet(rounds, { columns: ['Round'] }), '--format', 'stableford');
  expect(await lines('leaders')).toContain('1 Ann 0 71 F 37 34 145');
});

describe('until the pars are known', () => {
  const noPars = () => imported(sheet([['Ann', ...card({ 1: -1 })]]).toSpliced(1, 1));

  test('a score is strokes, with no sign', async () => {
    const { lines } = await noPars();
    expect(await lines('leaders')).toEqual(expect.arrayContaining(['Pos Player Score Thru', '1 Ann 71 F']));
  });

  test('nothing is called a birdie or level par', async () => {
    const { lines } = await noPars();
    for (const report of [['scorecard', 'Ann'], ['stats'], ['profile', 'Ann']]) {
      const text = (await lines(...report)).join('\n');
      expect(text).toContain('71');
      expect(text).not.toMatch(/Birdies|Bogeys|Par +\d+ |\bE\b|\(-\)|\(n\/a\)/);
    }
  });
});

test('a card of totals is a whole round, with no empty grid', async () => {
  const { golf, lines } = await imported(sheet([['Ann', ...card()]]));
  await golf('entry', 'Bo', '--add');
  await golf('card', 'Bo', '--total', 84, '--out', 40, '--in', 44);
  expect((await lines('scorecard', 'Bo')).slice(3, -1)).toEqual([
    'Round 1: 84 (+12) · medal · 2025-05-03',
    'Out 40 · In 44 · The card was not given hole by hole.',
  ]);
});

import { describe, expect, test } from 'vitest';
import { board, NINE, NINE_PARS, places, player, scoring, strokes, thru } from './field.js';

const COUNTBACK = { ties: 'countback' } as const;

const decisions = (...args: Parameters<typeof board>) =>
  board(...args).lines.map(({ position, name, decidedBy }) => [position, name, decidedBy]);

describe('countback', () => {
  test('tries the back nine, then the last six, three and one', () => {
    const birdieAt = { Ann: 9, Bo: 10, Cy: 13, Di: 16, Ed: 18 };
    const field = Object.entries(birdieAt).map(([name, hole]) => player(name, [strokes({ [hole]: -1 })]));
    expect(decisions(field, COUNTBACK)).toEqual([
      [1, 'Ed', 'last hole'],
      [2, 'Di', 'last hole'],
      [3, 'Cy', 'last 3'],
      [4, 'Bo', 'last 6'],
      [5, 'Ann', 'back 9'],
    ]);
  });

  test('leaves tied those who are level all the way', () => {
    const field = [player('Ann', [strokes({ 16: -1 })]), player('Bo', [strokes({ 17: -1 })])];
    expect(decisions(field, COUNTBACK)).toEqual([
      [1, 'Ann', null],
      [1, 'Bo', null],
    ]);
  });

  test('looks at the whole of the last round first', () => {
    const field = [
      player('Ann', [scoring(-2), strokes({ 1: 2, 18: -1 })]),
      player('Bo', [scoring(-1), strokes()]),
    ];
    expect(decisions(field, COUNTBACK)).toEqual([
      [1, 'Bo', 'last round'],
      [2, 'Ann', 'last round'],
    ]);
  });

  test('waits until everyone in the tie has finished', () => {
    const field = [player('Ann', [strokes()]), player('Bo', [strokes({ 1: 1, 18: -1 })])];
    expect(places(field, COUNTBACK)).toEqual(['1 Bo', '2 Ann']);
    expect(places([...field, player('Cy', [thru(5)])], COUNTBACK)).toEqual(['T1 Ann', 'T1 Bo', 'T1 Cy']);
  });

  test('on nine holes tries the last six, three and one', () => {
    const birdieAt = { Ann: 3, Bo: 4, Cy: 7, Di: 9 };
    const field = Object.entries(birdieAt).map(([name, hole]) =>
      player(name, [strokes({ [hole]: -1 }, NINE_PARS)]),
    );
    expect(decisions(field, { ...COUNTBACK, rounds: [NINE] })).toEqual([
      [1, 'Di', 'last hole'],
      [2, 'Cy', 'last hole'],
      [3, 'Bo', 'last 3'],
      [4, 'Ann', 'last 6'],
    ]);
  });

  test('takes an unrounded share of the handicap off a net score', () => {
    // Both are net 68, and net 34 coming home. The last six are 27 - 3⅓ and 29 - 4⅔.
    const field = [
      player('Ann', [strokes({ 1: 5, 13: 5 })], { handicap: 14 }),
      player('Bo', [strokes({ 1: 3, 13: 3 })], { handicap: 10 }),
    ];
    expect(decisions(field, { ...COUNTBACK, format: 'net' })).toEqual([
      [1, 'Bo', 'last 6'],
      [2, 'Ann', 'last 6'],
    ]);
  });

  test('on nine holes takes two thirds of the nine-hole handicap off the last six', () => {
    // Both are net 36. Over the last six, par 24, Ann has 24 - 0 and Bo 27 - 3⅓.
    const field = [
      player('Ann', [strokes({}, NINE_PARS)], { handicap: 0 }),
      player('Bo', [strokes({ 1: 2, 9: 3 }, NINE_PARS)], { handicap: 10 }),
    ];
    expect(places(field, { ...COUNTBACK, format: 'net', rounds: [NINE] })).toEqual(['1 Bo', '2 Ann']);
  });

  test('in Stableford counts points, so a disaster costs no more than a pick-up', () => {
    const field = [
      player('Ann', [strokes({ 18: 'X' })]),
      player('Bo', [strokes({ 10: 9 })]),
      player('Cy', [strokes({ 1: 'X' })]),
    ];
    expect(places(field, { ...COUNTBACK, format: 'stableford' })).toEqual(['1 Cy', '2 Bo', '3 Ann']);
  });
});

describe('a playoff', () => {
  const ann = player('Ann', [strokes({ 18: -1 })]);
  const bo = player('Bo', [strokes({ 10: -1 })]);
  const winner = player('Cy', [scoring(-1)], { wonPlayoff: 1 });

  test('puts its winner first and leaves the others tied second, whatever countback says', () => {
    expect(decisions([ann, bo, winner, player('Di', [strokes()])], COUNTBACK)).toEqual([
      [1, 'Cy', 'playoff'],
      [2, 'Ann', 'playoff'],
      [2, 'Bo', 'playoff'],
      [4, 'Di', null],
    ]);
  });

  test('lapses when its winner is no longer tied first', () => {
    expect(places([ann, winner, player('Di', [scoring(-2)])])).toEqual(['1 Di', 'T2 Ann', 'T2 Cy']);
  });

  test('does not reach back to earlier standings or to one round', () => {
    const cards = [strokes(), strokes()];
    const field = [player('Ann', cards), player('Cy', cards, { wonPlayoff: 1 })];
    expect(places(field, {}, { through: 2 })).toEqual(['1 Cy', '2 Ann']);
    expect(places(field, {}, { through: 1 })).toEqual(['T1 Ann', 'T1 Cy']);
    expect(places(field, {}, { round: 2 })).toEqual(['T1 Ann', 'T1 Cy']);
  });

  test("settles a division on that division's board alone", () => {
    const field = [{ ...ann, division: 'B' }, { ...winner, division: 'B' }, player('Di', [scoring(-2)])];
    expect(places(field, {}, { division: 'B' })).toEqual(['1 Cy', '2 Ann']);
  });

  test("leaves two divisions' winners to the rule for ties when they meet", () => {
    const field = [ann, { ...bo, wonPlayoff: 1 }, winner];
    expect(places(field)).toEqual(['T1 Bo', 'T1 Cy', '3 Ann']);
    expect(places(field, COUNTBACK)).toEqual(['1 Bo', '2 Cy', '3 Ann']);
  });
});

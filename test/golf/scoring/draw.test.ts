import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { upTo } from '../../../src/golf/scoring/arithmetic.js';
import { rankEclectic } from '../../../src/golf/scoring/contests/eclectic.js';
import { sharePot } from '../../../src/golf/scoring/contests/prizes.js';
import {
  bracketOf,
  groupsOf,
  inPairs,
  parseTime,
  roundRobin,
  shotgunStarts,
  startsInTurn,
} from '../../../src/golf/scoring/draw/draw.js';

const sizesOf = (parties: number[], size: number) =>
  groupsOf(parties.map(upTo), size).map(({ length }) => length);
const singles = (players: number) => Array(players).fill(1);

describe('groups', () => {
  test.each([
    [singles(10), 4, [3, 3, 4]],
    [singles(5), 4, [2, 3]],
    [singles(1), 4, [1]],
    [[], 4, []],
    [[2, 2, 2, 2, 2], 4, [2, 4, 4]],
    [[2, 2, 2], 3, [2, 2, 2]],
    [[5, 1], 4, [5, 1]],
  ])('of the parties %j in %is are %j', (parties, size, sizes) => {
    expect(sizesOf(parties, size)).toEqual(sizes);
  });

  test('of single players are the fewest, differ by one at most, and the smaller go first', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 6 }), (players, size) => {
        const sizes = sizesOf(singles(players), size);
        expect(sizes).toHaveLength(Math.ceil(players / size));
        expect(sizes).toEqual(sizes.toSorted());
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      }),
    );
  });

  test('keep the order of the draw, split no party, and are never too large', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 4 })), (lengths) => {
        const parties = lengths.map((length, party) => Array(length).fill(party));
        const groups = groupsOf(parties, 4);
        expect(groups.flat()).toEqual(parties.flat());
        expect(groups.flatMap((group) => [...new Set(group)])).toHaveLength(parties.length);
        expect(groups.every(({ length }) => length > 0 && length <= 4)).toBe(true);
      }),
    );
  });
});

test('tee times run on past the hour', () => {
  expect(startsInTurn(3, { start: '08:52', every: 8 }).at(-1)?.time).toBe('09:08');
});

test('a shotgun doubles up on the par 5s first and the par 3s last', () => {
  const holes = [4, 3, 5, 4].map((par, at) => ({ number: at + 10, par }));
  const labels = (groups: number) =>
    shotgunStarts(groups, holes, null)
      .map(({ group }) => group)
      .sort()
      .join(' ');
  expect([3, 5, 7, 9].map(labels)).toEqual([
    '10 11 12',
    '10 11 12A 12B 13',
    '10A 10B 11 12A 12B 13A 13B',
    '10A 10B 11A 11B 12A 12B 12C 13A 13B',
  ]);
});

describe('a knockout', () => {
  test('of six gives the top two byes', () => {
    expect(bracketOf(upTo(6))).toEqual([[1], [4, 5], [2], [3, 6]]);
  });

  test('that goes to form has the first two seeds in its final', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 130 }), (players) => {
        let matches = bracketOf(upTo(players));
        expect(matches.flat().toSorted((a, b) => a - b)).toEqual(upTo(players));
        while (matches.length > 1) matches = inPairs(matches.map((seeds) => Math.min(...seeds)));
        expect(matches).toEqual([[1, 2]]);
      }),
    );
  });
});

test('in a round robin each meets every other once, in the fewest rounds, and nobody twice in one', () => {
  for (let sides = 2; sides <= 15; sides++) {
    const rounds = roundRobin(upTo(sides));
    expect(rounds).toHaveLength(sides % 2 ? sides : sides - 1);
    expect(new Set(rounds.flat().map((pair) => pair.toSorted().join())).size).toBe((sides * (sides - 1)) / 2);
    for (const round of rounds) expect(new Set(round.flat()).size).toBe(sides - (sides % 2));
  }
});

test('an eclectic ranks only those with every hole', () => {
  const players = [
    { name: 'Ann', holes: [4, null, null] },
    { name: 'Bo', holes: [4, 5, 3] },
    { name: 'Cy', holes: [5, 5, null] },
    { name: 'Di', holes: [5, 4, 3] },
  ];
  expect(rankEclectic(players).map(({ position, name }) => `${position} ${name}`)).toEqual([
    '1 Bo',
    '1 Di',
    'null Cy',
    'null Ann',
  ]);
});

test('a pot is shared by skins, to the last cent', () => {
  expect(sharePot(10_000, [1, 1, 1])).toEqual([33_34, 33_33, 33_33]);
  expect(sharePot(10_000, [1, 2])).toEqual([33_33, 66_67]);
  expect(sharePot(10_000, [])).toEqual([]);
});

test.each([
  ['8:05', '08:05'],
  ['0805', '08:05'],
  ['8h05', '08:05'],
  ['13:30:00', '13:30'],
  ['1:30\u202fPM', '13:30'],
  ['12am', '00:00'],
  ['12.10 p.m.', '12:10'],
])('%s is the time %s', (text, time) => {
  expect(parseTime(text)).toBe(time);
});

test.each(['8', '8.3', '24:00', '13 pm', '8:60', ''])('"%s" is no time', (text) => {
  expect(() => parseTime(text)).toThrow('not a time of day');
});

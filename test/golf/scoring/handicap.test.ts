import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { upTo } from '../../../src/golf/scoring/arithmetic.js';
import { contestOf } from '../../../src/golf/scoring/contests/contest.js';
import {
  allocateStrokes,
  explainHandicap,
  playingHandicap,
  usualAllowance,
} from '../../../src/golf/scoring/handicaps/handicap.js';
import { lastOf } from '../../../src/golf/scoring/tournament.js';
import { refusalOf } from '../../support/run.js';
import {
  cardOn,
  type Golfer,
  NINE,
  PARS,
  player,
  type Setup,
  STROKE_INDEXES,
  tournamentOf,
} from './field.js';

function entry(details: Partial<Golfer>, allowance = 100, round: NonNullable<Setup['rounds']>[number] = {}) {
  const tournament = tournamentOf([], { allowance, rounds: [round] });
  return [
    contestOf(tournament),
    lastOf(tournament.rounds),
    cardOn(lastOf(tournament.rounds), player('Ann', [], details)),
  ] as const;
}

const playsOff = (...args: Parameters<typeof entry>) => playingHandicap(...entry(...args));
const working = (...args: Parameters<typeof entry>) => explainHandicap(...entry(...args));

describe('the playing handicap', () => {
  test.each([
    [14, 100, 14],
    [14, 75, 11],
    [10, 85, 9],
    [30, 95, 29],
    [-2, 75, -1],
    [-3, 90, -3],
    [-1, 50, 0],
    [54, 0, 0],
  ])('off %d at %d percent is %d, since halves go upward', (handicap, allowance, playing) => {
    expect(playsOff({ handicap }, allowance)).toBe(playing);
  });

  test('comes from an index by slope and rating', () => {
    const par71 = PARS.with(0, 3);
    expect(playsOff({ index: 11.4 }, 95, { slope: 132, rating: 75.1, pars: par71 })).toBe(17);
    expect(playsOff({ index: 27.7 }, 85, { slope: 129, rating: 71.1 })).toBe(26);
  });

  test('is rounded once, after the allowance', () => {
    // 12.6 × 90% is 11.34, where 13 × 90% would give 12.
    expect(playsOff({ index: 12.6 }, 90, { slope: 113, rating: 72 })).toBe(11);
  });

  test('rounds up a half that floating point falls just short of', () => {
    expect(playsOff({ index: 10.4 }, 100, { slope: 113, rating: 72.1 })).toBe(11);
  });

  test('on nine holes halves a handicap before rounding', () => {
    expect(playsOff({ handicap: 20 }, 100, NINE)).toBe(10);
    expect(playsOff({ handicap: 13 }, 95, NINE)).toBe(6);
    expect(playsOff({ handicap: -3 }, 100, NINE)).toBe(-1);
  });

  test('on nine holes halves an index, but not the rating less par', () => {
    // 10 × 120 ÷ 113 - 2 is 8.62.
    expect(playsOff({ index: 20 }, 100, { ...NINE, slope: 120, rating: 34 })).toBe(9);
  });

  test('takes a handicap over an index, even one of 0, and is 0 with neither', () => {
    expect(playsOff({ handicap: 0, index: 20 })).toBe(0);
    expect(playsOff({}, 100, { slope: 140, rating: 75 })).toBe(0);
  });

  test('from an index is refused without rating and slope, with the command that gives them', () => {
    expect(refusalOf(() => playsOff({ index: 9 }, 100, { rating: 72 }))).toContain(
      'golf round 1 --tournament "Cup" --rating RATING --slope SLOPE',
    );
  });
});

test.each([
  [1, 4, 75],
  [2, 4, 85],
  [1, 2, 85],
  [3, 4, 100],
  [4, 4, 100],
])('the usual allowance for the best %d of %d on each hole is %d percent', (best, size, percent) => {
  expect(usualAllowance('net', 'individual', false, { best, size })).toBe(percent);
});

describe('the working shown to a player', () => {
  test('has every step from an index', () => {
    expect(working({ index: 20 }, 90, { ...NINE, slope: 113, rating: 34.5 })).toBe(
      'index 20 ÷ 2 for nine holes = 10, × slope 113 ÷ 113 + (rating 34.5 − par 36) = 8.5, × 90% = 7.65, ' +
        'which rounds to 8',
    );
  });

  test('says that a plus handicap is worked as a negative number', () => {
    expect(working({ handicap: -2 }, 75)).toBe(
      'handicap -2 × 75% = -1.5, which rounds to -1 (below 0 is a plus handicap)',
    );
  });

  test('never shows a half that rounds down', () => {
    // 11.8 × 126 ÷ 113 × 95% is 12.49965.
    expect(working({ index: 11.8 }, 95, { slope: 126, rating: 72 })).toContain('12.499, which rounds to 12');
  });
});

describe('strokes received', () => {
  const holesWith = (strokes: number, received: number[]) =>
    upTo(received.length).filter((hole) => received[hole - 1] === strokes);

  test('fall on the hardest holes, and go round again above 18', () => {
    expect(holesWith(1, allocateStrokes(3, STROKE_INDEXES))).toEqual([4, 7, 13]);
    expect(holesWith(2, allocateStrokes(20, STROKE_INDEXES))).toEqual([4, 13]);
  });

  test('are given back on the easiest holes by a plus handicap', () => {
    expect(holesWith(-1, allocateStrokes(-2, STROKE_INDEXES))).toEqual([3, 11]);
  });

  test('on nine holes follow the order of their indexes', () => {
    expect(allocateStrokes(3, NINE.strokeIndexes)).toEqual([0, 0, 0, 1, 1, 0, 1, 0, 0]);
    expect(allocateStrokes(10, NINE.strokeIndexes)).toEqual([1, 1, 1, 2, 1, 1, 1, 1, 1]);
    expect(allocateStrokes(-1, NINE.strokeIndexes)).toEqual([0, 0, -1, 0, 0, 0, 0, 0, 0]);
  });

  test('add up to the playing handicap, evenly, and never favour an easier hole', () => {
    const anyIndexes = fc
      .constantFrom(9, 18)
      .chain((holes) => fc.shuffledSubarray(upTo(18), { minLength: holes, maxLength: holes }));
    fc.assert(
      fc.property(fc.integer({ min: -30, max: 90 }), anyIndexes, (handicap, indexes) => {
        const received = allocateStrokes(handicap, indexes);
        expect(received.reduce((total, strokes) => total + strokes)).toBe(handicap);
        expect(Math.max(...received) - Math.min(...received)).toBeLessThanOrEqual(1);
        const hardestFirst = indexes
          .toSorted((a, b) => a - b)
          .map((index) => received[indexes.indexOf(index)]);
        expect(hardestFirst).toEqual(received.toSorted((a, b) => b - a));
      }),
    );
  });
});

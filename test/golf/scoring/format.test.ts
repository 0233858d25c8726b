import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { holeScores } from '../../../src/golf/scoring/cards/card-score.js';
import { contestOf } from '../../../src/golf/scoring/contests/contest.js';
import { FORMATS } from '../../../src/golf/scoring/contests/format.js';
import { lastOf } from '../../../src/golf/scoring/tournament.js';
import { refusalOf } from '../../support/run.js';
import {
  anyField,
  anySetup,
  board,
  cardOn,
  NINE,
  NINE_PARS,
  places,
  player,
  scoring,
  standingOf,
  strokes,
  thru,
  tournamentOf,
} from './field.js';

const NET = { format: 'net' } as const;
const STABLEFORD = { format: 'stableford' } as const;
const NO_INDEXES = { rounds: [{ strokeIndexes: null }] };

describe('net', () => {
  test('takes the handicap off every round, and leaves strokes and to par gross', () => {
    expect(standingOf([scoring(10), scoring(15)], { handicap: 14 }, NET)).toMatchObject({
      handicap: 14,
      strokes: 169,
      toPar: 25,
      net: 141,
      score: -3,
      points: null,
    });
  });

  test('adds a plus handicap on', () => {
    expect(standingOf([scoring(-3)], { handicap: -2 }, NET)).toMatchObject({ handicap: -2, net: 71 });
  });

  test('nine holes in 43 off 20 is 33', () => {
    const cards = [strokes({ 1: 7 }, NINE_PARS)];
    expect(standingOf(cards, { handicap: 20 }, { ...NET, rounds: [NINE] })).toMatchObject({
      net: 33,
      score: -3,
    });
  });

  test("each round has its own playing handicap, and the board shows the last one's", () => {
    const rounds = [
      { slope: 113, rating: 72 },
      { slope: 113, rating: 75 },
    ];
    expect(standingOf([strokes(), strokes()], { index: 10 }, { ...NET, rounds })).toMatchObject({
      handicap: 13,
      net: 121,
    });
  });

  test('part of a round receives the strokes of the holes played', () => {
    // Of the first five holes, the 4th and 5th have indexes up to 5, and the 3rd has 17.
    expect(standingOf([thru(5)], { handicap: 5 }, NET)).toMatchObject({ net: 18, score: -2 });
    expect(standingOf([thru(5)], { handicap: -2 }, NET)).toMatchObject({ net: 21, score: 1 });
  });

  test('a hole picked up takes its stroke with it', () => {
    expect(standingOf([strokes({ 4: 'X' })], { handicap: 2 }, NET)).toMatchObject({ strokes: 68, net: 67 });
  });

  test('without stroke indexes, part of a round receives its share, rounded', () => {
    expect(standingOf([thru(9)], { handicap: 5 }, { ...NET, ...NO_INDEXES })?.score).toBe(-3);
    expect(standingOf([thru(5)], { handicap: 5 }, { ...NET, ...NO_INDEXES })?.score).toBe(-1);
  });

  test('off 0 equals gross, for any field', () => {
    fc.assert(
      fc.property(anyField, anySetup, (entered, setup) => {
        const field = entered.map((each) => ({ ...each, handicap: 0 }));
        const gross = board(field, { ...setup, format: 'gross' }).lines;
        expect(board(field, { ...setup, ...NET }).lines).toEqual(
          gross.map((standing) => ({ ...standing, handicap: 0, net: standing.strokes })),
        );
      }),
    );
  });
});

test('gross ignores handicaps, even those that could not be worked out', () => {
  expect(standingOf([scoring(4)], { index: 12 })).toMatchObject({ score: 4, handicap: null, net: null });
});

describe('points', () => {
  test.each([
    [-4, 6, 8],
    [-3, 5, 8],
    [-2, 4, 5],
    [-1, 3, 2],
    [0, 2, 0],
    [1, 1, -1],
    [2, 0, -3],
    [7, 0, -3],
  ])('a net %d to par is worth %d, or %d in modified Stableford', (toPar, points, modified) => {
    expect(FORMATS.stableford.points?.(toPar)).toBe(points);
    expect(FORMATS['modified-stableford'].points?.(toPar)).toBe(modified);
  });

  test('off 23, a 5 is worth what the par and the index of the hole make it', () => {
    const ann = player('Ann', [Array(18).fill(5)], { handicap: 23 });
    const tournament = tournamentOf([ann], STABLEFORD);
    const points = holeScores(
      contestOf(tournament),
      lastOf(tournament.rounds),
      cardOn(lastOf(tournament.rounds), ann),
    );
    // Par 4 of index 1, par 5 of index 11, par 3 of index 15, par 4 of index 13.
    expect([points[3], points[1], points[5], points[8]]).toEqual([3, 3, 1, 2]);
  });

  test('a pick-up scores as a double bogey, however many strokes are received', () => {
    const cards = [strokes({ 4: 'X' })];
    expect(standingOf(cards, { handicap: 36 }, STABLEFORD)?.points).toBe(17 * 4);
    expect(standingOf(cards, { handicap: 36 }, { format: 'modified-stableford' })?.points).toBe(17 * 5 - 3);
  });

  test('most points wins, also in the middle of a round', () => {
    const field = [
      player('Ann', [thru(9, scoring(-2))]),
      player('Bo', [scoring(9)]),
      player('Cy', [strokes()]),
    ];
    expect(places(field, STABLEFORD)).toEqual(['1 Cy', '2 Bo', '3 Ann']);
  });

  test('need stroke indexes, unless everyone is off 0', () => {
    const setup = { ...STABLEFORD, ...NO_INDEXES };
    expect(standingOf([strokes()], { handicap: 0 }, setup)?.points).toBe(36);
    expect(refusalOf(() => standingOf([strokes()], { handicap: 1 }, setup))).toContain(
      'golf round 1 --tournament "Cup" --stroke-index',
    );
  });
});

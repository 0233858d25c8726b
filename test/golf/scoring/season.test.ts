import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Line } from '../../../src/golf/scoring/contests/positions.js';
import { addUp, PLAIN_SERIES, resultsOf } from '../../../src/golf/scoring/contests/series.js';
import { anyField, anySetup, board, player, scoring, strokes } from './field.js';

const event = (scores: Record<string, number>) =>
  board(Object.entries(scores).map(([name, toPar]) => player(name, [scoring(toPar)]))).lines;

function merit(events: (readonly Line[])[], points: number[], best: number | null = null) {
  const series = { ...PLAIN_SERIES, points, best };
  const results = events.map((lines) => resultsOf(series, lines));
  return addUp(series, results, false).map(({ position, name, total, played }) => [
    position,
    name,
    total,
    played,
  ]);
}

const EVENTS = [event({ Ann: 0, Bo: 1, Cy: 1, Di: 2 }), event({ Bo: 0, Ann: 1 }), event({ Cy: 0, Ann: 1 })];

test('points go by position, a tie shares them, and a place without points is still played', () => {
  expect(merit(EVENTS, [10, 5, 2])).toEqual([
    [1, 'Ann', 20, 3],
    [2, 'Bo', 13.5, 2],
    [2, 'Cy', 13.5, 2],
    [4, 'Di', 0, 1],
  ]);
});

test('only the best results may count, though all are played', () => {
  expect(merit(EVENTS, [10, 5, 2], 2)[0]).toEqual([1, 'Ann', 15, 3]);
});

test('amateurs earn points, and the unranked have not played', () => {
  const { lines: standings } = board([
    player('Ann', [strokes()], { amateur: true }),
    player('Bo', [strokes({ 1: 'X' })]),
  ]);
  expect(merit([standings], [10, 5])).toEqual([[1, 'Ann', 10, 1]]);
});

test('shares that add up to the same total are tied, whatever floating point makes of them', () => {
  const sixTied = event({ Ann: 0, Bo: 0, Cy: 0, Di: 0, Ed: 0, Flo: 0 });
  const table = merit([...Array(6).fill(sixTied), event({ Gus: 0 })], [1]);
  expect(table.map(([position]) => position)).toEqual([1, 1, 1, 1, 1, 1, 1]);
});

test('ties below the places that earn points make no difference, separated or not', () => {
  fc.assert(
    fc.property(anyField, anySetup, fc.integer({ min: 1, max: 4 }), (field, setup, places) => {
      const points = [10, 6, 3, 1].slice(0, places);
      const table = (view) => merit([board(field, { ...setup, ties: 'countback' }, view).lines], points);
      expect(table({ places })).toEqual(table({}));
    }),
  );
});

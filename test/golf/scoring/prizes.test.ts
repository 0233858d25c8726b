import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitPurse } from '../../../src/golf/scoring/contests/prizes.js';
import { anyField, anySetup, board, type Golfer, player, scoring, strokes } from './field.js';

const prizes = (field: Golfer[], cents: number[]) =>
  splitPurse(board(field).lines, cents).map(({ position, name, prize }) => [position, name, prize]);

const on = (toPar: number, ...names: string[]) => names.map((name) => player(name, [scoring(toPar)]));

test('tied players share the places that they cover', () => {
  const field = [...on(-2, 'Ann'), ...on(0, 'Bo', 'Cy'), ...on(1, 'Di')];
  expect(prizes(field, [100_00, 60_00, 30_00, 10_00])).toEqual([
    [1, 'Ann', 100],
    [2, 'Bo', 45],
    [2, 'Cy', 45],
    [4, 'Di', 10],
  ]);
});

test('a tie for the last paid place shares it, and those below are not listed', () => {
  expect(prizes([...on(0, 'Ann', 'Bo'), ...on(1, 'Cy')], [25_00])).toEqual([
    [1, 'Ann', 12.5],
    [1, 'Bo', 12.5],
  ]);
});

test('odd cents go to the first names of a tie, so that the list never rises', () => {
  expect(prizes(on(0, 'Cy', 'Bo', 'Ann'), [100_00])).toEqual([
    [1, 'Ann', 33.34],
    [1, 'Bo', 33.33],
    [1, 'Cy', 33.33],
  ]);
});

test('an amateur takes no prize and covers no place', () => {
  const amateurs = [...on(-3, 'Al'), ...on(0, 'Bea')].map((each) => ({ ...each, amateur: true }));
  expect(prizes([...amateurs, ...on(0, 'Cy'), ...on(1, 'Di')], [100_00, 60_00, 30_00])).toEqual([
    [2, 'Cy', 100],
    [4, 'Di', 60],
  ]);
});

test('the unranked take nothing, though places are left over', () => {
  const field = [...on(5, 'Ann'), player('Bo', [strokes({ 1: 'X' })])];
  expect(prizes(field, [100_00, 60_00])).toEqual([[1, 'Ann', 100]]);
});

test('prizes add up to the places covered, to the cent', () => {
  const anyPurse = fc.array(fc.nat(2_000_000_00), { maxLength: 10 });
  fc.assert(
    fc.property(anyField, anySetup, anyPurse, (field, setup, cents) => {
      const { lines: standings } = board(field, setup);
      const covered = standings.filter(({ position, amateur }) => position !== null && !amateur).length;
      const paid = splitPurse(standings, cents).map(({ prize }) => Math.round(prize * 100));
      const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);
      expect(total(paid)).toBe(total(cents.slice(0, covered)));
    }),
  );
});

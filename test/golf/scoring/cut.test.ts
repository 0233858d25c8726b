import { expect, test } from 'vitest';
import { board, places, player, scoring, strokes, thru } from './field.js';

const TOP_TWO = { cut: 2, cutAfter: 1 };
const ann = player('Ann', [scoring(-1)]);
const bo = player('Bo', [scoring(1)]);
const di = player('Di', [scoring(2)]);

test('the cut keeps the top and ties', () => {
  const field = [ann, bo, player('Cy', [scoring(1)]), di];
  expect(places(field, TOP_TWO)).toEqual(['1 Ann', 'T2 Bo', 'T2 Cy', 'cut Di']);
  expect(board(field, TOP_TWO).cutScore).toBe(1);
});

test('countback does not split a tie on the cut line', () => {
  const field = [ann, bo, player('Cy', [strokes({ 18: 1 })]), di];
  expect(places(field, { ...TOP_TWO, ties: 'countback' })).toEqual(['1 Ann', '2 Bo', '3 Cy', 'cut Di']);
});

test('the cut waits for the last player on the course', () => {
  const field = [ann, bo, di, player('Late', [thru(17, scoring(5))])];
  expect(places(field, TOP_TWO)).toEqual(['1 Ann', '2 Bo', '3 Di', '4 Late']);
  expect(board(field, TOP_TWO).cutScore).toBeNull();
});

test('scores in a later round bring the cut down, without those who never finished', () => {
  const field = [player('Ann', [scoring(-1), thru(1)]), bo, di, player('Late', [thru(17, scoring(-3))])];
  expect(places(field, TOP_TWO)).toEqual(['1 Ann', '2 Bo', 'cut Late', 'cut Di']);
});

test('neither a disqualified player nor one who picked up takes a place in the cut', () => {
  const barred = player('Barred', [scoring(-4)], { status: 'disqualified', statusRound: 1 });
  const picked = player('Picked', [strokes({ 1: 'X', 2: -3 })]);
  expect(places([ann, bo, barred, picked], TOP_TWO)).toEqual([
    '1 Ann',
    '2 Bo',
    'cut Picked',
    'disqualified Barred',
  ]);
});

test('a later withdrawal lets nobody back in', () => {
  const gone = player('Ann', [scoring(-1), thru(3)], { status: 'withdrawn', statusRound: 2 });
  const field = [gone, player('Bo', [scoring(1), strokes()]), di];
  expect(places(field, TOP_TWO)).toEqual(['1 Bo', 'cut Di', 'withdrawn Ann']);
});

test('there is no cut in standings before its round, or in one round alone', () => {
  const field = [player('Ann', [strokes(), strokes()]), player('Bo', [scoring(-1), scoring(2)])];
  expect(places(field, { cut: 1 })).toEqual(['1 Ann', 'cut Bo']);
  expect(places(field, { cut: 1 }, { through: 1 })).toEqual(['1 Bo', '2 Ann']);
  expect(places(field, { cut: 1 }, { round: 2 })).toEqual(['1 Ann', '2 Bo']);
});

test('a cut round that was washed out cuts nobody', () => {
  const washedOut = { closed: true };
  const around = [
    player('Ann', [strokes(), undefined, strokes()]),
    player('Bo', [scoring(1), undefined, strokes()]),
  ];
  expect(places(around, { cut: 1, rounds: [{}, washedOut] })).toEqual(['1 Ann', '2 Bo']);
  const after = [player('Ann', [undefined, strokes()])];
  expect(places(after, { ...TOP_TWO, rounds: [washedOut] })).toEqual(['1 Ann']);
});

test('the cut is made over the whole field before a division is picked out', () => {
  const field = [ann, { ...bo, division: 'B' }, { ...di, division: 'B' }];
  expect(places(field, TOP_TWO, { division: 'B' })).toEqual(['1 Bo', 'cut Di']);
});

test("the cut is made in the tournament's format", () => {
  const field = [
    { ...ann, handicap: 0 },
    { ...bo, handicap: 0 },
    { ...di, handicap: 10 },
  ];
  expect(places(field, { ...TOP_TWO, format: 'stableford' })).toEqual(['1 Di', '2 Ann', 'cut Bo']);
});

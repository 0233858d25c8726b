import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBoard, type Direction, type Square } from '../../src/scrabble/rules/board.js';
import { type LaidTile, type Play, place, tileAt } from '../../src/scrabble/rules/play.js';
import { scorePlay } from '../../src/scrabble/rules/score.js';

const board = createBoard();
const mirror = <Item extends Square>(item: Item): Item => ({ ...item, row: item.column, column: item.row });
const score = (laid: LaidTile[], play: Play) => {
  const { words, ...points } = scorePlay(board, laid, place(board, laid, play));
  return { ...points, words: words.map(({ word }) => word) };
};

const letter = fc.constantFrom(...'AEDKQXes');
const crowdedBoard = fc.uniqueArray(fc.record({ row: fc.nat(14), column: fc.nat(14), letter }), {
  selector: ({ row, column }) => `${row},${column}`,
  maxLength: 90,
  size: 'max',
});

test('a play scores the same when the board is mirrored on its diagonal', () => {
  const letters = fc.array(letter, { minLength: 1, maxLength: 9 });
  fc.assert(
    fc.property(crowdedBoard, letters, fc.nat(14), fc.nat(14), (laid, wanted, row, column) => {
      const word = wanted
        .slice(0, 15 - column)
        .map((each, at) => (tileAt(laid, { row, column: column + at }) ? '.' : each))
        .join('');
      fc.pre(/[^.]/.test(word));
      const across = { word, row, column, direction: 1 as Direction };
      expect(score(laid.map(mirror), { ...mirror(across), direction: 0 })).toEqual(score(laid, across));
    }),
    { numRuns: 300 },
  );
});

test('a single tile scores the same whichever way it is said to run', () => {
  fc.assert(
    fc.property(crowdedBoard, letter, fc.nat(14), fc.nat(14), (laid, word, row, column) => {
      fc.pre(!tileAt(laid, { row, column }));
      const play = { word, row, column };
      expect(score(laid, { ...play, direction: 0 }).score).toBe(score(laid, { ...play, direction: 1 }).score);
    }),
  );
});

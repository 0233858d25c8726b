import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as library from '../../src/scrabble/index.js';
import { tileOf } from '../../src/scrabble/rules/tiles.js';

const { createBoard, getWordScore, valid } = library;
const board = createBoard();
const rack = (letters: string) => [...letters].map(tileOf);

test('the library exports only what is documented', () => {
  expect(Object.keys(library).sort()).toEqual([
    'createBag',
    'createBoard',
    'drawTiles',
    'getWordScore',
    'valid',
  ]);
});

test('the board has the standard number of each premium', () => {
  const counts = [...'TDtd_'].map((premium) => board.flat().filter((square) => square === premium).length);
  expect(counts).toEqual([8, 17, 12, 24, 164]);
});

test.each([
  ['ABELPTX', 'TABLE', true],
  ['ABELPTX', 'table', true],
  ['ABELPTX', 'APPLE', false],
  ['ABELPT?', 'APPLE', true],
  ['ABELPT?', 'PEPPLE', false],
  ['ABELPTX', 'TAbLE', false],
  ['ABELPT?', 'AP?LE', false],
  ['ABELPT?', '', false],
])('%s making "%s" is %s', (tiles, word, expected) => {
  expect(valid(rack(tiles), word)).toBe(expected);
});

test('a blank may be written as the dialogue shows it', () => {
  expect(valid([{ letter: 'b', score: 0 }, tileOf('X')], 'OX')).toBe(true);
});

test.each([
  ['a letter premium comes before the word premium', 'FLOCK', 0, 0, (4 + 1 + 1 + 6 + 5) * 3],
  ['two word premiums multiply', 'PUTTERS', 4, 4, 9 * 2 * 2],
  ['a blank scores nothing, but takes a word premium', 'fLOCK', 0, 0, (1 + 1 + 6 + 5) * 3],
  ['one letter scores once', 'X', 7, 7, 16],
  ['a word may end on the last square', 'OX', 14, 13, 27],
  ['a word may not pass the edge', 'OX', 14, 14, null],
  ['a word may not start off the board', 'OX', 3, -1, null],
  ['there is no square between two', 'OX', 0.5, 0, null],
])('%s', (_, word, row, column, expected) => {
  expect(getWordScore(word, board, row, column, 1)).toBe(expected);
});

test('a real tile is used before a blank, and takes the better square', () => {
  expect(getWordScore('PUMP', board, 0, 3, 1, rack('PUMP?'))).toBe(6 + 1 + 3 + 3);
  expect(getWordScore('PUMP', board, 0, 3, 1, rack('PUM?'))).toBe(6 + 1 + 3);
  expect(getWordScore('PUMP', board, 0, 8, 1, rack('PUM?'))).toBe(1 + 3 + 6);
  expect(getWordScore('PUMP', board, 0, 8, 1, rack('PUM'))).toBeNull();
});

test('what is not a word or a direction is an error', () => {
  expect(() => getWordScore('O.X', board, 7, 7, 1)).toThrow(RangeError);
  expect(() => getWordScore('OX', board, 7, 7, 2 as never)).toThrow(RangeError);
});

test('a rack scores a word at least as well as any other use of its blanks', () => {
  const tiles = fc.array(fc.tuple(fc.constantFrom(...'EKZ'), fc.boolean()), { maxLength: 6 });
  fc.assert(
    fc.property(tiles, fc.nat(14), fc.nat(8), (rest, row, column) => {
      const chosen = `Z${rest.map(([letter, blank]) => (blank ? letter.toLowerCase() : letter)).join('')}`;
      const held = rack(chosen.replace(/[a-z]/g, '?'));
      expect(getWordScore(chosen.toUpperCase(), board, row, column, 1, held)).toBeGreaterThanOrEqual(
        getWordScore(chosen, board, row, column, 1) ?? Number.NaN,
      );
    }),
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseThrows, scoreThrows } from '../../src/bowling/index.js';
import { line } from './games.js';

test('whole numbers are pins, and a mark for pins makes every word a frame', () => {
  expect(parseThrows('10 7 3')).toEqual([10, 7, 3]);
  expect(parseThrows(' x 11  -1 -- f/ S3 90 55 4')).toEqual([
    10,
    1,
    1,
    0,
    1,
    0,
    0,
    'F',
    10,
    's',
    3,
    9,
    0,
    5,
    5,
    4,
  ]);
});

test('the marks on a sheet read back as the throws that made them', () => {
  fc.assert(
    fc.property(line, (frames) => {
      const marks = scoreThrows(frames.flat()).frames.map((frame) => frame.marks);
      fc.pre(marks.some((word) => !/^-?\d+$/.test(word)));
      expect(parseThrows(marks.join(' '))).toEqual(frames.flat());
    }),
  );
});

test.each([
  ['7 0 F 3 10', [7, 0, 'F', 3, 10]],
  ['f 10 S 4', ['F', 10, 's', 4]],
  ['10 F', [10, 'F']],
  ['F F F', ['F', 'F', 'F']],
])('a foul or a skip may stand among pins: %s', (text, throws) => {
  expect(parseThrows(text)).toEqual(throws);
});

test.each([
  ['72 F', [7, 2, 'F']],
  ['01 F', [0, 1, 'F']],
  ['-8 00 s', [0, 8, 0, 0, 's']],
])('frames that look like numbers stay frames before a foul or a skip: %s', (text, throws) => {
  expect(parseThrows(text)).toEqual(throws);
});

test('any game, stopped anywhere, reads back from a ball to a word', () => {
  fc.assert(
    fc.property(line, fc.nat(21), (frames, balls) => {
      const throws = frames.flat().slice(0, balls);
      expect(parseThrows(throws.join(' '))).toEqual(throws);
    }),
  );
});

test.each([
  ['7 0 F 11', 'Throw 4, in frame 2: 11 cannot'],
  ['72 F 3', 'Frame 2, "F": The second ball is missing.'],
  ['3 11', 'Throw 2, in frame 1: 11 cannot'],
  ['-1', 'Throw 1, in frame 1: -1 cannot'],
  ['X 74', 'Frame 2, "74": 4 cannot fall with 3 pins'],
  ['/4', 'Frame 1, "/4": Only a second ball'],
  ['-X', 'Frame 1, "-X": Only a first ball'],
  ['X 7 /', 'Frame 2, "7": The second ball is missing.'],
  ['X7', 'Frame 1, "X7": The frame is over before "7".'],
  ['X 10', 'Frame 2, "10": Among marks, write X'],
  ['4?', '"?" is not a throw. Give 0 to 6'],
  [`${'X '.repeat(9)}451`, 'Frame 10, "451": The frame is over before "1".'],
  ['X '.repeat(12), 'Frame 11, "X": A game has ten frames.'],
])('%j is refused', (text, message) => {
  expect(() => parseThrows(text)).toThrow(message);
});

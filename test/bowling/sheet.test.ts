import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { scoreGame, type Throw } from '../../src/bowling/index.js';
import { drawSheet } from '../../src/bowling/sheet.js';
import { coloured, plain, width } from '../../src/terminal/text.js';
import { times } from './games.js';

const draw = (players: string[], throws: Throw[], paint = plain) =>
  drawSheet(scoreGame({ players, throws }), paint);

test('the sheet shows marks, running totals and the ball to come', () => {
  expect(draw(['Ant', 'Bee Buzzington'], [10, 's', 10, 7, 0, 4])).toEqual([
    '            │  1  │  2  │  3  │  4  │  5  │  6  │  7  │  8  │  9  │   10  │Total',
    '────────────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼───────┼─────',
    'Ant         │ X   │ 7 - │     │     │     │     │     │     │     │       │',
    '            │  17 │  24 │     │     │     │     │     │     │     │       │  24',
    '────────────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼───────┼─────',
    'Bee         │ s / │ 4 _ │     │     │     │     │     │     │     │       │',
    'Buzzington  │  14 │     │     │     │     │     │     │     │     │       │  14',
    '────────────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────┴─────',
    'Next: Bee Buzzington, frame 2, ball 2',
  ]);
});

test.each([
  'W'.repeat(200),
  '架空'.repeat(40),
  '👩‍👩‍👧'.repeat(30),
  `A ${'b\u0301'.repeat(70)}`,
  'Ant\x1b[2J',
])('no name bends the grid, passes 80 columns or drives the terminal (%#)', (name) => {
  const lines = draw([name], times(11, 10));
  expect(lines.slice(2, 4).map((line) => width(line.slice(0, line.indexOf('│'))))).toEqual([12, 12]);
  expect(Math.max(...lines.map(width))).toBe(80);
  expect(lines.join('')).not.toContain('\x1b');
});

test('a name with no space runs on to the second row', () => {
  const [, , top, bottom] = draw(['架空の名前の選手その一'], []);
  expect([top?.split('│')[0], bottom?.split('│')[0]]).toEqual(['架空の名前  ', 'の選手その… ']);
});

test('colour moves nothing', () => {
  const game: Parameters<typeof draw> = [
    ['Ant', 'Bee'],
    [10, 'F', 10, 3],
  ];
  const painted = draw(game[0], game[1], coloured);
  expect(painted).not.toEqual(draw(...game));
  expect(painted.map(stripVTControlCharacters)).toEqual(draw(...game));
});

test('the last line names the winner, or everyone who tied', () => {
  expect(draw(['Ant', 'Bee'], times(10, 1, 1, 2, 2)).at(-1)).toBe('Winner: Bee, with 40');
  const tie = draw(['Ant', 'Bee', 'Cod'], times(10, 2, 2, 1, 1, 4, 0));
  expect(tie.at(-1)).toBe('Winners: Ant and Cod, tied on 40');
});

import { expect, test } from 'vitest';
import { scrabble } from './support.js';

const answer = (...answers: (string | number)[]) =>
  scrabble(['--rack', 'ABEGR?Z'], { input: answers.map((line) => `${line}\n`).join('') });
const lastLine = (text: string) => text.trimEnd().split('\n').at(-1);

test('the dialogue shows the board and the tiles, asks four things and gives the score', async () => {
  const { status, stdout, stderr } = await answer('Zebra', 7, 7, 1);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('\n 7  T  _  _  d  _  _  _  D  _  _  _  d  _  _  T\n');
  expect(stdout.trimEnd().split('\n').slice(-7)).toEqual([
    'Here are your tiles, letter & score: A 1, B 3, E 1, G 2, R 1, b 0, Z 10',
    'Please enter a word you would like to form.',
    'Where would you like to place the word?',
    'Enter the starting row coordinate(0-14).',
    'Enter the starting column coordinate(0-14).',
    'Would you like the word going down(0) or across(1)?',
    'The score of your word is 34.',
  ]);
});

test.each([
  [['BUZZ'], 'Sorry, you do not have the tiles to make that word.'],
  [['ZEBRA', 11, 0, 0], "Sorry, the word doesn't fit on the board."],
  [['ZEBRA', -1, 0, 1], "Sorry, the word doesn't fit on the board."],
  [['GAZEBOR', 7, 7, 1], 'The score of your word is 42.'],
])('%j ends with "%s"', async (answers, expected) => {
  const { status, stdout } = await answer(...answers);
  expect([status, lastLine(stdout)]).toEqual([0, expected]);
});

test('an answer that makes no sense is asked for again', async () => {
  const { stdout, stderr } = await answer('', 'ZE?RA', ' zebra ', 'seven', 7, '7.5', 7, 2, '', 1);
  expect(lastLine(stdout)).toBe('The score of your word is 34.');
  expect(stdout.match(/Please enter a word/g)).toHaveLength(3);
  expect(stderr.match(/^Type /gm)).toHaveLength(6);
});

test.each([
  [0, 'word you would like'],
  [1, 'row'],
  [2, 'column'],
  [3, 'down(0)'],
])('the end of input after %i answers is a quiet exit', async (given, question) => {
  const { status, stdout, stderr } = await answer(...['ZEBRA', 7, 7].slice(0, given));
  expect([status, stderr]).toEqual([0, '']);
  expect(lastLine(stdout)).toContain(question);
});

test('a seed repeats its draw, and another seed draws other tiles', async () => {
  const [first, again, other] = await Promise.all([0, 0, 1].map((seed) => scrabble(['--seed', seed])));
  expect(first?.stdout).toMatch(/score: (\w \d+, ){6}\w \d+\n/);
  expect(again?.stdout).toBe(first?.stdout);
  expect(other?.stdout).not.toBe(first?.stdout);
});

test('premium squares are coloured on a terminal, unless NO_COLOR is set', async () => {
  expect((await scrabble([], { isTTY: true })).stdout).toContain('\x1b[31mT');
  expect((await scrabble([], { isTTY: true, env: { NO_COLOR: '1' } })).stdout).not.toContain('\x1b');
});

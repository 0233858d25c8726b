import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFile } from '../support/run.js';
import { CLUB_NIGHT, CLUB_NIGHT_PATH, scrabble } from './support.js';

const json = async (...args: string[]) => JSON.parse((await scrabble([...args, '--json'])).stdout);

const RESULT = {
  players: [
    { nickname: 'Wren', name: 'Zoë Wren', score: 127 },
    { nickname: 'Otter', name: 'Ollie Otter', score: 60 },
  ],
  mismatches: [],
};

test.each([
  ['score zebra 2b', { word: 'ZEBRA', score: 36, bingo: 0 }],
  ['score ZEBRA B1', { word: 'ZEBRA', score: 32, bingo: 0 }],
  ['score ZEbRA 8H', { word: 'ZEbRA', score: 28, bingo: 0 }],
  ['score ZEBRA 8H --rack zera?', { word: 'ZEbRA', score: 28, bingo: 0 }],
  ['--rack ZERA? score ZEBRA 8H', { word: 'ZEbRA', score: 28, bingo: 0 }],
  ['score PUTTERS 8H', { word: 'PUTTERS', score: 20, bingo: 50 }],
])('%s', async (line, expected) => {
  expect(await json(...line.split(' '))).toEqual(expected);
});

test('the text adds the bingo to the total', async () => {
  expect((await scrabble(['score', 'PUTTERS', '8H'])).stdout).toMatch(/= 20\nBingo.*50\nTotal: 70\n$/);
});

test('a capitalised word gets a warning about its blanks', async () => {
  expect((await scrabble(['score', 'Zebra', '8H'])).stderr).toContain('4 blanks');
  expect((await scrabble(['score', 'ZEbrA', '8H'])).stderr).toBe('');
});

test.each([
  ['score ZEBRA 8L', "doesn't fit"],
  ['score ZEBRA P1', "doesn't fit"],
  ['score ZEBRA 88', '8H for across'],
  ['score 8H ZEBRA', 'word first'],
  ['score ZEBRA 8H extra', 'too many arguments'],
  ['score ZEBRA 8H --rack ZEBR', 'does not have the tiles'],
  ['--rack ZEBRA', 'has 5 tiles'],
  ['--rack ZEBRASES', 'at most 7'],
  ['--rack ZEbRASE', '? for a blank'],
  ['--seed x', 'whole number'],
  ['scor', '"scor" is not a command'],
  ['replay missing.gcg', 'no such file'],
])('%s is refused', async (line, message) => {
  expect(await scrabble(line.split(' '))).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ['UTF-8', Buffer.from(CLUB_NIGHT)],
  ['UTF-8 from Windows', Buffer.from(`\ufeff${CLUB_NIGHT.replaceAll('\n', '\r\n')}`)],
  ['Latin-1 from an old Mac', Buffer.from(CLUB_NIGHT.replaceAll('\n', '\r'), 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${CLUB_NIGHT}`, 'utf16le')],
])('a game saved as %s replays to its recorded result', async (_, bytes) => {
  expect(await json('replay', scratchFile('game.gcg', bytes))).toEqual(RESULT);
});

test('the final board has the plays that stood', async () => {
  const { status, stdout } = await scrabble(['replay', CLUB_NIGHT_PATH]);
  expect(status).toBe(0);
  expect(stdout).toContain('\n12  .  .  .  .  A  .  .  .  .  I  .  W  .  .  .\n13  .  .  .  .  s  T  R');
});

test('mistakes are counted and explained under the report, and the status is 1', async () => {
  const file = scratchFile('game.gcg', CLUB_NIGHT.replace('AX +36', 'AX +34').replace('+20 31', '+20 33'));
  const { status, stdout } = await scrabble(['replay', file]);
  expect(status).toBe(1);
  expect(stdout.trimEnd().split('\n').slice(-4)).toEqual([
    'Found 2 mistakes in the record:',
    `${file}:12: the score is recorded as 34, but should be 36.`,
    '  AX 17 + AL 2 + XU 17',
    `${file}:16: the total is recorded as 33, but should be 31.`,
  ]);
  expect((await json('replay', file)).mismatches).toEqual([
    { line: 12, recorded: 34, computed: 36 },
    { line: 16, recorded: 33, computed: 31 },
  ]);
});

test('an empty file is not a game', async () => {
  const { status, stderr } = await scrabble(['replay', scratchFile('game.gcg', '\n')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('no players and no moves')]);
});

test('names cannot drive the terminal', async () => {
  const { stdout } = await scrabble(['replay', scratchFile('\x1b[2J.gcg', '>a\x1b[2J: - +1 1')]);
  expect(stdout).toContain('a\\u001b[2J');
  expect(stdout).not.toContain('\x1b');
});

test('the examples in the manual print what it shows', async () => {
  const examples = [...readFileSync('docs/scrabble.md', 'utf8').matchAll(/^\$ scrabble (.*)\n([^`]*)/gm)];
  expect(examples).toHaveLength(2);
  for (const [, line = '', shown = ''] of examples) {
    const { stdout } = await scrabble(line.replaceAll('"', '').split(' '));
    for (const part of shown.split('...\n')) expect(stdout).toContain(part);
  }
});

import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { width } from '../../src/terminal/text.js';
import { scratchFile } from '../support/run.js';
import { club } from './club.js';
import { times } from './games.js';

test('frames that look like options are frames, wherever the options stand', async () => {
  const { path, bowling } = club();
  const { stdout } = await bowling([
    '--db',
    'score',
    'score',
    '--',
    '-/',
    '--json',
    '-3',
    '--db',
    path,
    '--',
  ]);
  expect(JSON.parse(stdout)).toEqual({
    complete: false,
    total: 13,
    frames: [
      { marks: '--', total: 0 },
      { marks: '-/', total: 10 },
      { marks: '-3', total: 13 },
      { marks: '--', total: 13 },
    ],
  });
  expect(existsSync(path)).toBe(false);
});

test.each([
  [['score', '-1'], '-1 cannot fall'],
  [['score', '-V'], '"V" is not a throw'],
  [['score', ' '], 'There are no throws'],
  [['score', 'X', '--jsno'], 'Did you mean --json?'],
  [['gmaes'], '"gmaes" is not a command'],
  [['--resume', '--players', 'Ant'], 'cannot be used with'],
  [['stats', 'Ant'], 'Nobody called "Ant"'],
  [['stats', 'Ant', '--percent', '101'], 'from 0 to 100'],
])('%j is refused', async (args, message) => {
  expect(await club().bowling(args)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('with no database there are no games, and none is created', async () => {
  const { path, games } = club();
  expect(await games()).toEqual([]);
  expect(existsSync(path)).toBe(false);
});

test('--db wins over BOWLING_DB, before or after the command', async () => {
  const [here, there] = [club(), club()];
  await here.play([1, 7], '--db', there.path);
  expect((await here.bowling(['games', '--db', there.path])).stdout).toContain('Player 1');
  expect((await here.bowling([`--db=${there.path}`, 'games'])).stdout).toContain('Player 1');
  expect(existsSync(here.path)).toBe(false);
});

test('a file that is not a database is refused before the first question, and left alone', async () => {
  const text = 'Lane 4 is sticky.\n'.repeat(50);
  const path = scratchFile('notes.txt', text);
  expect(await club().play([1, 7], '--db', path)).toMatchObject({ status: 1, stdout: '' });
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('games lists the oldest first, and says how each ended', async () => {
  const { bowling, play } = club();
  await play([...times(10, 1, 1, 2, 2), 'r', ...times(40, 1), 'r', 10], '--players', 'Ant,Bee');
  const { stdout } = await bowling(['games']);
  expect(stdout.replace(/\d{4}-\d\d-\d\d/g, 'YYYY-MM-DD').split('\n')).toEqual([
    'Date        Player  Frames                         Total  Result',
    'YYYY-MM-DD  Ant     11 11 11 11 11 11 11 11 11 11     20',
    '            Bee     22 22 22 22 22 22 22 22 22 22     40  won',
    'YYYY-MM-DD  Ant     11 11 11 11 11 11 11 11 11 11     20  tied',
    '            Bee     11 11 11 11 11 11 11 11 11 11     20  tied',
    'YYYY-MM-DD  Ant     X                                  0  unfinished',
    '            Bee                                        0  unfinished',
    '',
  ]);
});

test('games fits 80 columns, whatever the name', async () => {
  const { bowling, play } = club();
  await play([...times(21, 5), 'r', 5], '--players', 'Centipede '.repeat(9));
  expect(Math.max(...(await bowling(['games'])).stdout.split('\n').map(width))).toBe(80);
});

test('stats takes a league’s base and percentage, and shows n/a for what never came up', async () => {
  const { bowling, play } = club();
  await play(times(20, 4), '--players', 'Ant');
  await play(times(12, 10), '--players', 'Bee');
  const handicap = async (...args: string[]) =>
    JSON.parse((await bowling(['stats', 'ANT', '--json', ...args])).stdout).handicap;
  expect([await handicap(), await handicap('--base', '200', '--percent', '90')]).toEqual([112, 108]);
  expect((await bowling(['stats', 'bee'])).stdout).toMatch(/1 +300 +300 +100\.0% +n\/a +0\n$/);
});

test('every command and option is in the manual, and each help has an example', async () => {
  const { bowling } = club();
  const manual = readFileSync('docs/bowling.md', 'utf8');
  const commands = (await bowling(['--help'])).stdout.match(/(?<=^ {2})\w+(?= \[options\])/gm) ?? [];
  expect(commands).toContain('score');
  for (const args of [[], ...commands.map((command) => [command])]) {
    const help = (await bowling([...args, '--help'])).stdout;
    expect(help).toContain('Example');
    for (const word of [['bowling', ...args].join(' '), ...(help.match(/--[a-z]+/g) ?? [])]) {
      expect(manual).toContain(word);
    }
  }
});

test('the manual shows what score prints', async () => {
  const examples = [
    ...readFileSync('docs/bowling.md', 'utf8').matchAll(/^\$ bowling (score .*)\n([^`$]*)/gm),
  ];
  expect(examples).not.toEqual([]);
  for (const [, command = '', output = ''] of examples) {
    expect((await club().bowling(command.split(' '))).stdout).toBe(output);
  }
});

import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFile } from '../../support/run.js';
import { card, club, csvFile, fixture, PARS, sheet } from '../support.js';

const TORREY_PINES = fixture('torrey-pines.txt');

/** What the shell printed after each prompt, and on standard error. */
async function converse(args: string[], commands: string[], { run } = club()) {
  const { status, stdout, stderr } = await run(['shell', ...args], { input: `${commands.join('\n')}\n` });
  expect(status, stderr).toBe(0);
  const [welcome, ...answers] = stdout.split('? ').map((answer) => answer.split('\n').slice(0, -1));
  return { welcome, answers, stderr };
}

const figures = (line = '') => line.replace(/ +/g, ' ');

test('lists players by name and leaders by score, without touching a database', async () => {
  const ours = club();
  const { welcome, answers } = await converse([TORREY_PINES], ['p', 'l 2', 'q', 'p'], ours);
  expect(welcome?.slice(1, 3)).toEqual(['Course: Torrey Pines, CA', 'Number of players: 3']);
  expect(answers).toEqual([
    ['Mario            70 (-2)', 'Peach            68 (-4)', 'Yoshi            86 (+14)'],
    ['  1. Peach            68 (-4)', '  2. Mario            70 (-2)'],
    [],
  ]);
  expect(existsSync(ours.path)).toBe(false);
});

test.each([
  {
    name: 'Mario',
    strokes: '4 5 3 4 3 4 3 2 5 6 3 1 6 5 3 4 6 3',
    running: 'E +1 +1 +1 -1 -1 -2 -3 -3 -2 -3 -5 -3 -2 -2 -2 -1 -2',
    shots: ['10/18 (55.56%)', '8/14 (57.14%)'],
    counts: ['2', '4', '7', '4', '1'],
  },
  {
    name: 'Peach',
    strokes: '3 4 3 3 5 5 3 3 4 5 5 2 4 4 3 4 4 4',
    running: '-1 -1 -1 -2 -2 -1 -2 -2 -3 -3 -2 -3 -3 -3 -3 -3 -4 -4',
    shots: ['13/18 (72.22%)', '12/14 (85.71%)'],
    counts: ['0', '6', '10', '2', '0'],
  },
  {
    name: 'Yoshi',
    strokes: '6 7 4 4 10 3 4 4 5 6 5 3 5 4 4 4 5 3',
    running: '+2 +5 +6 +6 +11 +10 +10 +11 +11 +12 +13 +13 +14 +14 +15 +15 +15 +14',
    shots: ['9/18 (50.00%)', '7/14 (50.00%)'],
    counts: ['0', '2', '7', '6', '1'],
  },
])("gives the specification's figures for $name", async ({ name, strokes, running, shots, counts }) => {
  const [lines = []] = (await converse([TORREY_PINES], [`f ${name}`])).answers;
  expect(lines.slice(3, 5).map(figures)).toEqual([`Strokes: ${strokes}`, `Score: ${running}`]);
  expect(lines.slice(1, 5).map((line) => line.length)).toEqual([81, 81, 81, 81]);
  expect(lines.slice(5, 7).map((line) => line.split(': ')[1])).toEqual(shots);
  expect(lines[7]?.match(/\d+/g)).toEqual(counts);
});

test("gives the specification's statistics", async () => {
  const [lines = []] = (await converse([TORREY_PINES], ['s'])).answers;
  expect(lines.slice(1, 3)).toEqual(['Avg strokes: 74.67', 'Avg score: 2.67']);
  expect(lines.slice(5).map(figures)).toEqual([
    'Avg Strokes: 4.33 5.33 3.33 3.67 6.00 4.00 3.33 3.00 4.67 5.67 4.33 2.00 5.00 4.33 3.33 4.00 5.00 3.33',
    'Diff: +0.33 +1.33 +0.33 -0.33 +1.00 +0.00 -0.67 +0.00 -0.33 +0.67 +0.33 -1.00 +1.00 +0.33 +0.33 +0.00 ' +
      '+0.00 -0.67',
  ]);
});

test('asks for a file, and goes on after mistakes', async () => {
  const { welcome, answers, stderr } = await converse(
    [],
    [TORREY_PINES, 'x', 'l', 'l two', 'f Toad', '', 'l 1'],
  );
  expect(welcome?.[0]).toMatch(/^Enter a file name: /);
  expect(stderr.match(/Unknown command/g)).toHaveLength(3);
  expect(stderr).toContain('Player "Toad" not found.');
  expect(answers.flat().map(figures)).toEqual([' 1. Peach 68 (-4)']);
});

test('a course with no golfers has no averages', async () => {
  const file = scratchFile('empty.txt', `Heron Links\n${PARS.join(' ')}\n`);
  const { answers } = await converse([file], ['p', 'l 3', 's']);
  expect(answers.flat().slice(1, 3)).toEqual(['Avg strokes: n/a', 'Avg score: n/a']);
});

test('loads a stored round, where ties share a place and a name may have spaces', async () => {
  const ours = club();
  const players = [
    ['Ann Albatross', ...card({ 2: '' })],
    ['Bo Bunker', ...card()],
    ['Cy Chipshot', ...card({ 1: 1 })],
  ];
  await ours.golf('import', csvFile(sheet(players)));
  const { answers } = await converse(['--tournament', 'medal'], ['l 3', 'f ann albatross'], ours);
  expect(answers[0]?.map(figures)).toEqual([
    ' 1. Ann Albatross 67 (E)',
    ' 1. Bo Bunker 72 (E)',
    ' 3. Cy Chipshot 73 (+1)',
  ]);
  expect(figures(answers[1]?.[4])).toMatch(/^Score: E - E /);
  expect(await ours.refusal('shell', TORREY_PINES, '--round', 1)).toContain('but not both');
});

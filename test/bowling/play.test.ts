import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play as keepScore } from '../../src/bowling/play.js';
import { openDatabase } from '../../src/bowling/store.js';
import { runCommand } from '../support/run.js';
import { club } from './club.js';
import { times } from './games.js';

const outlooks = (stdout: string) => stdout.match(/^(Next|Winner|How many).*/gm);

test('the number of players is asked for until it is 1 to 4', async () => {
  const { play, games } = club();
  const { stderr } = await play([0, 5, '', '2.0', 'u', 4, 10]);
  expect(stderr.match(/is not a number of players/g)).toHaveLength(5);
  expect((await games())[0]?.players.map(({ name }) => name)).toEqual([1, 2, 3, 4].map((n) => `Player ${n}`));
});

test('the turn is named after every input, a skip and an undo too', async () => {
  const { stdout } = await club().play(['X', 's', 'u', 'U'], '--players', ' Ant , Bee');
  expect(outlooks(stdout)).toEqual([
    'Next: Ant, frame 1, ball 1',
    'Next: Bee, frame 1, ball 1',
    'Next: Bee, frame 1, ball 2',
    'Next: Bee, frame 1, ball 1',
    'Next: Ant, frame 1, ball 1',
  ]);
  expect(stdout).not.toContain('\x1b');
});

test.each(['5', '11', '-1', '1.5', '', 'x', '1 2', '\x1b[A'])(
  '%j after a 6 changes nothing',
  async (input) => {
    const { play, marks } = club();
    const { status, stderr } = await play([1, 6, input, ' / ']);
    expect([status, await marks()]).toEqual([0, [['6/']]]);
    expect(stderr).toMatch(/give (0 to 4|\/)/i);
    expect(stderr).not.toContain('\x1b');
  },
);

test.each(['\x1b', '\x1b\x1b', 'esc', 'ESC\r'])('%j exits, from the sheet or the question', async (esc) => {
  const { play, marks } = club();
  await play([esc, 1, 9]);
  const { status, stderr } = await play([1, 3, esc, 4]);
  expect([status, await marks()]).toEqual([0, [['3']]]);
  expect(stderr).toContain('--resume');
});

test('a finished game takes no more throws, until the last is undone', async () => {
  const { play, games } = club();
  const { stdout, stderr } = await play([1, ...times(12, 10), 3, 'u', 7]);
  expect(stderr).toMatch(/^The game is over\.[^\n]*\n$/);
  expect(outlooks(stdout)?.slice(-3)).toEqual([
    'Winner: Player 1, with 300',
    'Next: Player 1, frame 10, ball 3',
    'Winner: Player 1, with 297',
  ]);
  expect(await games()).toMatchObject([{ complete: true, winners: ['Player 1'] }]);
});

test('a game undone to its start is not listed, and has nothing more to undo', async () => {
  const { play, games } = club();
  expect((await play([2, 10, 4, 'u', 'u', 'u'])).stderr).toBe('There is no throw to undo.\n');
  expect(await games()).toEqual([]);
});

test('r keeps the players and a finished game, but discards an unfinished one', async () => {
  const { play, marks } = club();
  await play([9, 'r', ...times(12, 10), 'r', 'u', 2], '--players', 'Ant');
  expect(await marks()).toEqual([['X X X X X X X X X XXX'], ['2']]);
});

test('q keeps the game and asks for new players', async () => {
  const { play, marks } = club();
  await play([9, 'q', 2, 10, 4], '--players', 'Ant');
  expect(await marks()).toEqual([['9'], ['X', '4']]);
});

test('--resume goes on with the same game, and can undo throws made before', async () => {
  const { play, marks } = club();
  await play([10, 3], '--players', 'Ant,Bee');
  await play(['u', 'F', 8], '--resume');
  expect(await marks()).toEqual([['X', 'F8']]);
});

test('--resume is refused with no unfinished game, and creates no database', async () => {
  const { path, play } = club();
  const refusal = { status: 1, stderr: expect.stringContaining('no unfinished game') };
  expect(await play([], '--resume')).toMatchObject(refusal);
  expect(existsSync(path)).toBe(false);
  await play([1, ...times(12, 10)]);
  expect(await play([], '--resume')).toMatchObject(refusal);
});

test.each([
  ['Ant,,Bee', 'Name 2 of --players, "", is empty'],
  ['Ant Hill,ANT  hill', 'is there twice'],
  ['A,B,C,D,E', 'has 5 names'],
  ['Ant\x1b[2J', 'control character'],
  ['a'.repeat(201), 'over 200 characters'],
])('bad names are refused before anything is stored (%#)', async (names, message) => {
  const { path, play } = club();
  expect(await play([10], '--players', names)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(path)).toBe(false);
});

test('a terminal gets the sheet in place, with keys and messages, and the result stays after it', async () => {
  const listeners = process.listenerCount('SIGINT');
  const { stdout } = await club().bowling([], { input: '1\n11\n7\n', isTTY: true, env: { NO_COLOR: '1' } });
  const [during = '', after] = stdout.split('\x1b[?1049l');
  const [start, ...pages] = during.split('\x1b[H\x1b[J');

  expect(start).toBe('\x1b[?1049h');
  expect(pages.map((page) => page.includes('11 cannot fall'))).toEqual([false, false, true, false]);
  expect(pages[3]).toContain('u undo');
  expect(after).toMatch(/│ 7 _ │.*Next: Player 1, frame 1, ball 2\n$/s);
  expect(process.listenerCount('SIGINT')).toBe(listeners);
});

test('a dumb terminal gets the keys and no control codes', async () => {
  const { stdout } = await club().bowling([], { input: '1\n', isTTY: true, env: { TERM: 'dumb' } });
  expect(stdout).toContain('u undo');
  expect(stdout).not.toContain('\x1b');
});

test('a throw that cannot be saved ends the sheet, and is never shown as scored', async () => {
  const db = await openDatabase(':memory:');
  db.sqlite.pragma('query_only = on');
  const { status, stdout } = await runCommand(
    (program, terminal) => program.action(() => keepScore(db, terminal)),
    [],
    { input: '1\n7\n2\n' },
  );
  await db.close();
  expect([status, outlooks(stdout)?.slice(1)]).toEqual([1, ['Next: Player 1, frame 1, ball 1']]);
});

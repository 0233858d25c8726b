import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import type { Throw } from '../../src/bowling/index.js';
import {
  addThrow,
  lastUnfinishedGame,
  loadGames,
  type OpenGame,
  openDatabase,
  StaleGame,
  takeBack,
} from '../../src/bowling/store.js';
import { finishedGame, times } from './games.js';

async function emptyDatabase() {
  const db = await openDatabase(':memory:');
  onTestFinished(() => db.close());
  const bowl = async (throws: Throw[], players = ['Ant']) => {
    let game: OpenGame = { players, throws: [] };
    for (const thrown of throws) game = await addThrow(db, game, thrown);
    return game;
  };
  return { db, bowl };
}

test('a throw and its undo leave the game as it was, on the sheet and in the database', async () => {
  await fc.assert(
    fc.asyncProperty(finishedGame, fc.nat(), async ({ players, throws }, cut) => {
      const { db, bowl } = await emptyDatabase();
      const at = cut % throws.length;
      const before = await bowl(throws.slice(0, at), players);
      const stored = loadGames(db);

      const after = await addThrow(db, before, throws[at] ?? 0);
      expect(loadGames(db)).toMatchObject([{ players, throws: throws.slice(0, at + 1) }]);
      expect(await takeBack(db, after, at)).toEqual(before);
      expect(loadGames(db)).toEqual(stored);
    }),
    { numRuns: 40 },
  );
});

test('the game to resume is the last unfinished one, even behind a finished game', async () => {
  const { db, bowl } = await emptyDatabase();
  for (const throws of [[1], [2], times(12, 10)]) await bowl(throws);
  expect(lastUnfinishedGame(db)?.throws).toEqual([2]);
});

test('a sheet that is out of date changes nothing, and learns how the game stands', async () => {
  const { db, bowl } = await emptyDatabase();
  const shown = await bowl([1, 2]);
  await addThrow(db, await takeBack(db, shown, 1), 9);

  await expect(addThrow(db, shown, 5)).rejects.toMatchObject({ current: { throws: [1, 9] } });
  await expect(takeBack(db, shown, 0)).rejects.toThrow(StaleGame);
  expect(loadGames(db)).toMatchObject([{ throws: [1, 9] }]);
});

test('a sheet left open on a discarded game cannot write to the next one', async () => {
  const { db, bowl } = await emptyDatabase();
  const discarded = await bowl([1]);
  await takeBack(db, discarded, 0);
  await bowl([1], ['Bee']);

  await expect(addThrow(db, discarded, 5)).rejects.toMatchObject({
    current: { players: ['Ant'], throws: [] },
  });
});

test('a game edited by hand into an impossible one is named', async () => {
  const { db, bowl } = await emptyDatabase();
  await bowl([1, 2]);
  db.run(db.kysely.updateTable('throws').set({ pins: 9 }));
  expect(() => loadGames(db)).toThrow('game 1: Throw 2, in frame 1: 9 cannot fall');
});

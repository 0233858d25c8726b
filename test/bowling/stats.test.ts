import { expect, test } from 'vitest';
import type { Throw } from '../../src/bowling/index.js';
import { statsOf } from '../../src/bowling/stats.js';
import { times } from './games.js';

const rule = { base: 220, percent: 80 };
const alone = (throws: Throw[], name = 'Ému') => ({ players: [name], throws });

test('the average and the handicap drop their fractions, and unfinished games do not count', () => {
  const games = [alone(times(21, 5)), alone([...times(20, 4).slice(1), 5], 'ÉMU'), alone([10, 10, 10])];
  // 150 and 81 average 115.5, and 85% of 220 - 115 is 89.25.
  expect(statsOf('e\u0301mu', games, { base: 220, percent: 85 })).toMatchObject({
    name: 'Ému',
    games: 2,
    average: 115,
    high: 150,
    handicap: 89,
  });
});

test('a perfect game has no handicap and no chance of a spare', () => {
  const stats = statsOf('Ému', [alone(times(12, 10))], rule);
  expect(stats).toMatchObject({ handicap: 0, strikeRate: 1, spareRate: null });
});

test.each<[Throw[], number, number]>([
  [[10, 0, 10], 1 / 11, 1 / 10],
  [[10, 10, 7], 2 / 12, 0],
  [[7, 3, 10], 1 / 11, 1 / 10],
])('in a tenth frame of %j, each new rack is a chance of a strike', (tenth, strikeRate, spareRate) => {
  expect(statsOf('Ému', [alone([...times(18, 1), ...tenth])], rule)).toMatchObject({ strikeRate, spareRate });
});

test("only the player's own frames count", () => {
  const game = { players: ['Ant', 'Bee'], throws: [...times(9, 10, 3, 4), 10, 10, 10, 3, 4] };
  expect(statsOf('Bee', [game], rule)).toMatchObject({ high: 70, strikeRate: 0 });
});

test('a game does not count until everyone has finished it', () => {
  const game = { players: ['Ant', 'Bee'], throws: times(23, 10) };
  expect(statsOf('Ant', [game], rule)).toMatchObject({ games: 0, average: null, high: null, handicap: null });
});

test('an unknown player is refused, with the names that are known', () => {
  expect(() => statsOf('Emu', [alone([1]), alone([1], 'Ant')], rule)).toThrow('The players are Ému and Ant.');
});

import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { type Cells, club, fixture } from '../support.js';

// The dump is a database as the third release wrote it, and the figures are those that it gave.
// They must hold after every migration.
function restored() {
  const stored = club();
  new Sqlite(stored.path).exec(readFileSync(fixture('release-3.sql'), 'utf8')).close();
  return {
    ...stored,
    rows: async (query: string) => (await stored.json('sql', query)).map(Object.values),
    /** Each line of a report's list as its name and one figure. */
    async lines(list: string, figure: string, ...command: Cells) {
      const lines: Record<string, string>[] = (await stored.json(...command))[list];
      return lines.filter((line) => line[figure]).map((line) => `${line.name} ${line[figure]}`);
    },
  };
}

test('a database of the third release is sound, and keeps its prizes, accounts and series', async () => {
  const { golf, json, lines } = restored();
  await golf('check');
  const prizes = (contest: string) => lines('lines', 'prize', 'contest', contest, '--tournament', 'April');
  expect(await prizes('Main')).toEqual(['Ivy Iron 27.5', 'Gus Gimme 16.5', 'Jo Jigger 11']);
  expect(await prizes('Bogey')).toEqual(['Cy Chipshot 20']);
  expect(await prizes('Pin')).toEqual(['Bo Bunker 10']);
  expect((await json('account', 'Ann Albatross')).balance).toBe(-18.5);
  expect((await json('post', '--tournament', 'April', '--dry-run')).entries).toEqual([]);
  expect(await lines('players', 'prize', 'series', 'Merit')).toEqual(['Ivy Iron 30', 'Gus Gimme 20']);
});

test('its league keeps its table, its handicaps and its substitute', async () => {
  const { lines } = restored();
  const table = await lines('standings', 'points', 'matches', '--tournament', 'Thursday');
  expect(table).toEqual(['Swifts 54', 'Owls 44', 'Larks 43', 'Wrens 35']);
  const week = await lines('players', 'handicap', 'leaders', '--tournament', 'Thursday', '--round', 2);
  expect(week).toEqual(expect.arrayContaining(['Ann Albatross 4', 'Cy Chip 5', 'Sam Slice 7']));
});

test('its deleted tournament comes back, and then its whole history can be undone', async () => {
  const { golf, rows } = restored();
  const ids = await rows('select id from commands order by 1 desc');
  await golf('undo', ids[0][0]);
  expect(await rows("select count(*) from hole_results where tournament = 'Pairs'")).toEqual([[36]]);
  for (const [id] of ids.slice(1)) await golf('undo', id);
  expect(await rows('select count(*) from cards union all select count(*) from hole_scores')).toEqual([
    [0],
    [0],
  ]);
  await golf('check');
});

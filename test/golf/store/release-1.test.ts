import { chmodSync, readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { club, fixture } from '../support.js';

// The dump is a database as the first release wrote it. These values must hold after every migration.
function restored() {
  const stored = club();
  new Sqlite(stored.path).exec(readFileSync(fixture('release-1.sql'), 'utf8')).close();
  return stored;
}

test('a database of the first release is sound, and has all its scores', async () => {
  const { golf, json } = restored();
  await golf('check');
  const totals = `select tournament, course, min(played_on) as date, count(*) as holes, sum(strokes) as strokes,
    count(shots) as shots, count(stroke_index) as indexed from hole_results group by 1 order by 1`;
  expect((await json('sql', totals)).map(Object.values)).toEqual([
    ['Club Championship', 'Heron Links', '2025-07-19', 378, 1699, 1, 378],
    ['May Stableford', 'Heron Links', '2025-05-10', 180, 782, 0, 180],
    ['torrey-pines', 'Torrey Pines, CA', '2025-03-01', 54, 224, 54, 0],
  ]);
});

test('it keeps its rules, rounds, entries and playoff', async () => {
  const { golf, json } = restored();
  const { players } = await json('leaders', '--all', '--tournament', 'Club Championship');
  expect([0, 3, 8, 11].map((at) => players[at])).toMatchObject([
    { position: 1, name: 'Ed Eagle', rounds: [73, 72], decidedBy: 'playoff', division: 'A', team: 'Gorses' },
    { position: 3, name: 'Ivy Iron', amateur: true },
    { name: 'Gus Gimme', status: 'cut' },
    { name: 'Kit Knockdown', status: 'withdrawn' },
  ]);
  const round = await golf('round', 2, '--tournament', 'Club Championship');
  expect(round.stdout).toContain('closed\npar 72 · rating 71.4 · slope 128');
  expect((await json('leaders', 2, '--tournament', 'May')).players).toMatchObject([
    { name: 'Flo Fairway', handicap: 7, points: 42 },
    { name: 'Gus Gimme', handicap: 13, points: 41 },
  ]);
});

test('its history can be read and undone', async () => {
  const { golf, json } = restored();
  expect((await json('history', '--tournament', 'Club Championship')).changes).toMatchObject([
    { id: 9, source: 'score', player: 'Bo Bunker', before: '4', after: '5' },
    { id: 10, source: 'undo 9', before: '5', after: '4' },
    { id: 11, player: 'Di Divot', round: 2, hole: 2, before: '6', after: 'frggh' },
  ]);
  const ann = async () => (await json('scorecard', 'Ann', '--tournament', 'May')).rounds[0];
  expect(await ann()).toMatchObject({ strokes: 77, handicap: 3 });
  await golf('undo', '--tournament', 'May');
  expect(await ann()).toMatchObject({ strokes: 78, handicap: 2 });
});

test('it still knows its players by any spelling, and its files by their bytes', async () => {
  const { json } = restored();
  expect((await json('profile', 'ZOË_NIBLICK')).name).toBe('Zoë Niblick');
  expect((await json('import', fixture('torrey-pines.txt'))).imported).toEqual([]);
});

test('its upgrade keeps a copy in the old format, and says where', async () => {
  const { golf, path } = restored();
  const copy = path.replace('golf.db', 'golf.before-upgrade.db');
  expect((await golf('tournaments')).stderr).toContain(copy);
  const old = new Sqlite(copy, { readonly: true });
  expect(
    old.prepare('select count(*) from hole_scores join round_holes using (round_id, hole)').pluck().get(),
  ).toBe(612);
  old.close();
  expect((await golf('tournaments')).stderr).toBe('');
});

test('a check leaves a backup byte for byte, of that release or this, though it is read-only', async () => {
  const { golf, path } = restored();
  const backup = `${path}.backup`;
  const isLeftAlone = async (file: string) => {
    const before = readFileSync(file);
    expect((await golf('check', '--db', file)).stdout).toContain(`${file} is sound`);
    return readFileSync(file).equals(before);
  };
  expect(await isLeftAlone(path)).toBe(true);
  await golf('backup', backup);
  chmodSync(backup, 0o444);
  expect(await isLeftAlone(backup)).toBe(true);
});

test('an import that it undid can be brought back, and one that began a tournament taken away', async () => {
  const { golf, json } = restored();
  const ann = async () => (await json('scorecard', 'Ann', '--tournament', 'May')).rounds[0];
  await golf('undo', '--tournament', 'May');
  const { commands } = await json('history', '--all');
  await golf('undo', commands.at(-1).id);
  expect(await ann()).toMatchObject({ strokes: 77, handicap: 3 });
  await golf('undo', commands.find(({ source }: { source: string }) => source.includes('torrey')).id);
  expect((await json('players', '--tournament', 'torrey')).players).toEqual([]);
  await golf('check');
});

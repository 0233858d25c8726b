import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Committee, CourseRepository, type ImportOptions } from '../../../src/golf/index.js';
import { tagsAmong } from '../../../src/golf/scoring/handicaps/member.js';
import { scratchFolder } from '../../support/run.js';
import { type Cells, csvFile, databaseWith } from '../support.js';

async function society() {
  const db = await databaseWith();
  const [committee, repository] = [new Committee(db), new CourseRepository(db)];
  const load = (rows: Cells[], options: ImportOptions) => committee.import([csvFile(rows)], options);
  return {
    committee,
    repository,
    list: (...ids: number[]) =>
      load([['Name', 'Member ID'], ...ids.map((id) => ['Jo Jigger', id])], { as: 'members' }),
    play: (tournament: string, ...rows: Cells[]) =>
      load([['Name', 'Member ID', 'Gross'], ...rows], { tournament }),
    board: async (tournament: string) =>
      (await repository.leaders({ tournament })).players.map(({ name }) => name),
    roll: async () => (await repository.members()).members.map(({ name }) => name),
    last: async () => (await repository.history({ all: true })).commands.at(-1)?.id,
  };
}

test.each([
  ['17 204', '17 204'],
  ['17 1017', '17 017'],
  ['4100321 4100876', '321 876'],
  ['4105321 4106321 4100876', '5321 6321 876'],
  ['1321 2321', '1321 2321'],
  ['10001 20001', '1..001 2..001'],
  ['AB-x123 AB-X124 AB-y123', 'x123 124 y123'],
])('the IDs %s are shown as %s', (ids, tags) => {
  const tagOf = tagsAmong(ids.split(' '));
  expect(ids.split(' ').map((id) => tagOf(id))).toEqual(tags.split(' '));
});

test('a third namesake lengthens a tag, which is then refused as unclear, until that is undone', async () => {
  const { committee, list, play, roll, last } = await society();
  await list(4105321, 4100876);
  await committee.member('Jo Jigger', { add: true, id: '4106321' });
  expect(await roll()).toEqual(['Jo Jigger #5321', 'Jo Jigger #6321', 'Jo Jigger #876']);
  await expect(play('May', ['Jo Jigger #321', '', 80])).rejects.toThrow(/#5321.*#6321/);
  await committee.undo(await last());
  await list(4105321);
  expect(await roll()).toEqual(['Jo Jigger #321', 'Jo Jigger #876']);
});

test('a whole ID finds the player in commands and old exports', async () => {
  const { committee, repository, list, play, board, roll } = await society();
  await list(4105321, 4100876);
  await play('May', ['Jo Jigger #4105321', 4105321, 80]);
  await play('June', ['Jo Jigger #4100876', '', 81]);
  await committee.entry('Jo Jigger #4105321', { tournament: 'June', add: true });
  await committee.card('Jo Jigger #4105321', [], { tournament: 'June', total: 90 });
  expect([await board('May'), await board('June')]).toEqual([
    ['Jo Jigger #321'],
    ['Jo Jigger #876', 'Jo Jigger #321'],
  ]);
  expect((await repository.profile('jo jigger #4100876')).name).toBe('Jo Jigger #876');
  await committee.member('Jo Jigger #4105321', { id: '4109876' });
  expect(await roll()).toEqual(['Jo Jigger #0876', 'Jo Jigger #9876']);
  await committee.rename('player', 'Jo Jigger #4100876', 'Jo Mashie');
  expect(await roll()).toEqual(['Jo Jigger', 'Jo Mashie']);
});

test('undoing the list that brought them leaves no whole ID on their cards', async () => {
  const { committee, list, play, board, last } = await society();
  await list(4105321, 4100876);
  const listed = await last();
  await play('May', ['Jo Jigger', 4105321, 80], ['Jo Jigger', 4100876, 81]);
  await committee.undo(listed);
  expect(await board('May')).toEqual(['Jo Jigger #321', 'Jo Jigger #876']);
});

test('those who are no members are known again by ID, and never by its ending alone', async () => {
  const { list, play, board, roll } = await society();
  await play('May', ['Jo Jigger', 4105321, 80], ['Jo Jigger', 4100876, 81]);
  await play('June', ['Jo Jigger', 4100876, 80], ['Jo Jigger', 4106321, 81]);
  await play('July', ['Jo Jigger', 4105321, 80]);
  await list(4105321, 4106321);
  expect([await board('May'), await board('June'), await board('July'), await roll()]).toEqual([
    ['Jo Jigger #5321', 'Jo Jigger #876'],
    ['Jo Jigger #876', 'Jo Jigger #6321'],
    ['Jo Jigger #5321'],
    ['Jo Jigger #5321', 'Jo Jigger #6321'],
  ]);
});

test('an export gives another club the same names, and an old one loses its whole IDs', async () => {
  const [ours, theirs] = [await society(), await society()];
  await ours.list(4105321, 4106321, 4100876);
  await ours.play('May', ['Jo Jigger', 4105321, 80], ['Jo Jigger', 4100876, 81]);
  const path = join(scratchFolder(), 'may.csv');
  await ours.repository.export(path);
  expect(readFileSync(path, 'utf8')).toContain('4105321');
  await theirs.committee.import([path]);
  expect(await theirs.board('May')).toEqual(['Jo Jigger #5321', 'Jo Jigger #876']);
  await theirs.play('June', ['Bo Baffy #7700123', 7700123, 80]);
  expect(await theirs.board('June')).toEqual(['Bo Baffy #123']);
});

import { expect, test } from 'vitest';
import { Committee, CourseRepository, type ImportOptions } from '../../../src/golf/index.js';
import { namesToEnter } from '../../../src/golf/operations/read/directory.js';
import { type Cells, csvFile, databaseWith } from '../support.js';

async function society(...members: Cells[]) {
  const db = await databaseWith();
  const [committee, repository] = [new Committee(db), new CourseRepository(db)];
  const load = (rows: Cells[], options: ImportOptions = {}) => committee.import([csvFile(rows)], options);
  const list = (...rows: Cells[]) => load([['Name', 'ID', 'Index'], ...rows], { as: 'members' });
  await list(...members);
  const names = async (all = false) => (await repository.members({ all })).members.map(({ name }) => name);
  return { db, committee, repository, load, list, names };
}

test('a member who has left is listed only with the past ones, until that is taken back', async () => {
  const { db, committee, repository, names } = await society(['Al', 1, 10], ['Bo', 2, 20], ['Cy', 3, 30]);
  await committee.member('Cy', { left: '2099-12-31' });
  const { id } = await committee.member('Bo', { left: '2020-12-31' });
  expect([await names(), namesToEnter(db, 'members'), await names(true)]).toEqual([
    ['Al', 'Cy'],
    ['Al', 'Cy'],
    ['Al', 'Bo', 'Cy'],
  ]);
  expect((await committee.members({ revise: true })).members.map(({ name }) => name)).toEqual(['Al', 'Cy']);
  expect(await repository.member('Bo')).toMatchObject({ id: '2', index: 20, left: '2020-12-31' });
  await committee.undo(id ?? 0);
  expect(await names()).toEqual(['Al', 'Bo', 'Cy']);
  expect((await committee.member('Cy', { left: null })).member.left).toBeNull();
});

test('neither a list, nor adding again, nor a merge brings a past member back', async () => {
  const { committee, list, names } = await society(['Bo Baffy', 2, 20]);
  await committee.member('Bo Baffy', { left: '2020-12-31' });
  expect((await list(['Bo Baffy', 2, 19])).notes.join()).toContain('"Bo Baffy" left on 2020-12-31');
  await expect(committee.member('Bo Baffy', { add: true })).rejects.toThrow('was a member until 2020-12-31');
  await committee.new('Cup');
  await committee.entry('Robert', { add: true });
  await committee.rename('player', 'Bo Baffy', 'Robert', { merge: true });
  expect([await names(), await names(true)]).toEqual([[], ['Robert']]);
});

test('a member who is taken back keeps their scores and account, and an undo restores the details', async () => {
  const { committee, repository, load, names } = await society(['Al', 1, 10], ['Typo', 2, 20]);
  await load([
    ['Name', 'Gross'],
    ['Al', 85],
  ]);
  await committee.account('Al', { credit: 5 });
  await committee.member('Al', { remove: true });
  const { id } = await committee.member('Typo', { remove: true });
  expect(await names(true)).toEqual([]);
  expect([(await repository.profile('Al')).avgStrokes, (await repository.account('Al')).balance]).toEqual([
    85, 5,
  ]);
  await committee.undo(id ?? 0);
  expect(await repository.member('Typo')).toMatchObject({ id: '2', index: 20 });
  await expect(committee.member('Al', { remove: true })).rejects.toThrow('is not a member');
  await expect(committee.member('Typo', { remove: true, index: 3 })).rejects.toThrow('do not go together');
});

test('taking back a namesake gives the other their plain name', async () => {
  const { committee, names } = await society(['Jo Jigger', 4105321, 10], ['Jo Jigger', 4100876, 20]);
  const { id } = await committee.member('Jo Jigger #876', { remove: true });
  expect(await names()).toEqual(['Jo Jigger']);
  await committee.undo(id ?? 0);
  expect(await names()).toEqual(['Jo Jigger #321', 'Jo Jigger #876']);
});

test("a list's new name that is very like a member's is asked about, unless the list has both", async () => {
  const { list } = await society(['Ann Albatross', '', 10], ['Bea Baffy', '', 20]);
  const { notices } = await list(['Anne Albatross', '', 9], ['Bea Baffy', '', 20], ['Lea Baffy', '', 30]);
  expect(notices).toMatchObject([
    {
      text: expect.stringContaining('"Anne Albatross" is new, and very like "Ann Albatross"'),
      advice: [{ operation: 'rename', args: ['player', 'Anne Albatross', 'Ann Albatross'] }],
    },
  ]);
});

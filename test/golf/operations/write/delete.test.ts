import { describe, expect, test } from 'vitest';
import { history } from '../../../../src/golf/operations/read/history.js';
import { card } from '../../support.js';
import { CUP, office } from './support.js';

const ANN = ['Ann', ...card()];
const BO = ['Bo', ...card({ 1: 1 })];

test('a tournament that is erased takes its own players and course with it, and nothing else', async () => {
  const { committee, repository, load, score, rows, totals } = await office();
  await load([ANN, BO]);
  await load([ANN], { tournament: 'Plate' });
  await score('Bo', 1, 3);
  expect((await committee.delete({ tournament: 'cup', forever: true })).deleted).toBe(
    '"Cup" (1 round, 2 players)',
  );
  expect(rows('select name from players')).toEqual([['Ann']]);
  expect((await repository.courses()).courses).toMatchObject([{ name: 'Plate' }]);
  expect(totals(1, 'Plate')).toEqual({ Ann: 72 });
});

test.each([
  [{ tournament: 'Cu' }, 'whole name: "Cup"'],
  [{ ...CUP, player: 'An' }, 'whole name: "Ann"'],
  [{ ...CUP, round: 3 }, 'no round 3'],
  [{ ...CUP, round: 1 }, 'run: golf delete --tournament "Cup"'],
])('%o is refused', async (deletion, advice) => {
  const { committee, load, refusal } = await office();
  await load([ANN]);
  expect(await refusal(() => committee.delete(deletion))).toContain(advice);
});

describe('a round', () => {
  test('takes the strangers of a wrong file and its statuses with it, and says so', async () => {
    const { committee, load, entries, notes } = await office();
    await load([ANN, BO]);
    await load([ANN, ['Stranger', ...card()], ['Absent Stranger']], { round: 2 });
    await committee.entry('Ann', { ...CUP, status: 'withdrawn' });
    await committee.entry('Bo', { ...CUP, status: 'disqualified', round: 1 });
    await committee.delete({ ...CUP, round: 2 });
    expect(entries().map(({ name, status }) => `${name} ${status}`)).toEqual(['Ann null', 'Bo disqualified']);
    expect(notes.join()).toMatch(/Removed 2 players.*status of 1 player/);
  });

  test("leaves a start sheet's players and handicaps", async () => {
    const { committee, load, entries } = await office();
    await load([['Ann', 12]], {}, { columns: ['Handicap'] });
    await load([ANN]);
    await committee.round(2, { ...CUP });
    await committee.delete({ ...CUP, round: 1 });
    expect(entries()).toMatchObject([{ name: 'Ann', handicap: 12 }]);
  });

  test('leaves a player with no scores who came in a file of several rounds', async () => {
    const { committee, load, entries } = await office();
    const players = [
      ['Ann', 1, ...card()],
      ['Bo', 1],
      ['Ann', 2, ...card()],
      ['Cy', 2, ...card()],
    ];
    await load(players, {}, { columns: ['Round'] });
    await committee.delete({ ...CUP, round: 2 });
    expect(entries().map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  });
});

describe('a player', () => {
  test('leaves one tournament, whose history keeps their scores', async () => {
    const { committee, db, load, entries, totals } = await office();
    await load([ANN, BO]);
    await load([BO], { tournament: 'Plate' });
    await committee.entry('Bo', { ...CUP, handicap: 0, team: 'Owls' });
    await committee.delete({ ...CUP, player: 'bo' });
    expect([entries().length, totals(), totals(1, 'Plate')]).toEqual([1, { Ann: 72 }, { Bo: 73 }]);
    const { changes, notes } = history(db, { ...CUP, player: 'Bo' });
    expect([...changes].map(({ before }) => Number(before))).toEqual(BO.slice(1));
    expect(notes.at(-1)?.text).toBe('Deleted Bo from "Cup"');
  });

  test('with a round loses that card alone, and stays entered', async () => {
    const { committee, load, entries, totals } = await office();
    await load([BO]);
    await load([ANN, BO], { round: 2 });
    await committee.delete({ ...CUP, player: 'Ann', round: 2 });
    expect([entries().length, totals(1), totals(2)]).toEqual([2, { Bo: 73 }, { Bo: 73 }]);
  });
});

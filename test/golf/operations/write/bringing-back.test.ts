import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Committee, CourseRepository, Refusal } from '../../../../src/golf/index.js';
import { card, csvFile, databaseWith, STROKE_INDEXES, sheet } from '../../support.js';

const CUP = { tournament: 'Cup' };

async function twoRounds() {
  const rows = [
    ['Ann', 1, 5, ...card()],
    ['Bo', 1, 9, ...card({ 2: 2 })],
    ['Ann', 2, 4, ...card({ 1: 1 })],
    ['Cy', 2, 7, ...card({ 3: -1 })],
  ];
  const file = csvFile(sheet(rows, { columns: ['Round', 'Handicap'], strokeIndexes: STROKE_INDEXES }));
  const db = await databaseWith([file], { ...CUP, course: 'Heath', format: 'net' });
  const [act, ask] = [new Committee(db), new CourseRepository(db)];
  await act.contest('Twos', { ...CUP, add: true, kind: 'twos', optional: true, fee: 1 });
  await act.entry('Cy', { ...CUP, in: 'Twos' });
  const correction = await act.score('Ann', 3, 2, { ...CUP, round: 2 });
  return {
    act,
    ask,
    correction: correction.id as number,
    remove: async (part: object = {}) => (await act.delete({ ...CUP, ...part })).id as number,
    whole: async () => [await ask.results(CUP), (await ask.history(CUP)).changes],
    holes: async () => (await ask.sql('select count(*) as n from hole_results'))[0].n,
  };
}

test.each([
  [{ round: 2 }, 36],
  [{}, 0],
])('what %j deletes comes back whole, with its history, and can go again', async (part, holesLeft) => {
  const { act, remove, whole, holes } = await twoRounds();
  const before = await whole();
  const deletion = await remove(part);
  await act.new('Plate', { course: 'Heath' });
  await act.entry('Cy', { tournament: 'Plate', add: true });
  expect(await holes()).toBe(holesLeft);
  const { id } = await act.undo(deletion);
  expect(await whole()).toEqual(before);
  await act.check();
  await act.undo(id as number);
  expect(await holes()).toBe(holesLeft);
  await act.check();
});

test('a name or number that has been taken meanwhile is named', async () => {
  const { act, remove } = await twoRounds();
  const round = await remove({ round: 2 });
  await act.round(2, CUP);
  await expect(act.undo(round)).rejects.toThrow('"Cup" has another round 2');
  const tournament = await remove();
  await expect(act.undo(round)).rejects.toThrow(`deleted, by change ${tournament}`);
  await act.new('cup');
  await expect(act.undo(tournament)).rejects.toThrow('another tournament is named "cup"');
});

test('an earlier change waits until its round is back, and can then be undone', async () => {
  const { act, ask, remove, correction } = await twoRounds();
  const deletion = await remove({ round: 2 });
  for (const id of [1, correction]) await expect(act.undo(id)).rejects.toThrow(`by change ${deletion}`);
  await act.undo(deletion);
  await act.undo(correction);
  expect((await ask.scorecard('Ann', { ...CUP, round: 2 })).rounds[0].strokes).toBe(73);
});

test('players who were merged meanwhile come back as one, unless their cards differ', async () => {
  const { act, ask, remove } = await twoRounds();
  await act.new('Plate');
  for (const name of ['Ann', 'Bo', 'Cy', 'Cyril']) await act.entry(name, { tournament: 'Plate', add: true });
  const deletion = await remove();
  await act.rename('player', 'Cy', 'Cyril', { merge: true });
  await act.rename('player', 'Bo', 'Ann', { merge: true });
  const { notices } = await act.undo(deletion);
  expect((await ask.players(CUP)).players.map(({ name, strokes }) => [name, strokes])).toEqual([
    ['Ann', 144],
    ['Bo', 74],
    ['Cyril', 71],
  ]);
  expect(notices[0].text).toContain('"Bo" is back as another player');
  await act.check();
});

test('what is deleted for ever leaves no score, name or history, even of a round that went before', async () => {
  const { act, ask, remove } = await twoRounds();
  await remove({ round: 2 });
  await expect(act.undo(await remove({ forever: true }))).rejects.toThrow('for ever');
  for (const table of ['hole_scores', 'deleted_scores', 'players', 'imports', 'changes'])
    expect([table, await ask.sql(`select * from ${table}`)]).toEqual([table, []]);
});

test('a rename is undone once its old name is free again, and is otherwise refused with advice', async () => {
  const { act, ask } = await twoRounds();
  const renaming = (await act.rename('player', 'Ann', 'Anne')).id as number;
  const entry = (await act.entry('Ann', { ...CUP, add: true })).id as number;
  await expect(act.undo(renaming)).rejects.toMatchObject({ advice: [{ operation: 'rename' }] });
  await act.undo(entry);
  await act.undo(renaming);
  expect((await ask.scorecard('Ann', CUP)).rounds).toHaveLength(2);
});

test('any use of names unwinds, and winds up again', async () => {
  const player = fc.constantFrom('Ann', 'Anne', 'Bo');
  const course = fc.constantFrom('Heath', 'Dunes');
  const tournament = fc.constantFrom('Cup', 'Plate');
  const anyCall = fc.oneof(
    fc
      .tuple(player, player, fc.boolean())
      .map(([old, name, merge]) => ['rename', 'player', old, name, { merge }]),
    fc.tuple(course, course).map(([old, name]) => ['rename', 'course', old, name, { merge: true }]),
    fc.tuple(tournament, tournament).map(([old, name]) => ['rename', 'tournament', old, name]),
    fc.tuple(player, tournament).map(([name, tournament]) => ['entry', name, { tournament, add: true }]),
    player.map((name) => ['member', name, { add: true }]),
    course.map((name) => ['course', name, { tee: 'Red', slope: 120 }]),
    fc.tuple(tournament, course).map(([name, course]) => ['new', name, { course }]),
    fc
      .record({ tournament, round: fc.constant(2), player }, { requiredKeys: ['tournament'] })
      .map((part) => ['delete', part]),
  );
  const property = fc.asyncProperty(fc.array(anyCall, { maxLength: 8, size: 'max' }), async (calls) => {
    const { act, ask } = await twoRounds();
    const state = async () => [
      await ask.sql('select * from round_results order by tournament, round, player'),
      await ask.tournaments(),
      await ask.courses(),
      await ask.members(),
    ];
    const before = await state();
    const ids: number[] = [];
    for (const [method, ...args] of calls) {
      const done = await act[method](...args).catch((error) => void expect(error).toBeInstanceOf(Refusal));
      if (done?.id) ids.unshift(done.id);
    }
    const after = await state();
    const undos: number[] = [];
    for (const id of ids) undos.unshift((await act.undo(id)).id as number);
    expect(await state()).toEqual(before);
    for (const id of undos) await act.undo(id);
    expect(await state()).toEqual(after);
    await act.check();
  });
  await fc.assert(property, { numRuns: 30 });
});

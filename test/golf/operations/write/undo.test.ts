import { describe, expect, test } from 'vitest';
import { importFiles } from '../../../../src/golf/index.js';
import { card, csvFile, PARS, sheet } from '../../support.js';
import { CUP, office } from './support.js';

const ANN = ['Ann', ...card()];
const DETAILS = { columns: ['Handicap', 'Status'] };

/** Command 1 gives Ann 72, with a 4 on the first hole. */
async function withAnn() {
  const made = await office();
  await made.load([ANN], { course: 'Heath', date: '2025-06-14' });
  return made;
}

describe('of scores', () => {
  test('goes back one at a time, as far as the first import, and is listed', async () => {
    const { score, undo, totals, refusal, changes } = await withAnn();
    await score('Ann', 1, 5);
    await score('Ann', 1, 6);
    expect(await undo()).toEqual({
      id: 4,
      undone: 3,
      tournament: 'Cup',
      changes: ['Ann, round 1, hole 1: 5, was 6'],
    });
    await undo();
    expect(totals()).toEqual({ Ann: 72 });
    expect(changes().map(({ id, source }) => `${id} ${source}`)).toEqual([
      '2 score',
      '3 score',
      '4 undo 3',
      '5 undo 2',
    ]);
    expect(await refusal(undo)).toContain('left to undo');
  });

  test('by ID leaves later changes to other holes', async () => {
    const { score, undo, totals } = await withAnn();
    await score('Ann', 1, 5);
    await score('Ann', 2, 7);
    await undo(2);
    expect(totals()).toEqual({ Ann: 74 });
  });

  test('is refused once the hole has changed, even if it has changed back', async () => {
    const { score, undo, refusal } = await withAnn();
    for (const strokes of [5, 6]) await score('Ann', 1, strokes);
    expect(await refusal(() => undo(2))).toMatch(/Ann, round 1, hole 1 has changed since.*golf undo 3/s);
    await score('Ann', 1, 5);
    expect(await refusal(() => undo(2))).toContain('golf undo 4');
  });

  test('can itself be undone, and the score is then the one to undo again', async () => {
    const { score, undo, totals, refusal } = await withAnn();
    await score('Ann', 2, 7);
    await score('Ann', 1, 5);
    await undo();
    expect(await refusal(() => undo(3))).toContain('golf undo 4');
    await undo(4);
    expect(totals()).toEqual({ Ann: 75 });
    expect((await undo()).undone).toBe(3);
    expect(totals()).toEqual({ Ann: 74 });
    expect(await refusal(() => undo(3))).toContain('golf undo 6');
  });

  test('does not bring a score back onto a hole that holds something else', async () => {
    const { score, undo, refusal } = await withAnn();
    for (const strokes of [5, 6]) await score('Ann', 1, strokes);
    await undo();
    await undo();
    expect(await refusal(() => undo(4))).toContain('by change 5');
  });

  test('says which later changes it passed over', async () => {
    const { committee, score, undo, notes } = await withAnn();
    await score('Ann', 1, 5);
    await committee.entry('Ann', { ...CUP, team: 'Owls' });
    await undo();
    expect(notes).toEqual([expect.stringContaining('stay as they are: 3 (entry)')]);
  });

  test('keeps to the tournament that is selected', async () => {
    const { committee, load, score, refusal, totals } = await withAnn();
    await load([ANN], { tournament: 'Plate' });
    await score('Ann', 1, 5);
    expect(await refusal(() => committee.undo(undefined, {}))).toContain('"Plate" has no score');
    expect(await refusal(() => committee.undo(3, { tournament: 'Plate' }))).toContain('made in "Cup"');
    await committee.undo(3, {});
    expect(totals()).toEqual({ Ann: 72 });
  });
});

describe('of an import', () => {
  test('puts back the course, date, pars, rules and details, and a redo takes them again', async () => {
    const { load, undo, tournament, entries, totals } = await withAnn();
    const state = () => [tournament(), entries(), totals()];
    const before = state();
    const flags = { replace: true, course: 'Dunes', date: '2025-07-01', format: 'net' } as const;
    const players = [
      ['Ann', 9, 'DQ', ...card({ 1: 1 })],
      ['Stranger', 20, '', ...card()],
    ];
    await load(players, flags, { ...DETAILS, pars: PARS.with(0, 5) });
    const after = state();
    await undo();
    expect(state()).toEqual(before);
    await undo(3);
    expect(state()).toEqual(after);
  });

  test('finds one that changed only a handicap, and passes over one that changed nothing', async () => {
    const { load, score, undo, entries, totals } = await withAnn();
    await score('Ann', 1, 5);
    const run = () => load([['Ann', 9, '', ...card({ 1: 1 })]], { replace: true }, DETAILS);
    await run();
    await run();
    await undo();
    expect([entries()[0]?.handicap, totals()]).toEqual([null, { Ann: 73 }]);
  });

  test('leaves what has been set again since', async () => {
    const { committee, load, undo, tournament, entries } = await office();
    await load([ANN], { course: 'Heath' });
    await load(
      [['Ann', 9, 'DQ', ...card()]],
      { replace: true, course: 'Dunes', date: '2025-07-01' },
      DETAILS,
    );
    await committee.round(1, { ...CUP, date: '2025-07-02' });
    await committee.entry('Ann', { ...CUP, status: 'withdrawn' });
    await undo();
    expect(tournament().rounds).toMatchObject([{ course: 'Heath', date: '2025-07-02', dated: true }]);
    expect(entries()).toMatchObject([{ handicap: null, status: 'withdrawn', statusRound: 1 }]);
  });

  test('with --replace into a new round empties that round, and leaves earlier corrections', async () => {
    const { load, score, undo, totals, notes } = await withAnn();
    await score('Ann', 1, 5);
    await load([['Ann', ...card({ 2: 3 })]], { round: 2, replace: true });
    await undo();
    expect([totals(1), totals(2)]).toEqual([{ Ann: 73 }, {}]);
    expect(notes.join()).toContain('golf delete --tournament "Cup" --round 2');
    await undo(4);
    expect(totals(2)).toEqual({ Ann: 75 });
  });

  test("by ID takes the wrong file off a start sheet, and keeps the sheet's players", async () => {
    const { load, undo, entries, totals, rows } = await office();
    await load([['Ann', 12, '']], {}, DETAILS);
    await load([ANN, ['Stranger', ...card()]]);
    await undo(2);
    expect([totals(), entries()]).toMatchObject([{}, [{ name: 'Ann', handicap: 12 }]]);
    expect(rows('select * from hole_results')).toEqual([]);
  });

  test("of a round's first scores waits for later changes to be undone", async () => {
    const { load, score, undo, refusal, totals } = await withAnn();
    await load([ANN], { round: 2 });
    await score('Ann', 1, 5, 2);
    expect(await refusal(() => undo(2))).toContain('by change 3');
    await undo(3);
    await undo(2);
    expect(totals(2)).toEqual({});
  });

  test('of several files reverts each tournament, and leaves a new one empty', async () => {
    const { db, load, undo, totals, notes } = await withAnn();
    await load([ANN], { tournament: 'Plate' });
    const files = ['Cup', 'Plate', 'Vase'].map((name, at) =>
      csvFile(sheet([['Ann', ...card({ 1: at + 1 })]]), `${name}.csv`),
    );
    await importFiles(db, files, { replace: true });
    await undo();
    expect(['Cup', 'Plate', 'Vase'].map((name) => totals(1, name).Ann)).toEqual([72, 72, undefined]);
    expect(notes.join()).toContain('golf delete --tournament "Vase"');
  });

  test('gives no one the details of a player that it removed', async () => {
    const { committee, load, undo, entries } = await withAnn();
    await load([['Stranger', 20, '']], { replace: true }, DETAILS);
    await undo();
    await committee.entry('Bo', { ...CUP, add: true });
    await undo(3);
    expect(entries().find(({ name }) => name === 'Bo')?.handicap).toBeNull();
  });
});

test('of a deleted player enters them again with their scores', async () => {
  const { committee, undo, totals } = await withAnn();
  await committee.delete({ ...CUP, player: 'Ann' });
  await undo(2);
  expect(totals()).toEqual({ Ann: 72 });
});

test('of a change that never was, or of a round that was erased, is refused', async () => {
  const { committee, load, undo, refusal } = await withAnn();
  await load([ANN], { round: 2 });
  await committee.delete({ ...CUP, round: 2, forever: true });
  expect(await refusal(() => undo(3))).toContain('deleted for ever');
  expect(await refusal(() => undo(4))).toContain('There is no change 4');
});

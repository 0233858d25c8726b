import { expect, test } from 'vitest';
import { history } from '../../../../src/golf/operations/read/history.js';
import { Conflict } from '../../../../src/refusal.js';
import { card, PARS } from '../../support.js';
import { CUP, everythingIn, office } from './support.js';

const ANN = ['Ann Lee', ...card()];

test.each([
  ['6', '6', [18, 1, 74]],
  ['FGH', 'fgh', [18, 1, 71]],
  ['nr', 'X', [18, 0, 68]],
  ['-', null, [17, 0, 68]],
])('%s on a par 4 is stored as %s, and the totals follow', async (given, after, totals) => {
  const { load, score, rows, changes } = await office();
  await load([ANN]);
  await score('ann_lee', 1, given);
  expect(changes()).toMatchObject([
    { source: 'score', player: 'Ann Lee', round: 1, hole: 1, before: '4', after },
  ]);
  expect(rows('select holes_played, holed_out, strokes from round_results')).toEqual([totals]);
});

test('the score that is there already leaves no trace', async () => {
  const { db, load, score } = await office();
  await load([ANN]);
  const before = everythingIn(db);
  expect(await score('Ann Lee', 1, 4)).toEqual({ id: null, tournament: 'Cup', changes: [] });
  expect(everythingIn(db)).toBe(before);
});

test('clearing the only score leaves the round with none', async () => {
  const { load, score, tournament } = await office();
  await load([['Ann Lee', 4]]);
  await score('Ann Lee', 1, '-');
  expect(tournament().rounds[0]?.hasScores).toBe(false);
});

test.each([
  ['Ann', 1, '4', 'whole name: "Ann Lee"'],
  ['Bo', 1, '4', '--add'],
  ['Ann Lee', 10, '4', 'from 1 to 9'],
  ['Ann Lee', 1, '31', 'limit of 30'],
  ['Ann Lee', 1, 'fg', 'never holed'],
])('%s, hole %i, %s is refused on nine holes', async (player, hole, result, advice) => {
  const { load, score, refusal } = await office();
  await load([['Ann Lee']], {}, { pars: PARS.slice(0, 9) });
  expect(await refusal(() => score(player, hole, result))).toContain(advice);
});

test('one of several rounds must be named, and may be closed', async () => {
  const { committee, load, score, refusal, totals } = await office();
  await load([ANN]);
  expect(await refusal(() => score('Ann Lee', 1, 5, 2))).toContain('golf round 2');
  await committee.round(2, { ...CUP, close: true });
  expect(await refusal(() => score('Ann Lee', 1, 5))).toContain('--round');
  await score('Ann Lee', 1, 5, 2);
  expect([totals(1), totals(2)]).toEqual([{ 'Ann Lee': 72 }, { 'Ann Lee': 5 }]);
});

test('a late retry cannot undo a correction', async () => {
  const { committee, load, score, totals } = await office();
  await load([['Ann Lee']]);
  const send = () => committee.score('Ann Lee', 1, '5', { ...CUP, before: null, fromWeb: true });
  await send();
  expect((await send()).changes).toEqual([]);
  await score('Ann Lee', 1, 6);
  await expect(send()).rejects.toThrow(Conflict);
  expect(totals()).toEqual({ 'Ann Lee': 6 });
});

test('the history narrows to a player or a round, and names the file of the first scores', async () => {
  const { committee, db, load, score } = await office();
  await load([ANN, ['Bo', ...card()]]);
  await committee.round(2, { ...CUP });
  await score('Ann Lee', 1, 5, 1);
  await score('Bo', 1, 5, 1);
  await score('Bo', 1, 5, 2);
  const ids = (options: object) => {
    const { changes, notes } = history(db, { ...CUP, ...options });
    return { changes: [...changes].map(({ id }) => id), notes: notes.map(({ id }) => id) };
  };
  expect(ids({})).toEqual({ changes: [3, 4, 5], notes: [1, 2] });
  expect(ids({ player: 'lee' })).toEqual({ changes: [3], notes: [1] });
  expect(ids({ round: 2 })).toEqual({ changes: [5], notes: [2] });
  expect(history(db, CUP).notes[0]).toMatchObject({
    source: 'import medal.csv',
    text: 'Round 1: its first 36 scores',
  });
});

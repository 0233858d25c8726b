import { describe, expect, test } from 'vitest';
import { remove } from '../../../../src/golf/operations/write/delete.js';
import { rename } from '../../../../src/golf/operations/write/rename.js';
import { card, PARS } from '../../support.js';
import { CUP, everythingIn, office } from './support.js';

const ANN = ['Ann', ...card()];
const ANNE = ['Anne', ...card()];

describe('renaming', () => {
  test('a player reaches every tournament, and the history', async () => {
    const { db, load, score, totals, changes } = await office();
    await load([ANNE]);
    await load([ANNE], { tournament: 'Plate' });
    await score('Anne', 1, 5);
    expect(await rename(db, 'player', 'anne', ' Ann  Lee ')).toEqual({
      change: 'Renamed player "Anne" to "Ann Lee"',
      tournaments: ['Cup', 'Plate'],
    });
    expect([totals(), totals(1, 'Plate')]).toEqual([{ 'Ann Lee': 73 }, { 'Ann Lee': 72 }]);
    expect(changes()).toMatchObject([{ player: 'Ann Lee' }]);
  });

  test('to another spelling needs no merge, and to the same one does nothing', async () => {
    const { db, load, totals } = await office();
    await load([['ANN_LEE', ...card()]]);
    await rename(db, 'player', 'ann lee', 'Ann Lee');
    const before = everythingIn(db);
    await rename(db, 'player', 'ann lee', 'Ann Lee');
    expect([totals(), everythingIn(db)]).toEqual([{ 'Ann Lee': 72 }, before]);
  });

  test('needs the whole old name, and a new one that is free', async () => {
    const { db, load, refusal } = await office();
    await load([ANN, ANNE]);
    await load([ANN], { tournament: 'Plate' });
    expect(await refusal(() => rename(db, 'player', 'nne', 'Di'))).toContain('whole name: "Anne"');
    expect(await refusal(() => rename(db, 'player', 'Anne', ' '))).toContain('missing');
    expect(await refusal(() => rename(db, 'player', 'Anne', 'ANN'))).toContain('--merge');
    expect(await refusal(() => rename(db, 'course', 'Cup', 'Plate'))).toContain('--merge');
    expect(await refusal(() => rename(db, 'tournament', 'Cup', 'Plate', true))).toContain('another name');
  });

  test("to a deleted player's name needs no merge, and keeps the card", async () => {
    const { db, load, totals } = await office();
    await load([['ANN', ...card({ 1: 2 })], ANNE]);
    await remove(db, { ...CUP, player: 'Ann' });
    await rename(db, 'player', 'Anne', 'Ann');
    expect(totals()).toEqual({ Ann: 72 });
  });
});

describe('merging', () => {
  test('courses leaves each round its own pars', async () => {
    const { db, load, rows } = await office();
    await load([ANN]);
    await load([ANN], { tournament: 'Plate' }, { pars: PARS.with(0, 5) });
    await rename(db, 'course', 'Plate', 'Cup', true);
    expect(rows('select course, to_par from round_results order by tournament').join(' ')).toBe(
      'Cup,0 Cup,-1',
    );
    expect(rows('select name from courses')).toEqual([['Cup']]);
  });

  test('players joins two halves of a card', async () => {
    const { db, load, totals, rows } = await office();
    await load([
      ['Ann', ...card({ 17: '', 18: '' })],
      ['Anne', ...card({ 1: '', 18: 2 })],
    ]);
    await rename(db, 'player', 'Anne', 'Ann', true);
    expect([totals(), rows('select name from players')]).toEqual([{ Ann: 74 }, [['Ann']]]);
  });

  test('players is refused where a hole differs, in any tournament', async () => {
    const { db, load, refusal } = await office();
    await load([ANNE]);
    await load([ANN, ['Anne', ...card({ 7: 1 })]], { tournament: 'Plate' });
    expect(await refusal(() => rename(db, 'player', 'Anne', 'Ann', true))).toContain(
      'round 1 of "Plate", hole 7 is 5 for Anne but 4 for Ann',
    );
  });

  test('players fills the gaps in the kept entry, and says which details it overruled', async () => {
    const { db, load, entries, notes } = await office();
    const players = [
      ['Ann', 12, '', ''],
      ['Anne', 14, 'Owls', 'WD'],
    ];
    await load(players, {}, { columns: ['Handicap', 'Team', 'Status'] });
    await rename(db, 'player', 'Anne', 'Ann', true);
    expect(entries()).toMatchObject([
      { name: 'Ann', handicap: 12, team: 'Owls', status: 'withdrawn', statusRound: 1 },
    ]);
    expect(notes).toEqual([`In "Cup", Ann's entry stands over Anne's: handicap 12 (was 14).`]);
  });
});

describe('an undo after a merge', () => {
  test("reverts a correction to the old name's card", async () => {
    const { db, load, score, undo, totals } = await office();
    await load([ANN]);
    await load([ANNE], { round: 2 });
    await score('Anne', 1, 6, 2);
    await rename(db, 'player', 'Anne', 'Ann', true);
    await undo();
    expect(totals(2)).toEqual({ Ann: 72 });
  });

  test.each([
    [ANN, ANNE],
    [ANNE, ANN],
  ])('cannot wipe out a card that both names had (%#)', async (...[first, second]) => {
    const { db, load, undo, refusal } = await office();
    await load([first]);
    await load([second], { replace: true });
    await rename(db, 'player', 'Anne', 'Ann', true);
    expect(await refusal(undo)).toContain('merged two cards');
  });

  test("does not take a start sheet's entry along with the import of its misspelling", async () => {
    const { db, load, undo, entries } = await office();
    await load([['Anne']]);
    await load([ANN], { replace: true });
    await rename(db, 'player', 'Anne', 'Ann', true);
    await undo();
    expect(entries()).toMatchObject([{ name: 'Ann' }]);
  });
});

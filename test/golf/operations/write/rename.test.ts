import { describe, expect, test } from 'vitest';
import { card, PARS } from '../../support.js';
import { CUP, everythingIn, office } from './support.js';

const ANN = ['Ann', ...card()];
const ANNE = ['Anne', ...card()];

describe('renaming', () => {
  test('a player reaches every tournament, and the history', async () => {
    const { committee, load, score, totals, changes } = await office();
    await load([ANNE]);
    await load([ANNE], { tournament: 'Plate' });
    await score('Anne', 1, 5);
    expect(await committee.rename('player', 'anne', ' Ann  Lee ')).toMatchObject({
      change: 'Renamed player "Anne" to "Ann Lee"',
      tournaments: ['Cup', 'Plate'],
    });
    expect([totals(), totals(1, 'Plate')]).toEqual([{ 'Ann Lee': 73 }, { 'Ann Lee': 72 }]);
    expect(changes()).toMatchObject([{ player: 'Ann Lee' }]);
  });

  test('to another spelling needs no merge, and to the same one does nothing', async () => {
    const { committee, db, load, totals } = await office();
    await load([['ANN_LEE', ...card()]]);
    await committee.rename('player', 'ann lee', 'Ann Lee');
    const before = everythingIn(db);
    await committee.rename('player', 'ann lee', 'Ann Lee');
    expect([totals(), everythingIn(db)]).toEqual([{ 'Ann Lee': 72 }, before]);
  });

  test('needs the whole old name, and a new one that is free', async () => {
    const { committee, load, refusal } = await office();
    await load([ANN, ANNE]);
    await load([ANN], { tournament: 'Plate' });
    expect(await refusal(() => committee.rename('player', 'nne', 'Di'))).toContain('whole name: "Anne"');
    expect(await refusal(() => committee.rename('player', 'Anne', ' '))).toContain('missing');
    expect(await refusal(() => committee.rename('player', 'Anne', 'ANN'))).toContain('--merge');
    expect(await refusal(() => committee.rename('course', 'Cup', 'Plate'))).toContain('--merge');
    expect(await refusal(() => committee.rename('tournament', 'Cup', 'Plate', { merge: true }))).toContain(
      'another name',
    );
  });

  test("to a deleted player's name needs no merge, and keeps the card", async () => {
    const { committee, load, totals } = await office();
    await load([['ANN', ...card({ 1: 2 })], ANNE]);
    await committee.delete({ ...CUP, player: 'Ann' });
    await committee.rename('player', 'Anne', 'Ann');
    expect(totals()).toEqual({ Ann: 72 });
  });
});

describe('merging', () => {
  test('courses leaves each round its own pars', async () => {
    const { committee, repository, load, rows } = await office();
    await load([ANN]);
    await load([ANN], { tournament: 'Plate' }, { pars: PARS.with(0, 5) });
    await committee.rename('course', 'Plate', 'Cup', { merge: true });
    expect(rows('select course, to_par from round_results order by tournament').join(' ')).toBe(
      'Cup,0 Cup,-1',
    );
    expect((await repository.courses()).courses).toMatchObject([{ name: 'Cup', tournaments: 2 }]);
  });

  test('players joins two halves of a card', async () => {
    const { committee, load, totals, rows } = await office();
    await load([
      ['Ann', ...card({ 17: '', 18: '' })],
      ['Anne', ...card({ 1: '', 18: 2 })],
    ]);
    await committee.rename('player', 'Anne', 'Ann', { merge: true });
    expect([totals(), rows('select name from players where merged_into is null')]).toEqual([
      { Ann: 74 },
      [['Ann']],
    ]);
  });

  test('players is refused where a hole differs, in any tournament', async () => {
    const { committee, load, refusal } = await office();
    await load([ANNE]);
    await load([ANN, ['Anne', ...card({ 7: 1 })]], { tournament: 'Plate' });
    expect(await refusal(() => committee.rename('player', 'Anne', 'Ann', { merge: true }))).toContain(
      'round 1 of "Plate", hole 7 is 5 for Anne but 4 for Ann',
    );
  });

  test('players fills the gaps in the kept entry, and says which details it overruled', async () => {
    const { committee, load, entries, notes } = await office();
    const players = [
      ['Ann', 12, '', ''],
      ['Anne', 14, 'Owls', 'WD'],
    ];
    await load(players, {}, { columns: ['Handicap', 'Team', 'Status'] });
    await committee.rename('player', 'Anne', 'Ann', { merge: true });
    expect(entries()).toMatchObject([
      { name: 'Ann', handicap: 12, team: 'Owls', status: 'withdrawn', statusRound: 1 },
    ]);
    expect(notes).toEqual([`In "Cup", Ann's entry stands over Anne's: handicap 12 (was 14).`]);
  });
});

describe('an undo after a merge', () => {
  test("reverts a correction to the old name's card", async () => {
    const { committee, load, score, undo, totals } = await office();
    await load([ANN]);
    await load([ANNE], { round: 2 });
    await score('Anne', 1, 6, 2);
    await committee.rename('player', 'Anne', 'Ann', { merge: true });
    await undo();
    expect(totals(2)).toEqual({ Ann: 72 });
  });

  test.each([
    [ANN, ANNE],
    [ANNE, ANN],
  ])('cannot wipe out a card that both names had (%#)', async (...[first, second]) => {
    const { committee, load, undo, refusal } = await office();
    await load([first]);
    await load([second], { replace: true });
    await committee.rename('player', 'Anne', 'Ann', { merge: true });
    expect(await refusal(undo)).toContain('has changed since, by change 3');
  });

  test("does not take a start sheet's entry along with the import of its misspelling", async () => {
    const { committee, load, undo, entries } = await office();
    await load([['Anne']]);
    await load([ANN], { replace: true });
    await committee.rename('player', 'Anne', 'Ann', { merge: true });
    await undo();
    expect(entries()).toMatchObject([{ name: 'Ann' }]);
  });
});

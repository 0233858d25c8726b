import { describe, expect, test } from 'vitest';
import { card, PARS } from '../../support.js';
import { CUP, office } from './support.js';

const HANDICAP = { columns: ['Handicap'] };

/** Command 1 gives Ann 72 off 12, and Bo 73 off 20. */
async function withField() {
  const made = await office();
  await made.load(
    [
      ['Ann', 12, ...card()],
      ['Bo', 20, ...card({ 1: 1 })],
    ],
    {},
    HANDICAP,
  );
  return made;
}

test('a deleted player comes back with every detail', async () => {
  const { committee, undo, entries, totals } = await withField();
  await committee.entry('Bo', { ...CUP, team: 'Owls', status: 'withdrawn', amateur: true });
  const before = [entries(), totals()];
  await committee.delete({ ...CUP, player: 'Bo' });
  await undo(3);
  expect([entries(), totals()]).toEqual(before);
});

test('a later change to another field of the same entry is no obstacle, and one to the same field is', async () => {
  const { committee, undo, entries, refusal } = await withField();
  await committee.entry('Ann', { ...CUP, round: 1, handicap: 9 });
  await committee.entry('Ann', { ...CUP, round: 1, team: 'Owls' });
  await committee.entry('Ann', { ...CUP, round: 1, team: 'Larks' });
  await undo(2);
  expect(entries()[0]).toMatchObject({ handicap: 12, team: 'Larks' });
  expect(await refusal(() => undo(3))).toMatch(/Ann, round 1 has had its team changed since, by change 4/);
});

describe('what others stand on waits for them', () => {
  test('an entry for its scores', async () => {
    const { committee, score, undo, refusal, entries } = await withField();
    await committee.entry('Cy', { ...CUP, add: true });
    await score('Cy', 1, 4);
    expect(await refusal(() => undo(2))).toContain('golf undo 3');
    await undo(3);
    await undo(2);
    expect(entries().map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  });

  test("a round for a file's scores, and for a status that arose in it", async () => {
    const { committee, load, undo, refusal, tournament } = await withField();
    await committee.round(2, CUP);
    await load([['Ann', ...card()]], { round: 2 });
    await committee.entry('Bo', { ...CUP, status: 'withdrawn', round: 2 });
    expect(await refusal(() => undo(2))).toContain('by change 3');
    await undo(3);
    expect(await refusal(() => undo(2))).toContain('status');
    await undo(4);
    await undo(2);
    expect(tournament().rounds).toHaveLength(1);
  });

  test('a tee for those who are on it', async () => {
    const { committee, undo, refusal } = await withField();
    await committee.round(1, { ...CUP, tee: 'Red', pars: PARS.with(0, 5) });
    await committee.entry('Bo', { ...CUP, tee: 'Red' });
    expect(await refusal(() => undo(2))).toContain('Red tee');
  });
});

test("an import's first scores go without a card that was entered after them", async () => {
  const { committee, undo, totals } = await withField();
  await committee.entry('Cy', { ...CUP, add: true });
  await committee.card('Cy', card({ 2: 2 }), CUP);
  await undo(1);
  expect(totals()).toEqual({ Cy: 74 });
  await undo(4);
  expect(totals()).toEqual({ Ann: 72, Bo: 73, Cy: 74 });
});

describe("an import's details go back to the player who had them", () => {
  async function withNewHandicap() {
    const made = await withField();
    await made.load([['Bo', 18, ...card({ 1: 1 })]], { replace: true }, HANDICAP);
    return made;
  }

  test('under a new name, and again after a redo', async () => {
    const { committee, undo, entries } = await withNewHandicap();
    await committee.rename('player', 'Bo', 'Beau');
    await undo(2);
    expect(entries()[1]).toMatchObject({ name: 'Beau', handicap: 20 });
    await undo(4);
    expect(entries()[1]).toMatchObject({ name: 'Beau', handicap: 18 });
  });

  test('and not to one whom they were merged into', async () => {
    const { committee, load, undo, entries } = await withNewHandicap();
    await load([['Beau', 5]], {}, HANDICAP);
    await committee.rename('player', 'Bo', 'Beau', { merge: true });
    await undo(2);
    // The card came with its handicap, and does not go back to 20.
    expect(entries()[1]).toMatchObject({ name: 'Beau', handicap: 18 });
  });
});

test('a course, and a tournament that was begun without a file, go again', async () => {
  const { committee, repository } = await office();
  await committee.course('Heron Links', { tee: 'White', pars: PARS });
  await committee.new('Cup', { course: 'Heron Links' });
  expect(
    (await repository.history({ all: true })).commands.map(({ id, source }) => `${id} ${source}`),
  ).toEqual(['1 course', '2 new']);
  await committee.undo(2);
  await committee.undo(1);
  expect([await repository.tournaments(), await repository.courses()]).toEqual([
    { tournaments: [] },
    { courses: [] },
  ]);
});

test('an id is never used again after a delete', async () => {
  const { committee, load, tournament, entries } = await withField();
  const [old, [ann]] = [tournament(), entries()];
  await committee.delete(CUP);
  await load([['Cy', ...card()]]);
  expect(tournament().id).toBeGreaterThan(old.id);
  expect(entries()[0]?.id).toBeGreaterThan((ann?.id ?? 0) + 1);
});

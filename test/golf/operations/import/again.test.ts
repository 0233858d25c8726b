import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importFiles } from '../../../../src/golf/index.js';
import { scratchFile } from '../../../support/run.js';
import { type Cells, card, csvFile, fixture, PARS, sheet } from '../../support.js';
import { CUP, everythingIn, office } from '../write/support.js';

const ANN = ['Ann', ...card({ 1: -1 })];
const BO = ['Bo', ...card({ 2: 2 })];
const medal = (...players: Cells[]) => csvFile(sheet(players), 'medal.csv');
const TWO_ROUNDS = sheet(
  [
    ['Ann', 1, ...card()],
    ['Ann', 2, ...card({ 1: 1 })],
  ],
  { columns: ['Round'] },
);

describe('the same bytes again', () => {
  test('change nothing under any name, and the import says where they are', async () => {
    const { db } = await office();
    await importFiles(db, [medal(ANN)]);
    const before = everythingIn(db);
    const copy = csvFile(sheet([ANN]), 'copy.csv');
    expect(await importFiles(db, [copy])).toMatchObject({
      imported: [],
      skipped: [{ file: copy, tournament: 'medal', rounds: [1] }],
    });
    expect(everythingIn(db)).toBe(before);
  });

  test('are stored once when one command names them twice', async () => {
    const { db, tournaments } = await office();
    await importFiles(db, [medal(ANN), csvFile(sheet([ANN]), 'copy.csv')]);
    expect(tournaments()).toEqual(['medal']);
  });

  test('leave corrections alone when the whole command is repeated', async () => {
    const { committee, load, score, totals, entries } = await office();
    const flags = { date: '2025-06-14', course: 'Heron Links', cut: 8 };
    const run = () => load([['Ann', 12, ...card()]], flags, { columns: ['Handicap'] });
    await run();
    await score('Ann', 1, 6);
    await committee.entry('Ann', { ...CUP, handicap: 11 });
    expect(await run()).toMatchObject({ imported: [], notes: [] });
    expect([totals(), entries()[0]?.handicap]).toEqual([{ Ann: 74 }, 11]);
  });

  test('take new flags with --tournament, and say that they do not without it', async () => {
    const { db, load, tournament } = await office();
    await load([ANN]);
    const { notes } = await importFiles(db, [medal(ANN)], { format: 'net' });
    expect([notes.join(), tournament().rules.format]).toEqual([
      expect.stringContaining('not applied'),
      'gross',
    ]);
    await load([ANN], { format: 'net', date: '2025-06-14' });
    expect(tournament()).toMatchObject({ rules: { format: 'net' }, rounds: [{ date: '2025-06-14' }] });
  });

  test('go into another round that is named, with a warning', async () => {
    const { load, totals } = await office();
    await load([ANN]);
    const { notes } = await load([ANN], { round: 2 });
    expect(notes.join()).toContain('The same file is also round 1 of "Cup"');
    expect(totals(2)).toEqual({ Ann: 71 });
  });

  test('make a second tournament with --replace under another name, with a warning', async () => {
    const { db, load, tournaments } = await office();
    await load([ANN]);
    const { notes } = await importFiles(db, [medal(ANN)], { replace: true });
    expect(notes.join()).toContain('The same file is also round 1 of "Cup"');
    expect(tournaments()).toEqual(['medal', 'Cup']);
  });

  test('overrule a correction with --replace', async () => {
    const { load, score, totals } = await office();
    await load([ANN]);
    await score('Ann', 1, 6);
    await load([ANN], { replace: true });
    expect(totals()).toEqual({ Ann: 71 });
  });

  test('are imported afresh once their tournament is deleted', async () => {
    const { committee, load, totals } = await office();
    await load([ANN]);
    await committee.delete(CUP);
    await load([ANN]);
    expect(totals()).toEqual({ Ann: 71 });
  });

  test.each([{}, CUP])(
    "bring back a deleted round and keep the other's corrections, given %o",
    async (flags) => {
      const { committee, db, score, totals } = await office();
      const file = csvFile(TWO_ROUNDS, 'Cup.csv');
      await importFiles(db, [file], flags);
      await score('Ann', 1, 3, 1);
      await committee.delete({ ...CUP, round: 2 });
      await importFiles(db, [file], flags);
      expect([totals(1), totals(2)]).toEqual([{ Ann: 71 }, { Ann: 73 }]);
    },
  );

  test('count as new after an undo, and as known once that is undone', async () => {
    const { db, load, undo, lastId } = await office();
    await load([ANN]);
    await load([BO], { replace: true });
    await undo();
    const isKnown = async () => (await importFiles(db, [medal(BO)], { dryRun: true })).skipped.length > 0;
    expect(await isKnown()).toBe(false);
    await undo(lastId());
    expect(await isKnown()).toBe(true);
  });
});

describe('a file of the same name', () => {
  test('that has grown adds its new scores, and the history lists just those', async () => {
    const { db, totals, changes } = await office();
    await importFiles(db, [medal(['Ann', ...card({ 1: -1, 18: '' })])]);
    const { imported } = await importFiles(db, [medal(ANN, BO)]);
    expect(imported).toMatchObject([{ tournament: 'medal', players: 2, added: 19, changed: 0, removed: 0 }]);
    expect(totals(1, 'medal')).toEqual({ Ann: 71, Bo: 74 });
    expect(changes('medal')).toHaveLength(19);
    expect(changes('medal')[0]).toMatchObject({
      source: 'import medal.csv',
      hole: 18,
      before: null,
      after: '4',
    });
  });

  test('that has grown past the turn makes nine holes eighteen', async () => {
    const { db, rows } = await office();
    const through = (holes: number) =>
      csvFile([
        ['Name', 'Hole', 'Par', 'Strokes'],
        ...PARS.slice(0, holes).map((par, at) => ['Ann', at + 1, par, 5]),
      ]);
    const cards = () => rows('select holes, holed_out, strokes from round_results');
    await importFiles(db, [through(9)]);
    expect(cards()).toEqual([[9, 1, 45]]);
    await importFiles(db, [through(18)]);
    expect(cards()).toEqual([[18, 1, 90]]);
  });

  test('with another score is refused, with the difference', async () => {
    const { db, refusal } = await office();
    await importFiles(db, [medal(ANN)]);
    const message = await refusal(() => importFiles(db, [medal(['Ann', ...card({ 1: 'fggh' })], BO)]));
    expect(message).toContain('Ann, hole 1: stored 3, file 4 (fggh)');
    expect(message).toContain('--replace');
  });

  test('that lacks a score needs --replace, which clears the hole', async () => {
    const { db, refusal, totals } = await office();
    await importFiles(db, [medal(ANN)]);
    const shorter = medal(['Ann', ...card({ 1: '' })]);
    expect(await refusal(() => importFiles(db, [shorter]))).toContain('hole 1: stored 3, file no score');
    expect((await importFiles(db, [shorter], { replace: true })).imported).toMatchObject([{ removed: 1 }]);
    expect(totals(1, 'medal')).toEqual({ Ann: 68 });
  });

  test.each([false, true])('that lacks a player is refused, with replace %s', async (replace) => {
    const { db, refusal } = await office();
    await importFiles(db, [medal(ANN, BO)]);
    expect(await refusal(() => importFiles(db, [medal(ANN)], { replace }))).toMatch(
      /players.*\n {2}Bo\n.*--tournament/,
    );
  });

  test("with none of a start sheet's players is refused, and names them", async () => {
    const { db, refusal } = await office();
    await importFiles(db, [medal(['Ann'])]);
    expect(await refusal(() => importFiles(db, [medal(BO)]))).toContain('\n  Ann\n');
  });

  test('on another course is another tournament, which a grown file finds again', async () => {
    const { db, tournaments, totals } = await office();
    const text = readFileSync(fixture('torrey-pines.txt'), 'utf8');
    const elsewhere = text.replace('Torrey Pines, CA', 'Heron Links');
    for (const each of [text, elsewhere, `${elsewhere} Toad:1:fgh`]) {
      await importFiles(db, [scratchFile('results.txt', each)]);
    }
    expect(tournaments()).toEqual(['results (2)', 'results']);
    expect([totals(1, 'results').Toad, totals(1, 'results (2)').Toad]).toEqual([undefined, 3]);
  });
});

describe('into a round that is named', () => {
  test('a batch adds its players, and names them in case of a misspelling', async () => {
    const { load, totals } = await office();
    await load([ANN]);
    expect((await load([ANN, BO])).notes).toEqual([expect.stringContaining('New in "Cup": Bo.')]);
    expect(totals()).toEqual({ Ann: 71, Bo: 74 });
  });

  test('an empty cell leaves a stored score', async () => {
    const { load, totals } = await office();
    await load([ANN]);
    await load([['Ann', ...card({ 1: '' })]]);
    expect(totals()).toEqual({ Ann: 71 });
  });

  test("--replace replaces the file's cards, and keeps the others and the old scores", async () => {
    const { load, totals, changes } = await office();
    await load([ANN, BO]);
    await load([['Ann', ...card({ 18: '' })]], { replace: true });
    expect(totals()).toEqual({ Ann: 68, Bo: 74 });
    expect(changes()).toMatchObject([
      { id: 2, player: 'Ann', hole: 1, before: '3', after: '4' },
      { id: 2, player: 'Ann', hole: 18, before: '4', after: null },
    ]);
  });

  test('a list of names replaces no card, even with --replace', async () => {
    const { db, load, totals, entries } = await office();
    await load([ANN]);
    await importFiles(db, [scratchFile('list.csv', 'Name,Handicap\nAnn,9')], { ...CUP, replace: true });
    expect([totals(), entries()[0]?.handicap]).toEqual([{ Ann: 71 }, 9]);
  });
});

test('one refused file stops them all', async () => {
  const { db, load, refusal } = await office();
  await load([ANN], { round: 2 });
  const message = await refusal(() => importFiles(db, [medal(BO), medal(['Ann', ...card()])], CUP));
  expect(message).toContain('Round 2 of "Cup" already has other scores');
});

test('a dry run reports what the import then does, and writes nothing', async () => {
  const { db, load } = await office();
  await load([ANN]);
  const [file, before] = [medal(['Ann', ...card()], BO), everythingIn(db)];
  const dry = await importFiles(db, [file], { ...CUP, replace: true, dryRun: true });
  expect(everythingIn(db)).toBe(before);
  expect(dry.imported).toMatchObject([{ added: 18, changed: 1 }]);
  expect(await importFiles(db, [file], { ...CUP, replace: true })).toEqual({ ...dry, dryRun: false });
});

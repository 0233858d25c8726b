import { describe, expect, test } from 'vitest';
import { importFiles } from '../../../../src/golf/index.js';
import { scratchFile } from '../../../support/run.js';
import { card, csvFile, PARS, STROKE_INDEXES, sheet } from '../../support.js';
import { CUP, office } from '../write/support.js';

const ANN = ['Ann', ...card()];
const FOURS = PARS.map(() => 4);
const NINE = PARS.slice(0, 9);
const over = (strokes: number) => csvFile(sheet([['Ann', ...card({ 1: strokes })]]));
const withoutPars = () => csvFile(sheet([ANN]).filter(([name]) => name !== 'Par'));

/** A tournament named "Spring" on a rated course named Heron Links. */
async function withHeronLinks() {
  const made = await office();
  const flags = { tournament: 'Spring', course: 'Heron Links', date: '2025-04-01' };
  await made.load([['Zed', ...card()]], flags, { strokeIndexes: STROKE_INDEXES });
  await made.committee.round(1, { tournament: 'Spring', rating: 71.2, slope: 125 });
  return made;
}
const HERON_TEES = { pars: PARS, strokeIndexes: STROKE_INDEXES, rating: 71.2, slope: 125 };

describe('numbering', () => {
  test('files are rounds in order from --round, and earlier ones may follow', async () => {
    const { db, totals } = await office();
    const { notes } = await importFiles(db, [over(2), over(3)], { ...CUP, round: 2 });
    expect(notes).toContain('Created the tournament "Cup", which has no round 1 yet.');
    await importFiles(db, [over(1)], CUP);
    expect([1, 2, 3].map((round) => totals(round).Ann)).toEqual([73, 74, 75]);
  });

  test('a Round column wins over --round, and the next file follows on', async () => {
    const { db, tournament } = await office();
    const third = csvFile(sheet([['Ann', 3, ...card()]], { columns: ['Round'] }));
    const { notes } = await importFiles(db, [third, over(1)], { ...CUP, round: 1 });
    expect(tournament().rounds.map(({ number }) => number)).toEqual([3, 4]);
    expect(notes.join()).toContain('Round column numbers the rounds');
  });

  test('there is no round 101', async () => {
    const { db, refusal } = await office();
    expect(await refusal(() => importFiles(db, [over(1), over(2)], { ...CUP, round: 100 }))).toContain(
      '100 rounds',
    );
  });

  test('--tournament is a whole name, in any spelling, and never a part', async () => {
    const { load, tournaments } = await office();
    for (const tournament of ['Club Cup', 'club_cup', 'Club']) {
      await load([ANN], { tournament, replace: true });
    }
    expect(tournaments()).toEqual(['Club', 'Club Cup']);
  });
});

describe('a new round', () => {
  test("is on the course of the flag, else the column, else the other rounds, else the tournament's name", async () => {
    const { load, tournament } = await office();
    const [atDunes, layout] = [['Ann', 'Dunes', ...card()], { columns: ['Course'] }];
    expect((await load([ANN])).notes).toEqual(['Created the course "Cup".']);
    await load([atDunes], { round: 2, course: 'Heath' }, layout);
    await load([atDunes], { round: 3 }, layout);
    await load([ANN], { round: 4 });
    expect(tournament().rounds.map(({ course }) => course)).toEqual(['Cup', 'Heath', 'Dunes', 'Dunes']);
  });

  test("with no pars takes the course's, with its indexes and ratings", async () => {
    const { db, tournament } = await withHeronLinks();
    await importFiles(db, [withoutPars()], { ...CUP, course: 'heron links' });
    expect(tournament().rounds).toMatchObject([{ course: 'Heron Links', ...HERON_TEES }]);
  });

  test("with other pars takes none of the course's indexes and ratings", async () => {
    const { load, tournament } = await withHeronLinks();
    await load([ANN], { course: 'Heron Links' }, { pars: FOURS });
    expect(tournament().rounds).toMatchObject([
      { pars: FOURS, strokeIndexes: null, rating: null, slope: null },
    ]);
  });

  test('warns of unfinished cards and of players with none', async () => {
    const { load } = await office();
    const { notes } = await load([['Ann', ...card({ 18: '' })], ['Bo']]);
    expect(notes.join('\n')).toMatch(/1 player with an unfinished card: Ann\n.*1 player with no scores: Bo$/);
  });
});

describe('a stored round', () => {
  test.each([
    [{ course: 'Dunes' }, PARS, 'course: stored "Heath", file "Dunes"'],
    [{ date: '2025-06-15' }, PARS, 'date: stored 2025-06-14, file 2025-06-15'],
    [{}, FOURS, 'par of hole 2: stored 5, file 4'],
  ])('refuses %o without --replace', async (flags, pars, difference) => {
    const { load, refusal, tournament } = await office();
    await load([ANN], { course: 'Heath', date: '2025-06-14' });
    expect(await refusal(() => load([ANN], flags, { pars }))).toContain(difference);
    await load([ANN], { ...flags, replace: true }, { pars });
    expect(tournament().rounds).toMatchObject([{ ...flags, pars }]);
  });

  test('takes a date freely while it has only the day of its import', async () => {
    const { load, tournament } = await office();
    await load([ANN]);
    await load([['Bo', ...card()]], { date: '2020-01-02' });
    expect(tournament().rounds[0]?.date).toBe('2020-01-02');
  });

  test("counts other players' cards against replaced pars", async () => {
    const { load, rows } = await office();
    await load([ANN]);
    await load([['Bo', ...card()]], { replace: true }, { pars: PARS.with(0, 5) });
    expect(rows("select to_par from round_results where player = 'Ann'")).toEqual([[-1]]);
  });

  test("that moves to a stored course takes that course's tees", async () => {
    const { db, load, tournament, rows } = await withHeronLinks();
    await load([ANN], { course: 'Dunes' }, { pars: FOURS });
    await importFiles(db, [withoutPars()], { ...CUP, course: 'Heron Links', replace: true });
    expect(tournament().rounds).toMatchObject([HERON_TEES]);
    expect(rows('select distinct course from round_results')).toEqual([['Heron Links']]);
  });

  test('keeps its own tees when only the name of its course changes', async () => {
    const { db, tournament } = await withHeronLinks();
    await importFiles(db, [withoutPars()], { tournament: 'Spring', course: 'Heron Park', replace: true });
    expect(tournament('Spring').rounds).toMatchObject([{ course: 'Heron Park', ...HERON_TEES }]);
  });

  test("of nine holes takes other players' eighteen only with --replace, and undo takes that back", async () => {
    const { load, refusal, rows, undo } = await office();
    await load([['Bo', ...NINE]], {}, { pars: NINE });
    const cards = () => rows('select player, holes, holed_out from round_results order by 1').join(' ');
    expect(await refusal(() => load([ANN]))).toContain('holes: stored 9, file 18');
    await load([ANN], { replace: true });
    expect(cards()).toBe('Ann,18,1 Bo,18,0');
    await undo();
    expect(cards()).toBe('Bo,9,1');
    await undo(3);
    expect(cards()).toBe('Ann,18,1 Bo,18,0');
  });

  test.each([false, true])(
    'with scores on the back nine never becomes nine holes, with replace %s',
    async (replace) => {
      const { load, refusal } = await office();
      await load([ANN]);
      expect(await refusal(() => load([['Ann', ...NINE]], { replace }, { pars: NINE }))).toContain(
        'past hole 9',
      );
    },
  );

  test('of eighteen holes stays so when a long sheet stops before the turn', async () => {
    const { db, load, rows } = await office();
    await load([['Ann']]);
    await importFiles(db, [scratchFile('live.csv', 'Name,Hole,Par,Strokes\nAnn,1,4,5')], CUP);
    expect(rows('select holes, holes_played from round_results')).toEqual([[18, 1]]);
  });
});

describe('entry details', () => {
  const layout = { columns: ['Handicap', 'Team', 'Status'] };

  test('overwrite the stored ones and say so, but an empty cell changes nothing', async () => {
    const { load, entries } = await office();
    await load([['Ann', 12, 'Owls', '']], {}, layout);
    const { notes } = await load([['Ann', 11, '', '', ...card()]], {}, layout);
    expect(notes).toEqual(['Ann, round 1: handicap 11 (was 12).']);
    expect(entries()).toMatchObject([{ handicap: 11, team: 'Owls' }]);
  });

  test("give a status the number of the file's round", async () => {
    const { load, entries } = await office();
    await load([ANN]);
    await load([['Ann', '', '', 'WD']], { round: 2 }, layout);
    expect(entries()).toMatchObject([{ status: 'withdrawn', statusRound: 2 }]);
  });
});

import { describe, expect, test } from 'vitest';
import { card, csvFile, PARS, sheet } from '../support.js';
import { CUP, type Office, office } from './write/support.js';

const HANDICAP = { columns: ['Handicap'] };
const NINE = PARS.slice(0, 9);
const BLANKS = PARS.map(() => '');

const handicapsOf = ({ rows }: Office) => rows('select handicap from round_results order by round').flat();
const scoresOf = async ({ repository }: Office) =>
  (await repository.leaders({ format: 'net' })).players[0]?.roundScores;

describe('a handicap', () => {
  async function overFourRounds() {
    const made = await office();
    for (const [at, handicap] of ['', 10, 7, ''].entries()) {
      await made.load([['Ann', handicap, ...card()]], { round: at + 1 }, HANDICAP);
    }
    return made;
  }

  test("is the round's own, else the nearest earlier one's, and never a later one's", async () => {
    const made = await overFourRounds();
    expect([handicapsOf(made), await scoresOf(made)]).toEqual([
      [null, 10, 7, 7],
      [0, -10, -7, -7],
    ]);
  });

  test('is set for one round, or for every round', async () => {
    const made = await overFourRounds();
    await made.committee.entry('Ann', { ...CUP, round: 4, handicap: 60 });
    expect(handicapsOf(made)).toEqual([null, 10, 7, 60]);
    expect((await made.committee.entry('Ann', { ...CUP, round: 'all', handicap: 4 })).changes).toEqual([
      'Ann: handicap 4 (was none, 10, 7 and 60)',
    ]);
    expect(await scoresOf(made)).toEqual([-4, -4, -4, -4]);
  });

  test('of another kind stops all three from being inherited', async () => {
    const made = await overFourRounds();
    await made.committee.entry('Ann', { ...CUP, round: 4, playingHandicap: 3 });
    expect([handicapsOf(made), await scoresOf(made)]).toEqual([
      [null, 10, 7, null],
      [0, -10, -7, -3],
    ]);
  });

  test('stays with the rounds that took it from one that is deleted', async () => {
    const made = await overFourRounds();
    await made.committee.delete({ ...CUP, round: 3 });
    expect(handicapsOf(made)).toEqual([null, 10, 7]);
  });

  test.each([
    [['Net'], [27], 9, /being for 9 holes/],
    [['Net'], [31], 5, /being for 18 holes/],
  ])(
    'on nine holes is whole or halved, as a Net column shows (%j, %j)',
    async (columns, cells, handicap, note) => {
      const { load, repository } = await office();
      const { notes } = await load(
        [['Ann', 9, ...cells, ...NINE]],
        { format: 'net' },
        { columns: ['Handicap', ...columns], pars: NINE },
      );
      expect(notes.join()).toMatch(note);
      expect((await repository.leaders()).players).toMatchObject([{ handicap }]);
    },
  );

  test('that the user said is for eighteen holes stays so, with no warning', async () => {
    const { load, repository } = await office();
    const { notes } = await load(
      [['Ann', 9, 27, ...NINE]],
      { format: 'net', handicapHoles: 18 },
      { columns: ['Handicap', 'Net'], pars: NINE },
    );
    expect([notes.join().includes('handicaps'), (await repository.leaders()).players[0]?.handicap]).toEqual([
      false,
      5,
    ]);
  });
});

test("a player counts for each round's team", async () => {
  const { load, repository } = await office();
  const players = [
    ['Ann', 1, 'Owls', ...card({ 1: 1 })],
    ['Bo', 1, 'Larks', ...card({ 1: 2 })],
    ['Ann', 2, 'Larks', ...card({ 1: 3 })],
    ['Bo', 2, 'Owls', ...card({ 1: 5 })],
  ];
  await load(players, {}, { columns: ['Round', 'Team'] });
  expect((await repository.teams({ teamBest: 1 })).teams).toMatchObject([
    { name: 'Larks', rounds: [2, 3] },
    { name: 'Owls', rounds: [1, 5] },
  ]);
});

test.each([
  ['two files', [[1], [2]]],
  ['one file', [[1, 2]]],
])('deleting a round keeps a disqualification that an earlier one gave too, in %s', async (_, files) => {
  const { load, committee, entries } = await office();
  for (const rounds of files)
    await load(
      rounds.map((round) => ['Bo', round, 'DQ', ...card()]),
      {},
      { columns: ['Round', 'Status'] },
    );
  await committee.delete({ ...CUP, round: 2 });
  expect(entries()).toMatchObject([{ status: 'disqualified', statusRound: 1 }]);
});

describe('a card', () => {
  async function withAnn() {
    const made = await office();
    await made.load([['Ann']]);
    return made;
  }

  test.each([
    [card().slice(1), {}, '17 results'],
    [card(), { total: 73 }, 'add up to 72, not 73'],
    [card(), { in: 35 }, 'add up to 36 in, not 35'],
    [[], { total: 80, out: 40, in: 41 }, 'add up to 81, not 80'],
    [[], { out: 40 }, '--total'],
    [[], { total: 17 }, 'less than a stroke'],
    [[], {}, '--points'],
  ])('that does not add up is refused (%#)', async (results, totals, problem) => {
    const { committee, refusal } = await withAnn();
    expect(await refusal(() => committee.card('Ann', results, { ...CUP, ...totals }))).toContain(problem);
  });

  test('of totals is a whole round with no holes, and is undone like a score', async () => {
    const { committee, repository, undo, rows } = await withAnn();
    await committee.card('Ann', [], { ...CUP, out: 43, in: 41 });
    expect(
      rows('select holed_out, strokes, to_par, (select count(*) from hole_results) from round_results'),
    ).toEqual([[1, 84, 12, 0]]);
    expect([(await repository.stats()).avgStrokes, (await repository.profile('Ann')).avgStrokes]).toEqual([
      84, 84,
    ]);
    await undo();
    expect(rows('select * from round_results')).toEqual([]);
  });

  test('of totals is not lost to one hole', async () => {
    const { committee, score, refusal } = await withAnn();
    await committee.card('Ann', [], { ...CUP, total: 84 });
    expect(await refusal(() => score('Ann', 1, 4))).toContain('golf card');
  });

  test("of totals gives way to a file's holes that add up to it, and to others only when they replace it", async () => {
    const { committee, load, refusal, rows, undo, totals } = await withAnn();
    await committee.card('Ann', [], { ...CUP, total: 75 });
    expect(await refusal(() => load([['Ann', ...card()]]))).toContain(
      'stored total 75, file holes that add up to 72',
    );
    await load([['Ann', ...card({ 1: 3 })]]);
    expect(rows('select count(*) from hole_results')).toEqual([[18]]);
    await undo(3);
    expect([rows('select count(*) from hole_results'), totals()]).toEqual([[[0]], { Ann: 75 }]);
  });

  test("with holes keeps them beside a file's total that they add up to", async () => {
    const { load, refusal, rows } = await office();
    const total = (strokes: number, replace = false) =>
      load([['Ann', strokes, ...BLANKS]], { replace }, { columns: ['Total'] });
    await load([['Ann', ...card()]]);
    await total(72, true);
    expect(await refusal(() => total(73))).toContain('--replace');
    expect(rows('select count(*) from hole_results')).toEqual([[18]]);
    await total(73, true);
    expect(rows('select strokes, (select count(*) from hole_results) from round_results')).toEqual([[73, 0]]);
  });
});

test('the library takes results one by one, and a lone file, as the commands do', async () => {
  const club = await office();
  await club.committee.import(csvFile(sheet([['Ann', ...card()]])), CUP);
  await club.committee.card('Ann', card({ 1: 2 }), CUP);
  expect(club.totals()).toEqual({ Ann: 74 });
  await club.refusal(() => club.committee.card('Ann'));
});

test("a new starting index leaves each week's own handicap in a league", async () => {
  const club = await office();
  await club.load([['Ann', ...card({ 1: 3 })]], { format: 'net', leagueHandicap: '1/1' });
  for (const round of [2, 3]) {
    await club.committee.round(round, CUP);
    await club.committee.entry('Ann', { ...CUP, round, playingHandicap: 9 });
  }
  await club.committee.entry('Ann', { ...CUP, index: 4 });
  expect((await club.repository.handicaps({ ...CUP, round: 3 })).players).toMatchObject([{ handicap: 9 }]);
});

import { describe, expect, test } from 'vitest';
import { importFiles } from '../../../src/golf/index.js';
import { type Cells, card, csvFile, PARS, STROKE_INDEXES } from '../support.js';
import { CUP, type Office, office } from './write/support.js';

/** Par 73. */
const RED = PARS.with(0, 5);
const HERON = { course: 'Heron Links' };
const BACK = PARS.slice(9);

async function withCourse() {
  const made = await office();
  const strokeIndex = STROKE_INDEXES;
  await made.committee.course('Heron Links', {
    tee: 'White',
    pars: PARS,
    strokeIndex,
    rating: 71,
    slope: 125,
  });
  await made.committee.course('Heron Links', {
    tee: 'Red',
    pars: RED,
    strokeIndex,
    rating: 72.5,
    slope: 128,
  });
  return made;
}

/** Imports a sheet that has no Par row. */
function withoutPars({ db }: Office, players: Cells[], options: object, columns: string[] = [], first = 1) {
  const holes = (players[0]?.length ?? 0) - columns.length - 1;
  const header = ['Name', ...columns, ...Array.from({ length: holes }, (_, at) => first + at)];
  return importFiles(db, [csvFile([header, ...players])], { ...CUP, ...options });
}

const teesOf = ({ rows }: Office) =>
  rows('select round, player, tee, to_par from round_results order by 1, 2').map((row) => row.join(' '));

describe('a stored course', () => {
  test('serves each card from its own tee, and a later change to it changes no result', async () => {
    const made = await withCourse();
    const players = [
      ['Al', 'White', 20, ...card()],
      ['Bea', 'red', 20, ...card()],
    ];
    await withoutPars(made, players, { ...HERON, format: 'net' }, ['Tee', 'Index']);
    await made.committee.course('Heron Links', { tee: 'White', rating: 66 });
    expect((await made.repository.leaders()).players).toMatchObject([
      { name: 'Bea', tee: 'Red', handicap: 23, net: 49, score: -23, toPar: -1 },
      { name: 'Al', tee: 'White', handicap: 21, net: 51, score: -21, toPar: 0 },
    ]);
  });

  test('with several tees needs one named, unless the pars in the file pick it out', async () => {
    const made = await withCourse();
    expect(await made.refusal(() => withoutPars(made, [['Al', ...card()]], HERON))).toContain('--tee');
    expect(await made.refusal(() => made.committee.new('Plate', HERON))).toContain('--tee');
    await made.load([['Bea', ...card()]], HERON, { pars: RED });
    expect(made.tournament().rounds[0]?.tees).toMatchObject([{ name: 'Red', slope: 128 }]);
  });

  test('outlasts its tournaments', async () => {
    const made = await withCourse();
    await made.committee.new('Cup', { ...HERON, tee: 'Red' });
    await made.committee.delete(CUP);
    expect((await made.repository.course('heron')).tees.map(({ name }) => name)).toEqual(['White', 'Red']);
  });

  test('describes its own tee better than a Par row that names none', async () => {
    const made = await withCourse();
    await made.load(
      [
        ['Al', '', ...card()],
        ['Bea', 'Red', ...card()],
      ],
      HERON,
      { columns: ['Tee'] },
    );
    expect(teesOf(made)).toEqual(['1 Al White 0', '1 Bea Red -1']);
  });
});

describe("a card's tee", () => {
  test('follows the player into the next round, by file, card or hole', async () => {
    const made = await withCourse();
    await withoutPars(
      made,
      [
        ['Al', 'White', ...card()],
        ['Bea', 'Red', ...card()],
      ],
      HERON,
      ['Tee'],
    );
    await withoutPars(
      made,
      [
        ['Al', ...card()],
        ['Bea', ...card()],
      ],
      { round: 2 },
    );
    await made.committee.round(3, CUP);
    await made.committee.card('Al', [], { ...CUP, round: 3, total: 72 });
    await made.score('Bea', 1, 4, 3);
    expect(teesOf(made)).toEqual(
      [1, 2, 3].flatMap((round) => [`${round} Al White 0`, `${round} Bea Red -1`]),
    );
  });

  test("is not moved by a later round's", async () => {
    const made = await withCourse();
    await made.committee.new('Cup', { ...HERON, tee: 'White' });
    await made.committee.round(1, { ...CUP, tee: 'Red' });
    await withoutPars(made, [['Bea', ...card()]], {});
    await withoutPars(made, [['Bea', ...card()]], { round: 2, tee: 'Red' });
    expect(teesOf(made)).toEqual(['1 Bea White 0', '2 Bea Red -1']);
  });

  test('can be changed afterwards, to one that the round or its course has', async () => {
    const made = await withCourse();
    await withoutPars(made, [['Bea', ...card()]], { ...HERON, tee: 'White' });
    await made.committee.entry('Bea', { ...CUP, tee: 'Red' });
    expect(teesOf(made)).toEqual(['1 Bea Red -1']);
    expect(await made.refusal(() => made.committee.entry('Bea', { ...CUP, tee: 'Blue' }))).toContain(
      '"White", "Red"',
    );
  });

  test('that nobody is on sets no par for the others', async () => {
    const made = await withCourse();
    await made.committee.new('Cup', { ...HERON, tee: 'White', format: 'net' });
    await withoutPars(made, [['Bea', 20, ...card()]], { tee: 'Red' }, ['Index']);
    expect((await made.repository.leaders()).players).toMatchObject([{ handicap: 22 }]);
  });
});

describe("the ladies' file", () => {
  const RATED = { columns: ['Index', 'Rating', 'Slope'] };
  const ladies = [['Bea', 20, 76.5, 140, ...card()]];
  async function withMen() {
    const made = await office();
    await made.load([['Al', 20, 71, 125, ...card()]], { format: 'net' }, RATED);
    return made;
  }

  test('does not rescore the men', async () => {
    const { load, refusal, repository } = await withMen();
    expect(await refusal(() => load(ladies, {}, RATED))).toMatch(
      /rating: stored 71, file 76.5.*--tee.*--replace/s,
    );
    await load(ladies, { tee: 'Red' }, RATED);
    expect((await repository.leaders()).players.map(({ handicap }) => handicap)).toEqual([29, 21]);
  });

  test('nor when it is mended and imported again without its tee', async () => {
    const { load, tournament } = await withMen();
    await load(ladies, { tee: 'Red' }, RATED);
    await load([['Bea', 20, 76.4, 140, ...card()]], {}, RATED);
    expect(tournament().rounds[0]?.tees.map(({ rating }) => rating)).toEqual([71, 76.4]);
  });
});

describe('a back nine', () => {
  test('takes its own pars, numbers and half the rating', async () => {
    const made = await withCourse();
    const { notes } = await withoutPars(made, [['Ann', ...BACK]], { ...HERON, tee: 'White' }, [], 10);
    expect(notes.join()).toContain('35.5, half of 71');
    await made.score('Ann', 12, 4);
    await made.score('Ann', 1, 3);
    expect(made.rows('select hole, course_hole, par, strokes from hole_results where to_par < 0')).toEqual([
      [1, 10, 4, 3],
      [3, 12, 5, 4],
    ]);
  });

  test("never takes the front nine's", async () => {
    const made = await office();
    await made.load([['Ann', ...PARS.slice(0, 9)]], HERON, { pars: PARS.slice(0, 9) });
    const { notes } = await withoutPars(made, [['Ann', ...BACK]], { round: 2 }, [], 10);
    await made.committee.round(1, { ...CUP, nine: 'back' });
    expect(notes.join()).toContain('No pars are known for round 2');
    expect(made.tournament().rounds.map(({ pars }) => pars)).toEqual([null, null]);
  });

  test('whose pars come later may be given all eighteen', async () => {
    const made = await office();
    await withoutPars(made, [['Ann', ...BACK]], {}, [], 10);
    await made.committee.round(1, { ...CUP, pars: PARS });
    expect(made.rows('select holes, to_par from round_results')).toEqual([[9, 0]]);
  });

  test('may stand in a sheet of eighteen columns, but not beside the front', async () => {
    const { load, refusal, rows } = await office();
    expect(await refusal(() => load([['Ann', ...card()]], { nine: 'back' }))).toContain('a score on hole 1');
    await load([['Ann', ...Array(9).fill(''), ...BACK]], { nine: 'back' });
    expect(rows('select min(course_hole), sum(to_par) from hole_results')).toEqual([[10, 0]]);
  });
});

test('until the pars are known, finished cards are ranked by their strokes', async () => {
  const made = await office();
  await withoutPars(
    made,
    [
      ['Ann', 10, ...card({ 1: 2 })],
      ['Bo', 0, ...card()],
      ['Cy', 0, ...card({ 18: '' })],
    ],
    {},
    ['Handicap'],
  );
  const board = async (format: 'gross' | 'net' | 'stableford') =>
    (await made.repository.leaders({ format, all: true })).players.map(
      ({ position, name, score }) => `${position} ${name} ${score}`,
    );
  expect(await board('gross')).toEqual(['1 Bo 72', '2 Ann 74', 'null Cy 68']);
  expect(await board('net')).toEqual(['1 Ann 64', '2 Bo 72', 'null Cy 68']);
  expect(await made.refusal(() => board('stableford'))).toContain('--pars');
  expect(made.rows('select position, player from gross_leaderboard')).toEqual([
    [1, 'Bo'],
    [2, 'Ann'],
  ]);
  await made.committee.round(1, { ...CUP, pars: PARS });
  expect(await board('gross')).toEqual(['1 Bo 0', '1 Cy 0', '3 Ann 2']);
});

test('a tournament like another has its rules and tees, and none of its players', async () => {
  const made = await withCourse();
  await made.committee.new('May', { ...HERON, tee: 'Red', nine: 'back', format: 'net', allowance: 95 });
  await made.committee.entry('Bea', { add: true });
  await made.committee.new('Cup', { like: 'may', allowance: 90 });
  expect(made.tournament()).toMatchObject({
    entryCount: 0,
    rules: { format: 'net', allowance: 90 },
    rounds: [{ course: 'Heron Links', nine: 'back', tees: [{ name: 'Red', pars: BACK, rating: 36.3 }] }],
  });
});

describe('a round that is not begun', () => {
  /** Off 20.0, White plays off 21, and Red off 22 and one more for its higher par. */
  async function beforeSunday(tee: string) {
    const made = await withCourse();
    await made.committee.new('Cup', { ...HERON, tee, format: 'net' });
    await made.committee.entry('Al', { ...CUP, add: true, index: 20, tee: 'White' });
    await made.committee.entry('Bea', { ...CUP, add: true, index: 20, tee: 'Red' });
    await made.committee.round(2, CUP);
    return made;
  }
  const sundayOf = async ({ repository }: Office) =>
    (await repository.handicaps({ ...CUP, round: 2 })).players.map(
      ({ tee, handicap }) => `${tee} ${handicap}`,
    );

  test.each(['White', 'Red'])('has in play the tees that its players bring, with %s first', async (tee) => {
    expect(await sundayOf(await beforeSunday(tee))).toEqual(['White 21', 'Red 23']);
  });

  test('keeps those tees when the round before is rained off and deleted', async () => {
    const made = await beforeSunday('White');
    await made.committee.delete({ ...CUP, round: 1 });
    expect(await sundayOf(made)).toEqual(['White 21', 'Red 23']);
  });
});

test("a newcomer in Sunday's file puts no other tee in play on Saturday", async () => {
  const made = await withCourse();
  await made.committee.new('Cup', { ...HERON, tee: 'White', format: 'net' });
  await withoutPars(made, [['Bea', 'Red', 20, ...card()]], { round: 1 }, ['Tee', 'Index']);
  await withoutPars(made, [['Al', 'White', 20, ...card()]], { round: 2 }, ['Tee', 'Index']);
  expect((await made.repository.scorecard('Bea', CUP)).rounds[0]).toMatchObject({ handicap: 22 });
});

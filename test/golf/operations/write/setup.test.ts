import { describe, expect, test } from 'vitest';
import { CourseRepository } from '../../../../src/golf/index.js';
import { card, PARS, STROKE_INDEXES } from '../../support.js';
import { CUP, type Office, office } from './support.js';

const ANN = ['Ann', ...card()];
const FOURS = PARS.map(() => 4);

describe('a round', () => {
  test('opens on the course and holes of the one before, open and undated', async () => {
    const { committee, load } = await office();
    await load([ANN], { course: 'Heath', date: '2025-06-14' }, { strokeIndexes: STROKE_INDEXES });
    await committee.round(1, { ...CUP, rating: 70.1, slope: 120, close: true });
    expect(await committee.round(2, { ...CUP })).toMatchObject({
      changes: ['Round 2: opened'],
      round: {
        course: 'Heath',
        tees: [{ pars: PARS, strokeIndexes: STROKE_INDEXES, slope: 120 }],
        closed: false,
        dated: false,
      },
    });
  });

  test('before all the others takes after the first of them', async () => {
    const { committee, load } = await office();
    await load([ANN], { round: 2, course: 'Heath' });
    await load([ANN], { round: 3, course: 'Dunes' });
    expect(await committee.round(1, { ...CUP, date: '2025-06-13' })).toMatchObject({
      changes: ['Round 1: opened'],
      round: { course: 'Heath', date: '2025-06-13', dated: true },
    });
  });

  test("takes a stored course's pars only until it has scores", async () => {
    const { committee, load } = await office();
    await load([ANN], { tournament: 'Dunes' }, { pars: FOURS });
    await load([ANN]);
    expect((await committee.round(2, { ...CUP, course: 'dunes' })).round).toMatchObject({
      course: 'Dunes',
      tees: [{ pars: FOURS }],
    });
    expect((await committee.round(1, { ...CUP, course: 'dunes' })).round).toMatchObject({
      course: 'Dunes',
      tees: [{ pars: PARS }],
    });
  });

  test('with new pars has new totals', async () => {
    const { committee, load, rows } = await office();
    await load([ANN]);
    await committee.round(1, { ...CUP, pars: PARS.with(0, 3) });
    expect(rows('select to_par from round_results')).toEqual([[1]]);
  });

  test("stopped at the turn becomes nine holes, without the eighteen's indexes and rating", async () => {
    const { committee, load, rows } = await office();
    await load([ANN.slice(0, 10)], {}, { strokeIndexes: STROKE_INDEXES });
    await committee.round(1, { ...CUP, rating: 70.1 });
    const { round } = await committee.round(1, { ...CUP, pars: PARS.slice(0, 9) });
    expect(round.tees[0]).toMatchObject({ strokeIndexes: null, rating: null });
    expect(rows('select holed_out, strokes from round_results')).toEqual([[1, 36]]);
  });

  test.each([
    [3, {}, 'golf round 2'],
    [1, { pars: [4, 4] }, '2 pars'],
    [1, { pars: PARS.slice(0, 9) }, 'past hole 9'],
    [1, { strokeIndex: [1, 2, 3] }, '3 stroke indexes for 18 holes'],
    [1, { strokeIndex: STROKE_INDEXES.with(0, 1) }, 'index 1 is on two holes'],
    [2, { rating: 35.5 }, 'does not fit par 72'],
  ])('is refused a change that cannot be (%#)', async (number, change, problem) => {
    const { committee, load, refusal } = await office();
    await load([ANN]);
    expect(await refusal(() => committee.round(number, { ...CUP, ...change }))).toContain(problem);
  });
});

describe('an entry', () => {
  test('changes only what is given, and null clears', async () => {
    const { committee, load, entries } = await office();
    await load([ANN]);
    await committee.entry('ann', { ...CUP, handicap: -2, team: 'Owls', amateur: true });
    expect((await committee.entry('Ann', { ...CUP, team: null })).changes).toEqual([
      'Ann: no team (was Owls)',
    ]);
    expect(entries()).toMatchObject([{ handicap: -2, team: null, amateur: true }]);
  });

  test('has its status from the last round with scores, unless one is named', async () => {
    const { committee, load, entries } = await office();
    await load([ANN]);
    await committee.round(2, { ...CUP });
    const roundAfter = async (change: object) => {
      await committee.entry('Ann', { ...CUP, ...change });
      return entries()[0]?.statusRound;
    };
    expect(await roundAfter({ status: 'withdrawn' })).toBe(1);
    expect(await roundAfter({ status: 'withdrawn', round: 2 })).toBe(2);
    expect(await roundAfter({ handicap: 4 })).toBe(2);
    expect(await roundAfter({ status: null, round: 2 })).toBeNull();
  });

  test('is new only with add, and takes the spelling that is known', async () => {
    const { committee, load, entries, refusal } = await office();
    await load([['Bo Bunker']], { tournament: 'Plate' });
    await load([ANN]);
    expect(await refusal(() => committee.entry('Bo Bunker', { ...CUP, handicap: 5 }))).toContain('--add');
    expect(await refusal(() => committee.entry('Bo Bunker', { ...CUP, add: true, round: 1 }))).toContain(
      'when a status arose',
    );
    await committee.entry('BO BUNKER', { ...CUP, add: true, handicap: 5 });
    expect((await committee.entry('Bo Bunker', { ...CUP, add: true })).changes).toEqual([]);
    expect(entries()).toMatchObject([{ name: 'Ann' }, { name: 'Bo Bunker', handicap: 5 }]);
  });

  test('with a handicap warns that an index will not count', async () => {
    const { committee, load, notes } = await office();
    await load([['Ann', 12]], {}, { columns: ['Handicap'] });
    await committee.entry('Ann', { ...CUP, index: 10.4 });
    expect(notes.join()).toContain('--handicap none');
  });
});

test('rules that are not given stay', async () => {
  const { committee, load, tournament } = await office();
  await load([ANN], { cut: 8, format: 'net' });
  expect((await committee.rules({ ...CUP, cut: null, allowance: 95 })).changes).toEqual([
    'Rules: allowance 95 (was 100)',
    'Rules: no cut (was 8)',
  ]);
  expect(tournament().rules).toMatchObject({ format: 'net', allowance: 95, cut: null });
});

describe('a playoff', () => {
  /** Ann, Bo and Cy tie first in A, and Bo has the best back nine. Di and Ed tie first in B. */
  async function withTies() {
    const made = await office();
    const players = [
      ['Ann', 'A', ...card({ 1: -1 })],
      ['Bo', 'A', ...card({ 18: -1 })],
      ['Cy', 'A', ...card({ 2: -1 })],
      ['Di', 'B', ...card()],
      ['Ed', 'B', ...card()],
    ];
    await made.load(players, {}, { columns: ['Division'] });
    return made;
  }
  async function places({ db }: Office, division?: string) {
    const { players } = await new CourseRepository(db).leaders({ ...CUP, division });
    return [...players].map(({ position, name }) => `${position} ${name}`).join(', ');
  }

  test('comes before countback, and a second winner replaces the first', async () => {
    const made = await withTies();
    await made.committee.rules({ ...CUP, ties: 'countback' });
    await made.committee.playoff('Ann', CUP);
    expect((await made.committee.playoff('Cy', CUP)).changes).toEqual([
      'Cy won the playoff against Ann and Bo',
    ]);
    expect(await places(made, 'A')).toBe('1 Cy, 2 Ann, 2 Bo');
    await made.committee.playoff('Cy', { ...CUP, clear: true });
    expect(await places(made, 'A')).toBe('1 Bo, 2 Ann, 2 Cy');
  });

  test("in one division leaves another's alone", async () => {
    const made = await withTies();
    await made.committee.playoff('Cy', CUP);
    expect(await made.refusal(() => made.committee.playoff('Ed', CUP))).toMatch(
      /Ann, Bo and Cy are tied.*--division/s,
    );
    await made.committee.playoff('Ed', { ...CUP, division: 'b' });
    expect(await places(made)).toBe('1 Cy, 2 Ann, 2 Bo, 4 Di, 4 Ed');
    expect(await places(made, 'B')).toBe('1 Ed, 2 Di');
  });

  test.each([
    [
      ['Ann', undefined],
      ['Cy', 'B'],
    ],
    [
      ['Cy', 'B'],
      ['Ann', undefined],
    ],
  ])("overall stands beside a division's among the same players: %j, then %j", async (...playoffs) => {
    const made = await withTies();
    for (const name of ['Bo', 'Cy']) await made.committee.entry(name, { ...CUP, division: 'B' });
    for (const [name, division] of playoffs) await made.committee.playoff(name, { ...CUP, division });
    expect(await places(made)).toBe('1 Ann, 2 Bo, 2 Cy, 4 Di, 4 Ed');
    expect(await places(made, 'B')).toBe('1 Cy, 2 Bo, 3 Di, 3 Ed');
  });

  test('needs a tie, among players who have finished', async () => {
    const { committee, score, refusal } = await withTies();
    await score('Cy', 18, '-');
    expect(await refusal(() => committee.playoff('Ann', CUP))).toContain('Still out: Cy');
    await score('Cy', 18, 3);
    expect(await refusal(() => committee.playoff('Cy', CUP))).toContain('Cy leads');
  });
});

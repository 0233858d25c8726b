import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { starters } from '../../../src/golf/operations/read/starters.js';
import { tournamentNamed } from '../../../src/golf/operations/select.js';
import { scratchFolder } from '../../support/run.js';
import { csvFile, PARS, STROKE_INDEXES } from '../support.js';
import { CUP, type Office, office } from './write/support.js';

const NINE = PARS.slice(0, 9);
const inRound = (round: number) => ({ ...CUP, round });

/** Al, Bo and Cy are entered for three rounds of nine holes, a week apart. */
async function threeWeeks(rules: object = { league: true }) {
  const club = await office();
  const { committee } = club;
  await committee.course('Heron', { pars: PARS, strokeIndex: STROKE_INDEXES, rating: 72, slope: 113 });
  await committee.new('Cup', {
    course: 'Heron',
    nine: 'front',
    date: '2024-05-02',
    handicapHoles: 9,
    ...rules,
  });
  await committee.round(2, { ...CUP, date: '2024-05-09' });
  await committee.round(3, { ...CUP, date: '2024-05-16' });
  for (const name of ['Al', 'Bo', 'Cy']) await committee.entry(name, { ...CUP, add: true });
  return club;
}

/** Each makes pars, but for so many more strokes on the first hole. */
async function play({ committee }: Office, round: number, over: Record<string, number>) {
  for (const [name, strokes] of Object.entries(over))
    await committee.card(name, NINE.with(0, NINE[0] + strokes), inRound(round));
}

const board = async ({ repository }: Office, options = {}) =>
  (await repository.leaders({ ...CUP, all: true, ...options })).players
    .map(({ position, status, name }) => `${position ?? status} ${name}`)
    .join(', ');

const statuses = async ({ repository }: Office, name: string) => {
  const cards = await Promise.all([1, 2, 3].map((round) => repository.scorecard(name, inRound(round))));
  return cards.map(({ status }) => status);
};

const outOf = ({ db }: Office, round: number) =>
  starters(db, tournamentNamed(db, 'Cup'), { round, search: '', most: 9, ticked: [] }).out;

/** Another club, which has imported this one's export. */
async function exported({ repository }: Office, prepare = async (_: Office) => {}) {
  const file = join(scratchFolder(), 'cup.csv');
  await repository.export(file, CUP);
  const other = await office();
  await prepare(other);
  await other.committee.import(file, CUP);
  return other;
}

describe('a league', () => {
  test('is made by a formula for handicaps, at any door, unless it is said to be none', async () => {
    const club = await threeWeeks({ leagueHandicap: '2/3' });
    const isLeague = (where: Office, name = 'Cup') => where.tournament(name).rules.league;
    await club.load([['Al', ...PARS]], { tournament: 'Filed', leagueHandicap: '2/3' });
    expect([isLeague(club), isLeague(club, 'Filed'), isLeague(await exported(club))]).toEqual([
      true,
      true,
      true,
    ]);
    await club.committee.rules({ ...CUP, league: false });
    expect([isLeague(club), isLeague(await exported(club))]).toEqual([false, false]);
    await club.committee.rules({ ...CUP, leagueHandicap: '3/4' });
    expect(isLeague(club)).toBe(true);
  });

  test("sets, clears and undoes one week's status without touching another's", async () => {
    const club = await threeWeeks();
    const give = (round: number, status: 'incomplete' | 'withdrawn' | null) =>
      club.committee.entry('Al', { ...inRound(round), status });
    const { id } = await give(2, 'withdrawn');
    expect([outOf(club, 2), outOf(club, 3)]).toEqual([['Al has withdrawn.'], []]);
    await give(3, 'incomplete');
    await give(1, 'incomplete');
    expect(await statuses(club, 'Al')).toEqual(['incomplete', 'withdrawn', 'incomplete']);
    await give(3, null);
    expect(await statuses(await exported(club), 'Al')).toEqual(['incomplete', 'withdrawn', null]);
    await club.undo(id ?? 0);
    expect(await statuses(club, 'Al')).toEqual(['incomplete', null, null]);
  });

  test("that is none any more has its weeks' statuses last", async () => {
    const club = await threeWeeks();
    await club.committee.entry('Al', { ...inRound(2), status: 'withdrawn' });
    await club.committee.rules({ ...CUP, league: false });
    expect(outOf(club, 3)).toEqual(['Al has withdrawn.']);
  });

  test('shows its latest week, and adds up the weeks that each player has', async () => {
    const club = await threeWeeks();
    await play(club, 1, { Al: 0, Bo: 2 });
    await play(club, 2, { Bo: 3, Cy: 1 });
    await play(club, 3, { Al: 4, Cy: 1, Bo: 0 });
    await club.committee.entry('Al', { ...inRound(1), status: 'disqualified' });
    await club.committee.entry('Bo', { ...inRound(3), status: 'incomplete' });
    expect(await board(club)).toBe('1 Cy, 2 Al, incomplete Bo');
    expect((await club.repository.results(CUP)).roundsShown).toEqual([3]);
    // Cy is +2 and Bo +5 over two weeks each, and Al +4 over one.
    expect(await board(club, { through: 3 })).toBe('1 Cy, 2 Bo, 3 Al');
    expect((await club.repository.season()).leftOut).toEqual([
      { name: 'Cup', reason: 'it is a league, whose weeks stand alone' },
    ]);
    expect((await club.repository.stats(inRound(1))).cards).toBe(1);
    expect((await club.repository.handicap('Al')).scores).toHaveLength(1);
    expect(club.rows("select round, status from round_results where player = 'Al' order by 1")).toEqual([
      [1, 'disqualified'],
      [3, null],
    ]);
  });

  test('waits for those who have a match that week, and not for one who rests', async () => {
    const club = await threeWeeks();
    await club.committee.draw({ ...CUP, roundRobin: true });
    const [one, other] = (await club.repository.matches(inRound(1))).matches[0].sides.map(({ name }) => name);
    const waits = async () => [
      (await club.repository.leaders(CUP)).stillOut,
      (await club.repository.skins(CUP)).stillOut,
    ];
    await play(club, 1, { [one]: 0 });
    expect(await waits()).toEqual([[other], [other]]);
    await play(club, 1, { [other]: 1 });
    expect(await waits()).toEqual([[], []]);
  });

  test('does not wait for a bye that a sheet gives', async () => {
    const club = await threeWeeks();
    await club.committee.import(
      csvFile([
        ['Name', 'Match'],
        ['Al', 1],
        ['Bo', 1],
        ['Cy', 2],
      ]),
      inRound(1),
    );
    await play(club, 1, { Al: 0, Bo: 1 });
    expect((await club.repository.leaders(CUP)).complete).toBe(true);
  });

  test("gives a new card the member's index of the day, unless they were given one by hand", async () => {
    const club = await threeWeeks({});
    const { committee } = club;
    const members = async (where: Office) => {
      for (const name of ['Di', 'Ed']) await where.committee.member(name, { add: true, index: 10 });
    };
    await members(club);
    await committee.entry('Di', { ...CUP, add: true });
    await committee.entry('Ed', { ...CUP, add: true, index: 10 });
    await committee.rules({ ...CUP, league: true });
    await play(club, 1, { Di: 0, Ed: 0 });
    for (const where of [club, await exported(club, members)]) {
      for (const name of ['Di', 'Ed']) await where.committee.member(name, { index: 6 });
      await play(where, 2, { Di: 0, Ed: 0 });
      await where.committee.member('Di', { index: 4 });
      await where.committee.import(
        csvFile([
          ['Name', 'Total'],
          ['Di', 40],
        ]),
        inRound(3),
      );
      const indexes = where.rows('select handicap_index from round_results order by player, round');
      expect(indexes.flat()).toEqual([10, 6, 4, 10, 10]);
    }
  });
});

describe('an absence', () => {
  test('belongs to its round alone, outside a league too', async () => {
    const club = await threeWeeks({});
    await club.committee.entry('Al', { ...inRound(3), status: 'withdrawn' });
    await club.committee.entry('Al', { ...inRound(1), status: 'absent' });
    expect([1, 2, 3].map((round) => outOf(club, round))).toEqual([
      ['Al is absent.'],
      [],
      ['Al has withdrawn.'],
    ]);
    await club.committee.entry('Al', { ...inRound(3), status: null });
    expect(await statuses(await exported(club), 'Al')).toEqual(['absent', null, null]);
    await play(club, 1, { Bo: 0, Cy: 1 });
    await play(club, 2, { Al: 0, Bo: 0, Cy: 1 });
    expect(await board(club)).toBe('1 Bo, 2 Cy, absent Al');
    expect((await club.repository.results(CUP)).noReturns).toEqual([]);
  });

  test('pays no fee, and holds up no prize', async () => {
    const club = await office();
    await club.load([['Al', ...PARS], ['Bo', ...PARS.map((par) => par + 1)], ['Cy']]);
    await club.committee.contest('Main', { ...CUP, fee: 5 });
    await club.committee.entry('Cy', { ...CUP, status: 'absent' });
    await club.committee.post(CUP);
    expect(club.rows('select player, sum(cents) from account_entries group by 1')).toEqual([
      ['Al', 500],
      ['Bo', -500],
    ]);
  });

  test.each(['Absent', 'No show', 'ABS'])('is written %s, as a status or a total', async (word) => {
    const club = await threeWeeks();
    const rows = [
      ['Name', 'Total', 'Status'],
      ['Al', 40, ''],
      ['Bo', word, ''],
      ['Cy', '', word],
    ];
    await club.committee.import(csvFile(rows), inRound(2));
    expect([outOf(club, 2), outOf(club, 3)]).toEqual([['Bo is absent.', 'Cy is absent.'], []]);
  });

  test('and a score are refused together, whichever comes second', async () => {
    const club = await threeWeeks();
    const { committee, refusal } = club;
    const absent = (name: string, round?: number) =>
      committee.entry(name, { ...CUP, round, status: 'absent' });
    const sheet = (status: string, replace = false) =>
      committee.import(
        csvFile([
          ['Name', 'Total', 'Status'],
          ['Bo', 40, status],
        ]),
        { ...inRound(1), replace },
      );
    await play(club, 1, { Al: 0 });
    expect(await refusal(() => absent('Bo'))).toContain('--round N');
    expect(await refusal(() => absent('Al', 1))).toContain('Al has scores in round 1');
    expect(await refusal(() => sheet('Absent'))).toContain(
      'Bo is marked absent from round 1, but has scores',
    );
    await absent('Bo', 1);
    expect(await refusal(() => club.score('Bo', 1, 4, 1))).toContain('--round 1 --status none');
    expect(await refusal(() => sheet(''))).toContain('--replace');
    await sheet('', true);
    expect(await board(club)).toBe('1 Al, 2 Bo');

    await absent('Cy', 1);
    const { id } = await committee.entry('Cy', { ...inRound(1), status: null });
    await play(club, 1, { Cy: 0 });
    expect(await refusal(() => club.undo(id ?? 0))).toContain('Cy would be absent from round 1');
  });
});

describe('a void round', () => {
  async function lostWeek(rules = {}) {
    const club = await threeWeeks(rules);
    await play(club, 1, { Al: 2, Bo: 3, Cy: 4 });
    await play(club, 2, { Al: 5, Bo: -1 });
    await play(club, 3, { Al: 2, Bo: 3, Cy: 4 });
    return club;
  }

  test('counts in nothing, keeps its scores, and comes back', async () => {
    const club = await lostWeek();
    const { committee, repository } = club;
    await committee.entry('Al', { ...inRound(2), status: 'disqualified' });
    await committee.round(2, { ...CUP, close: true });
    const before = await board(club);
    expect((await committee.round(2, { ...CUP, void: true })).changes).toEqual(['Round 2: made void']);
    for (const where of [club, await exported(club)]) {
      expect([await board(where), await board(where, { round: 2 })]).toEqual(['1 Al, 2 Bo, 3 Cy', '']);
      expect(where.rows('select round, count(*) from hole_results where void')).toEqual([[2, 18]]);
      expect(where.rows('select player, to_par from gross_leaderboard').flat()).toEqual([
        'Al',
        4,
        'Bo',
        6,
        'Cy',
        8,
      ]);
    }
    expect((await repository.leaders(CUP)).final).toBe(true);
    expect((await repository.stats(CUP)).avgToPar).toBe(3);
    expect((await repository.results(inRound(2))).bestGross).toEqual([]);
    expect((await repository.profile('Bo')).rounds.map(({ round }) => round)).toEqual([1, 3]);
    expect((await repository.handicap('Bo')).scores).toHaveLength(2);
    expect((await repository.eclectic()).players[0].name).toBe('Al');
    expect((await repository.season(CUP)).leftOut).toEqual([{ name: 'Round 2', reason: 'it is void' }]);
    expect((await repository.scorecard('Bo', inRound(2))).rounds[0].toPar).toBe(-1);

    const { round } = await committee.round(2, { ...CUP, reopen: true });
    expect([round.closed, await board(club)]).toEqual([true, before]);
  });

  test('has its fees and prizes taken back', async () => {
    const club = await lostWeek({ league: true });
    await club.committee.contest('Skins', { ...CUP, add: true, kind: 'skins', fee: 2 });
    await club.committee.post(inRound(2));
    const balances = () => club.rows('select sum(cents) from account_entries group by player').flat();
    expect(balances()).toEqual([-200, 200]);
    await club.committee.round(2, { ...CUP, void: true });
    await club.committee.post(inRound(2));
    expect(balances()).toEqual([0, 0]);
  });

  test('moves the league handicaps that were played off only when they are reworked', async () => {
    const club = await lostWeek({ format: 'net', leagueHandicap: '1/3' });
    const off = async () => (await club.repository.scorecard('Bo', inRound(3))).rounds[0].handicap;
    await club.committee.round(2, { ...CUP, void: true });
    expect(club.notes.at(-1)).toMatch(/that Bo later played off.*--rework/s);
    expect(await off()).toBe(-1);
    await club.committee.handicaps({ ...CUP, rework: true });
    expect(await off()).toBe(3);
  });
});

test('a week that is made up after a later one still waits for its cards', async () => {
  const club = await threeWeeks();
  await play(club, 1, { Al: 0, Bo: 0, Cy: 0 });
  await play(club, 3, { Al: 0, Bo: 0, Cy: 0 });
  await club.committee.round(2, { ...CUP, date: '2024-05-23' });
  await play(club, 2, { Al: -1 });
  expect((await club.repository.skins(inRound(2))).complete).toBe(false);
  await play(club, 2, { Bo: 0, Cy: 0 });
  expect((await club.repository.skins(inRound(2))).complete).toBe(true);
});

test("a week's notice waits for neither the rest of the season nor a match that was conceded", async () => {
  const club = await threeWeeks();
  const { committee, repository } = club;
  await committee.entry('Di', { ...CUP, add: true });
  for (const round of [1, 2]) await committee.match('1', 'Al', 'Bo', inRound(round));
  await committee.match('2', 'Cy', 'Di', inRound(1));
  await play(club, 1, { Al: -1, Bo: 0 });
  expect((await repository.results(CUP)).complete).toBe(false);
  await committee.match('2', { ...inRound(1), winner: 'Di', by: 'conceded' });
  const { complete, matchPoints } = await repository.results(CUP);
  expect([complete, (await repository.leaders(CUP)).complete]).toEqual([true, true]);
  expect(matchPoints.map(({ name, points }) => `${name} ${points}`)).toEqual([
    'Al 1',
    'Di 1',
    'Bo 0',
    'Cy 0',
  ]);
  expect((await repository.match('1', CUP)).round).toBe(1);
});

import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Committee, CourseRepository, type GolfDatabase } from '../../../src/golf/index.js';
import { Refusal } from '../../../src/refusal.js';
import { scratchFolder } from '../../support/run.js';
import { blankDatabase, csvFile, databaseWith, PARS, STROKE_INDEXES } from '../support.js';

const NAMES = ['Al', 'Bea', 'Cy', 'Di'];
const ROUNDS = [1, 2, 3];
const name = fc.constantFrom(...NAMES);
const round = fc.constantFrom(...ROUNDS);
const some = <Values extends object>(values: { [Name in keyof Values]: fc.Arbitrary<Values[Name]> }) =>
  fc.record(values, { requiredKeys: [] });

const rules = some({
  format: fc.constantFrom('gross', 'net', 'net', 'stableford', 'bogey', 'quota'),
  allowance: fc.constantFrom(100, 85),
  ties: fc.constantFrom('shared', 'countback'),
  cut: fc.constantFrom(null, 2),
  teamBest: fc.constantFrom(null, 1),
  handicapHoles: fc.constantFrom(9, 18),
  play: fc.constantFrom('individual', 'individual', 'four-ball', 'foursomes'),
  matchPoints: fc.constantFrom('match=1', 'hole=2,total=2'),
  leagueHandicap: fc.constantFrom(null, '1/2'),
  divisions: fc.constantFrom(null, '12'),
  maxScore: fc.constantFrom(null, 'double-par', 7),
});

/** Some are named like a sheet's own headings, and one like the cell that holds the rules. */
const CONTESTS = ['Gross', 'Team', 'Hole 7 (5)', '=Sweep; cut: "2"'];
const contest = fc.constantFrom('Main', ...CONTESTS);
const money = some({
  fee: fc.constantFrom(0, 2.5, 10),
  added: fc.constantFrom(0, 7),
  optional: fc.boolean(),
  eachRound: fc.boolean(),
  note: fc.constantFrom(null, 'none', '2\' 6"; fee: 1'),
});
const scoring = fc.oneof(
  some({
    format: fc.constantFrom(null, 'gross', 'stableford'),
    maxScore: fc.constantFrom(null, 6),
    rounds: fc.constantFrom(null, '1,3'),
    pay: fc.constantFrom(null, '60%,30%', '8,4.5'),
    byDivision: fc.boolean(),
  }),
  fc.record({ kind: fc.constant('skins'), carry: fc.boolean() }),
  fc.record({ kind: fc.constant('teams'), teamBest: fc.constant(1) }),
  fc.record({ kind: fc.constantFrom('twos', 'named', 'named') }),
);
const settings = fc.tuple(money, scoring).map(([one, other]) => ({ ...one, ...other }));

const terms = fc.oneof(
  fc.record({ handicap: fc.constantFrom(null, 0, 7, 22.5) }),
  fc.record({ index: fc.constantFrom(-1.2, 14.3) }),
  fc.record({ playingHandicap: fc.constantFrom(3, 18) }),
  fc.record({ team: fc.constantFrom(null, 'Owls', 'Owls', 'Wrens') }),
  fc.record({ tee: fc.constantFrom('White', 'Red') }),
  fc.record({ status: fc.constantFrom('withdrawn', 'disqualified', null) }),
);

/** A command is a method of `Committee` with its arguments. One that is refused changes nothing. */
const command = (method: string, ...args: fc.Arbitrary<unknown>[]) => fc.tuple(fc.constant(method), ...args);
const card = command('card', name, fc.constant([]), fc.record({ round, total: fc.constantFrom(80, 80, 91) }));
const holes = command('holes', name, fc.constantFrom(0, 0, 2, 6), fc.record({ round }));
const commands = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: holes },
    { weight: 2, arbitrary: card },
    {
      weight: 5,
      arbitrary: command(
        'entry',
        name,
        fc
          .tuple(terms, fc.constantFrom(undefined, 'all', ...ROUNDS))
          .map(([given, round]) => ({ ...given, round })),
      ),
    },
    command('rules', rules),
    command('playoff', name),
    command('playoff', name, fc.record({ contest, round: fc.constantFrom(undefined, 1) })),
    command('contest', contest, money),
    command('contest', contest, fc.record({ winner: name, round: fc.constantFrom(undefined, 2) })),
    command('rules', fc.record({ onePrize: fc.constant(`${CONTESTS[3]},Main`) })),
    { weight: 3, arbitrary: command('entry', name, some({ in: contest, out: contest })) },
    command(
      'round',
      round,
      some({
        date: fc.constantFrom('2025-05-03', '2025-06-14'),
        close: fc.boolean(),
        allowance: fc.constantFrom(null, 0, 50),
      }),
    ),
    command(
      'match',
      fc.constantFrom(1, 2),
      fc.constantFrom('Al', 'Al & Bea'),
      fc.constantFrom('Cy', 'Cy & Di'),
      some({ round }),
    ),
    command('match', fc.constant(1), fc.record({ round, winner: name, by: fc.constant('2&1') })),
  ),
  { minLength: 18, maxLength: 36 },
);

const tournaments = fc.record({
  rules,
  nine: fc.constantFrom(null, null, 'back'),
  contests: fc.tuple(...CONTESTS.map(() => settings)),
  commands,
});

async function unlessRefused(work: Promise<unknown>) {
  try {
    return JSON.parse(JSON.stringify(await work));
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

async function play(db: GolfDatabase, { rules, nine, contests, commands }) {
  const committee = new Committee(db);
  const course = { strokeIndex: STROKE_INDEXES, slope: 125 };
  await committee.course('Heron', { ...course, tee: 'White', pars: PARS, rating: 71.2 });
  await committee.course('Heron', { ...course, tee: 'Red', pars: PARS.with(9, 5), rating: 73.4 });
  await committee.member('Bea', { add: true, index: 20.1, tee: 'Red' });
  await committee.new('cup', { course: 'Heron', tee: 'White', nine, ...rules });
  for (const number of ROUNDS) await committee.round(number, { nine });
  for (const name of [...NAMES, 'Absent Abe']) await committee.entry(name, { add: true });
  for (const [at, name] of CONTESTS.entries())
    await unlessRefused(committee.contest(name, { add: true, ...contests[at] }));
  for (const [method, ...args] of commands) {
    const [name, over, options] = args;
    const strokes = PARS.map((par, at) => (at === 12 ? par + over : par)).slice(nine ? 9 : 0);
    await unlessRefused(
      method === 'holes' ? committee.card(name, strokes, options) : committee[method](...args),
    );
  }
}

/** A file has a league's handicap, but not the scores that it came from before they were corrected. */
const withoutWorking = (key: string, value: unknown) => (key === 'handicapWorking' ? undefined : value);

async function boards(db: GolfDatabase, tournament: string) {
  const ask = new CourseRepository(db);
  const reports = [
    ask.rules({ tournament }),
    ask.results({ tournament }),
    ask.leaders({ tournament, all: true }),
    ask.leaders({ tournament, all: true, format: 'net', leagueHandicap: '2/2' }),
    ask.teams({ tournament }),
    ask.matches({ tournament }),
    ...NAMES.map((name) => ask.scorecard(name, { tournament, format: 'net' })),
    ...ROUNDS.flatMap((round) => [
      ask.leaders({ tournament, round, all: true, format: 'net' }),
      ask.skins({ tournament, round }),
      ask.results({ tournament, round }),
    ]),
  ];
  const answers = await Promise.all(reports.map(unlessRefused));
  return JSON.parse(JSON.stringify(answers).replaceAll(tournament, 'cup'), withoutWorking);
}

test.each(['cup.csv', 'cup.xlsx'])('export to %s, then import, gives the same boards', async (file) => {
  const property = fc.asyncProperty(tournaments, async (drawn) => {
    const [first, second] = [blankDatabase(), blankDatabase()];
    const path = join(scratchFolder(), file);
    await play(first, structuredClone(drawn));
    const wanted = await boards(first, 'cup');
    await new CourseRepository(first).export(path);
    await new Committee(second).import([path]);
    expect(await boards(second, 'cup'), 'in a new database').toEqual(wanted);
    // Beside the members and the course, which could lend a card what it never had.
    await new Committee(first).import([path], { tournament: 'duplicate' });
    expect(await boards(first, 'duplicate'), 'beside it').toEqual(wanted);
    // And over itself, where it finds no difference.
    await new Committee(first).import([path], { tournament: 'cup' });
    expect(await boards(first, 'cup'), 'over it').toEqual(wanted);
    await Promise.all([first.close(), second.close()]);
  });
  await fc.assert(property, { numRuns: 10, endOnFailure: true });
});

test("a playoff's winners come back, overall and in a division", async () => {
  const [first, second] = [await databaseWith(), await databaseWith()];
  const committee = new Committee(first);
  const rows = NAMES.map((name, at) => [name, at < 2 ? 'A' : 'B', at < 2 ? 75 : 85]);
  await committee.import([csvFile([['Name', 'Division', 'Total'], ...rows], 'cup.csv')], { par: 72 });
  await committee.playoff('Bea');
  await committee.playoff('Di', { division: 'B' });
  const path = join(scratchFolder(), 'cup.xlsx');
  await new CourseRepository(first).export(path);
  await new Committee(second).import([path]);
  expect(await boards(second, 'cup')).toEqual(await boards(first, 'cup'));
  const { players } = await new CourseRepository(second).leaders({ division: 'B' });
  expect(players.map(({ name, position }) => `${position} ${name}`)).toEqual(['1 Di', '2 Cy']);
});

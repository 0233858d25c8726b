import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../src/refusal.js';
import { card, csvFile, PARS, STROKE_INDEXES, sheet } from '../support.js';
import { CUP, type Office, office, openOffice } from './write/support.js';

const FIELD = ['Ann', 'Bo', 'Cy', 'Di'];
const TEES = { White: PARS, Red: PARS.with(0, 5).with(3, 5), Gold: PARS.with(1, 4) };

const name = fc.constantFrom(...FIELD, 'Eve');
const later = fc.constantFrom(2, 3);
const tee = fc.constantFrom(...Object.keys(TEES));
const handicap = fc.integer({ min: 0, max: 28 });
const team = fc.constantFrom('Owls', 'Larks', 'Wrens');
const holes = fc
  .dictionary(fc.integer({ min: 1, max: 18 }).map(String), fc.integer({ min: -1, max: 3 }), { maxKeys: 6 })
  .map((over) => card(over));
const orBlank = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: '', freq: 4 });

const anyStart = fc.record({
  rules: fc.record({
    format: fc.constantFrom('gross', 'net', 'stableford'),
    play: fc.constantFrom('individual', 'individual', 'four-ball', 'foursomes'),
    leagueHandicap: fc.constantFrom(null, '2/3'),
    divisions: fc.constantFrom(null, '12'),
  }),
  hasMatches: fc.boolean(),
  isClosed: fc.boolean(),
  cards: fc.array(fc.tuple(orBlank(handicap), fc.constantFrom('White', 'Red'), holes), {
    minLength: 4,
    maxLength: 4,
  }),
});

type Start = typeof anyStart extends fc.Arbitrary<infer Value> ? Value : never;

/** Round 1, in which Ann and Bo are the Owls and Cy and Di the Larks, and two rounds to come. */
async function playFirstRound({ committee }: Office, { rules, hasMatches, isClosed, cards }: Start) {
  for (const [tee, pars] of Object.entries(TEES))
    await committee.course('Heath', { tee, pars, strokeIndex: STROKE_INDEXES, rating: 71, slope: 125 });
  await committee.new('Cup', { course: 'Heath', tee: 'White', date: '2025-05-10', teamBest: 1, ...rules });
  const rows = cards.map(([handicap, tee, scores], at) => [
    FIELD[at],
    handicap,
    tee,
    at < 2 ? 'Owls' : 'Larks',
    hasMatches ? (rules.play === 'individual' ? 1 + (at % 2) : 1) : '',
    ...(rules.play === 'foursomes' && at % 2 ? scores.map(() => '') : scores),
  ]);
  await committee.import([fileOf(rows, ['Handicap', 'Tee', 'Team', 'Match'])], CUP);
  if (isClosed) await committee.round(1, { ...CUP, close: true });
  for (const round of [2, 3]) await committee.round(round, CUP);
}

/** With no Par row, so that the tees keep their own. */
const fileOf = (rows: (string | number)[][], columns: string[]) =>
  csvFile(sheet(rows, { columns }).toSpliced(1, 1));

type Step = (office: Office) => Promise<unknown>;

/** Steps that show their values when the property fails. */
const step = <Values>(
  what: string,
  values: fc.Arbitrary<Values>,
  run: (office: Office, values: Values) => Promise<unknown>,
) =>
  values.map(
    (drawn): Step =>
      Object.assign((office: Office) => run(office, drawn), {
        [fc.toStringMethod]: () => `${what} ${JSON.stringify(drawn)}`,
      }),
  );

const terms = fc.record(
  { handicap, index: handicap, playingHandicap: handicap, tee, team },
  { requiredKeys: [] },
);
const row = fc.tuple(name, orBlank(handicap), orBlank(tee), orBlank(team), holes);

const anyStep = fc.oneof(
  step('card', fc.tuple(name, later, holes), ({ committee }, [player, round, scores]) =>
    committee.card(player, scores, { ...CUP, round }),
  ),
  step('entry', fc.tuple(name, later, terms), ({ committee }, [player, round, given]) =>
    committee.entry(player, { ...CUP, round, ...given }),
  ),
  step(
    'status',
    fc.tuple(name, later, fc.constantFrom('withdrawn', 'disqualified')),
    ({ committee }, [player, round, status]) => committee.entry(player, { ...CUP, round, status }),
  ),
  step('late entry', fc.tuple(fc.constantFrom(undefined, 2), terms), ({ committee }, [round, given]) =>
    committee.entry('Eve', { ...CUP, add: true, round, ...given, ...(!round && { team: undefined }) }),
  ),
  step(
    'import',
    fc.tuple(fc.uniqueArray(row, { minLength: 1, selector: ([player]) => player }), later, fc.boolean()),
    ({ committee }, [rows, round, replace]) =>
      committee.import(
        [
          fileOf(
            rows.map((cells) => cells.flat()),
            ['Handicap', 'Tee', 'Team'],
          ),
        ],
        { ...CUP, round, replace },
      ),
  ),
  step(
    'round',
    fc.tuple(
      later,
      fc.constantFrom(
        { date: '2025-05-03' },
        { close: true },
        { tee: 'Red', slope: 140 },
        { play: 'scramble' as const },
        { course: 'Dunes' },
      ),
    ),
    ({ committee }, [round, change]) => committee.round(round, { ...CUP, ...change }),
  ),
  step('match', fc.tuple(later, name, name), ({ committee }, [round, one, other]) =>
    committee.match(1, one, other, { ...CUP, round }),
  ),
  step(
    'delete',
    fc.record({ round: later, player: name }, { requiredKeys: ['round'] }),
    ({ committee }, part) => committee.delete({ ...CUP, ...part }),
  ),
  step('member', fc.tuple(name, fc.boolean(), handicap, tee), ({ committee }, [player, add, index, tee]) =>
    committee.member(player, { add, index, tee }),
  ),
  step('revise', fc.constant(null), ({ committee }) => committee.members({ revise: true })),
  step('course', tee, ({ committee }, tee) =>
    committee.course('Heath', { tee, pars: PARS.with(0, 3), slope: 100 }),
  ),
);

/** The lines of every board of round 1. One that is refused has its reason. */
function boardsOf({ repository }: Office) {
  const first = { ...CUP, round: 1 };
  const boards = (['gross', 'net', 'stableford'] as const).flatMap((format) => [
    repository.leaders({ ...first, format, all: true }).then(({ players }) => players),
    repository.skins({ ...first, format }).then(({ holes, players }) => [holes, players]),
    repository
      .teams({ ...first, format })
      .then(({ teams }) =>
        teams
          .filter(({ score }) => score !== null)
          .map(({ position, name, score }) => [position, name, score]),
      ),
    repository.matches({ ...first, format }).then(({ matches, standings }) => [matches, standings]),
  ]);
  return Promise.all(boards.map((board) => board.catch(reasonOf)));
}

function reasonOf(error: unknown) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

test('nothing done to a later round, a member or a course changes the boards of an earlier round', async () => {
  const property = fc.asyncProperty(
    anyStart,
    fc.array(anyStep, { maxLength: 8, size: 'max' }),
    async (start, steps) => {
      const office = await openOffice();
      try {
        await playFirstRound(office, start);
        const before = await boardsOf(office);
        for (const each of steps) await each(office).catch(reasonOf);
        // An open round rightly waits for a late entrant.
        if (office.entries().length > FIELD.length) await office.committee.round(1, { ...CUP, close: true });
        expect(await boardsOf(office)).toEqual(before);
      } finally {
        office.db.close();
      }
    },
  );
  await fc.assert(property, { numRuns: 30 });
});

/** Foursomes in which Ann's card holds the ball, and Bo's stays blank. */
async function foursomes(...rounds: number[]) {
  const made = await office();
  for (const [tee, pars] of Object.entries(TEES)) await made.committee.course('Heath', { tee, pars });
  await made.committee.new('Cup', { course: 'Heath', tee: 'White', format: 'net', play: 'foursomes' });
  await made.committee.round(2, CUP);
  for (const player of ['Ann', 'Bo']) await made.committee.entry(player, { ...CUP, add: true, team: 'Owls' });
  for (const round of rounds) await made.committee.card('Ann', card(), { ...CUP, round });
  const netIn = async (round: number) =>
    (await made.repository.leaders({ round, all: true })).players[0]?.net;
  return { ...made, netIn };
}

test("a partner's blank card takes no handicap from a later round, once the side has scores", async () => {
  const { committee, netIn } = await foursomes(1);
  await committee.entry('Bo', { ...CUP, round: 2, handicap: 20, team: 'Owls' });
  expect(await netIn(1)).toBe(72);
});

test("a partner's blank card keeps its tee when an earlier round's is corrected", async () => {
  const { committee, netIn } = await foursomes(1, 2);
  // This puts Red among the tees of round 2.
  await committee.entry('Cy', { ...CUP, add: true, round: 2, tee: 'Red' });
  await committee.entry('Bo', { ...CUP, round: 1, tee: 'Red' });
  // Red's par is two higher, which is one stroke for the pair.
  expect([await netIn(1), await netIn(2)]).toEqual([71, 72]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../../src/refusal.js';
import { PARS } from '../../support.js';
import { CUP, everythingIn, type Office, openOffice } from './support.js';

// Few names, holes and results, so that commands often meet on one hole.
const name = fc.constantFrom('Ann', 'Anne', 'Bo');
const round = fc.integer({ min: 1, max: 2 });
const result = fc.constantFrom('4', '4', 'fgh', 'X', '-', '-');
const pars = fc.constantFrom(PARS, PARS, PARS, PARS.with(0, 5), PARS.slice(0, 9));
const row = fc.tuple(
  name,
  fc.constantFrom('', '9', '12'),
  fc.constantFrom('', '', 'WD', 'DQ'),
  result,
  result,
  result,
);
const rows = fc.uniqueArray(row, { minLength: 1, selector: ([player]) => player });
const startSheet = fc.constant([['Ann'], ['Anne'], ['Bo']]);
const DETAILS = ['Handicap', 'Status'];

type Step = (office: Office) => Promise<unknown>;

/** Steps that show their values when a property fails. */
function step<Values>(
  what: string,
  values: fc.Arbitrary<Values>,
  run: (office: Office, values: Values) => Promise<unknown>,
) {
  return values.map((drawn): Step => {
    const show = () => `${what} ${JSON.stringify(drawn)}`;
    return Object.assign((office: Office) => run(office, drawn), { [fc.toStringMethod]: show });
  });
}

const importing = (replace: boolean) =>
  step(replace ? 'replace' : 'import', fc.record({ rows, round, pars }), ({ load }, { rows, round, pars }) =>
    load(rows, { round, replace }, { columns: DETAILS, pars }),
  );
const scoring = step(
  'score',
  fc.tuple(name, fc.integer({ min: 1, max: 3 }), result, round),
  ({ score }, entry) => score(...entry),
);
const entryChange = fc.record(
  {
    round,
    handicap: fc.constantFrom(null, 9, 20),
    playingHandicap: fc.constantFrom(null, 7),
    team: fc.constantFrom(null, 'Owls'),
    tee: fc.constantFrom(null, 'Red'),
    status: fc.constantFrom(null, 'withdrawn' as const),
    amateur: fc.boolean(),
  },
  { requiredKeys: [] },
);
const roundChange = fc.record(
  {
    tee: fc.constant('Red'),
    pars,
    slope: fc.constantFrom(113, null),
    close: fc.constant(true),
    course: fc.constantFrom('Heath', 'Dunes'),
  },
  { requiredKeys: [] },
);
const totals = fc.constantFrom({ total: 72 }, { total: 80, in: 40 }, { points: 30 }, { total: null });

/** Every command that can be undone. */
const command = fc.oneof(
  { weight: 2, arbitrary: scoring },
  importing(true),
  importing(false),
  step('card', fc.tuple(name, round), ({ committee }, [player, round]) =>
    committee.card(player, PARS, { ...CUP, round }),
  ),
  step('total', fc.tuple(name, round, totals), ({ committee }, [player, round, given]) =>
    committee.card(player, [], { ...CUP, round, ...given }),
  ),
  {
    weight: 2,
    arbitrary: step('entry', fc.tuple(name, entryChange), ({ committee }, [player, change]) =>
      committee.entry(player, { ...CUP, add: true, ...change }),
    ),
  },
  {
    weight: 2,
    arbitrary: step('round', fc.tuple(round, roundChange), ({ committee }, [number, change]) =>
      committee.round(number, { ...CUP, ...change }),
    ),
  },
  step('rules', fc.constantFrom('gross' as const, 'net' as const), ({ committee }, format) =>
    committee.rules({ ...CUP, format }),
  ),
  step('playoff', name, ({ committee }, player) => committee.playoff(player, CUP)),
  step('course', fc.tuple(fc.constantFrom('Red', null), pars), ({ committee }, [tee, pars]) =>
    committee.course('Heath', { tee, pars }),
  ),
  step('new', fc.constantFrom(undefined, 'Cup'), ({ committee }, like) => committee.new('Plate', { like })),
  step('merge', fc.tuple(name, name), ({ committee }, [old, kept]) =>
    committee.rename('player', old, kept, { merge: true }),
  ),
  step('merge courses', fc.constantFrom('Cup', 'Dunes'), ({ committee }, old) =>
    committee.rename('course', old, 'Heath', { merge: true }),
  ),
  step('delete', fc.record({ round, player: name }, { requiredKeys: ['player'] }), ({ committee }, part) =>
    committee.delete({ ...CUP, ...part }),
  ),
);
const anyStep = fc.oneof(
  { weight: 6, arbitrary: command },
  step('undo', fc.constant(null), ({ undo }) => undo()),
  { weight: 3, arbitrary: step('undo back', fc.nat(3), ({ undo, lastId }, back) => undo(lastId() - back)) },
  step('delete', fc.record({ round, player: name }, { requiredKeys: [] }), async ({ committee }, part) => {
    if (part.round || part.player) await committee.delete({ ...CUP, ...part });
  }),
);
const steps = fc.array(anyStep, { maxLength: 16, size: 'max' });

/** Runs a step, which may be refused as long as it then changes nothing. */
async function attempt(office: Office, run: Step) {
  const before = everythingIn(office.db);
  try {
    await run(office);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(everythingIn(office.db)).toBe(before);
  }
}

async function inOffice(work: (office: Office) => Promise<void>) {
  const office = await openOffice();
  await work(office).finally(() => office.db.close());
}

const scoresIn = ({ rows }: Office) =>
  rows("select round, player, hole, coalesce(shots, strokes || '', 'X') from hole_results order by 1, 2, 3");

const STORED_HOLES =
  'select round_id, player_id, hole, coalesce(strokes, -1) from hole_scores order by 1, 2, 3';
const CACHED_HOLES = `select round_id, player_id, hole, unicode(substr(packed, hole, 1)) - 48 as strokes_taken
  from card_totals join holes on hole <= length(packed) where strokes_taken != 0 order by 1, 2, 3`;

test('a score or import --replace, then its undo, leaves all as it was, and a redo as it became', async () => {
  const property = fc.asyncProperty(
    rows,
    steps,
    fc.oneof(scoring, importing(true)),
    (first, earlier, change) =>
      inOffice(async (office) => {
        await office.load(first, {}, { columns: DETAILS });
        for (const each of earlier.slice(0, 6)) await attempt(office, each);
        const parsOfScores = () => office.rows('select round, hole, par from hole_results order by 1, 2');
        const state = () => JSON.stringify([scoresIn(office), parsOfScores(), office.entries()]);
        const cards = () => [
          scoresIn(office),
          office.rows('select * from round_results order by round, player'),
        ];
        const before = state();
        await attempt(office, change);
        if (state() === before) return;
        const after = cards();
        await office.undo();
        expect(state()).toBe(before);
        await office.undo(office.lastId());
        expect(cards()).toEqual(after);
      }),
  );
  await fc.assert(property, { numRuns: 40 });
});

test('after any commands and undos the database is sound, and the views agree with the rules', async () => {
  const property = fc.asyncProperty(fc.oneof(startSheet, rows), steps, (first, all) =>
    inOffice(async (office) => {
      await office.load(first, {}, { columns: DETAILS });
      for (const each of all) {
        await attempt(office, each);
        await office.committee.check();
        expect(office.rows(CACHED_HOLES)).toEqual(office.rows(STORED_HOLES));
      }
      const inViews = office.rows(
        `select round, player, handicap, playing_handicap, team from round_results order by 1, 2`,
      );
      expect(inViews).toEqual(
        inViews.map(([round, player]) => {
          const entry = office.entries('Cup', Number(round)).find(({ name }) => name === player);
          return [round, player, entry?.handicap, entry?.playingHandicap, entry?.team];
        }),
      );
      expect(
        office.rows('select round, player, sum(strokes), sum(to_par) from hole_results group by 1, 2'),
      ).toEqual(
        office.rows(`select round, player, strokes, to_par from round_results
          where (round, player) in (select round, player from hole_results) order by 1, 2`),
      );
    }),
  );
  await fc.assert(property, { numRuns: 60 });
});

/** All the facts. A round that an import opened stays, empty, and a name may stay with nothing to it. */
function factsIn({ rows }: Office, roundIds: string) {
  const tables = {
    'id, name, format': 'tournaments',
    'id, number, course_id, played_on, holes, closed': `rounds where id in (${roundIds})`,
    'course_id, round_id, number, name, pars, slope': `tees where course_id or round_id in (${roundIds})`,
    'p.name, p.merged_into, e.*': 'entries e join players p on p.id = player_id',
    'cards.*': 'cards',
    'hole_scores.*': 'hole_scores',
    'card_totals.*': 'card_totals',
  };
  return Object.entries(tables).map(([columns, from]) =>
    rows(`select ${columns} from ${from}`).map(String).sort(),
  );
}

test('any commands, undone in reverse, give the first state, and redone in order give the last', async () => {
  const property = fc.asyncProperty(
    fc.oneof(startSheet, rows),
    fc.array(command, { maxLength: 14, size: 'max' }),
    (first, all) =>
      inOffice(async (office) => {
        await office.load(first, {}, { columns: DETAILS });
        const roundIds = () => office.rows('select id from rounds').join();
        const [firstRounds, start] = [roundIds(), office.lastId()];
        const before = factsIn(office, firstRounds);
        for (const each of all) await attempt(office, each);
        const [lastRounds, end] = [roundIds(), office.lastId()];
        const after = factsIn(office, lastRounds);

        for (let id = end; id > start; id--) await office.committee.undo(id);
        expect(factsIn(office, firstRounds)).toEqual(before);
        for (let id = office.lastId(); id > end; id--) await office.committee.undo(id);
        expect(factsIn(office, lastRounds)).toEqual(after);
        await office.committee.check();
      }),
  );
  await fc.assert(property, { numRuns: 120 });
});

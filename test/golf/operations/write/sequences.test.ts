import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../../../src/golf/operations/check.js';
import { remove } from '../../../../src/golf/operations/write/delete.js';
import { editEntry } from '../../../../src/golf/operations/write/entry.js';
import { rename } from '../../../../src/golf/operations/write/rename.js';
import { editRound } from '../../../../src/golf/operations/write/round.js';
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
const anyStep = fc.oneof(
  { weight: 3, arbitrary: scoring },
  { weight: 2, arbitrary: importing(true) },
  importing(false),
  step('undo', fc.constant(null), ({ undo }) => undo()),
  { weight: 3, arbitrary: step('undo back', fc.nat(3), ({ undo, lastId }, back) => undo(lastId() - back)) },
  step('merge', fc.tuple(name, name), ({ db }, [old, kept]) => rename(db, 'player', old, kept, true)),
  step('enter', name, ({ db }, player) => editEntry(db, player, { ...CUP, add: true })),
  step('round', fc.tuple(round, pars), ({ db }, [number, pars]) => editRound(db, 'Cup', number, { pars })),
  step('delete', fc.record({ round, player: name }, { requiredKeys: [] }), async ({ db }, part) => {
    if (part.round || part.player) await remove(db, { ...CUP, ...part });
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

test('after any commands the database is sound, and replaying the history gives its scores', async () => {
  const property = fc.asyncProperty(fc.oneof(startSheet, rows), steps, (first, all) =>
    inOffice(async (office) => {
      await office.load(first, {}, { columns: DETAILS });
      for (const each of all) {
        await attempt(office, each);
        await check(office.db, false);
      }
      expect(office.rows('select round, player, strokes, to_par from round_results order by 1, 2')).toEqual(
        office.rows('select round, player, sum(strokes), sum(to_par) from hole_results group by 1, 2'),
      );

      // A round's first scores are not listed, so the replay starts from the stored ones, where there are any.
      const stored = new Map(scoresIn(office).map((score) => [score.slice(0, 3).join(), score[3]]));
      const begun = office
        .rows(
          'select number from imports join rounds on rounds.id = round_id where listed = 0 and scores > 0',
        )
        .map(([number]) => number);
      const replayed = new Map([...stored].filter(([hole]) => begun.includes(Number.parseInt(hole, 10))));
      for (const { round, player, hole, after } of office.changes()) {
        if (after === null) replayed.delete([round, player, hole].join());
        else replayed.set([round, player, hole].join(), after);
      }
      expect(replayed).toEqual(stored);
    }),
  );
  await fc.assert(property, { numRuns: 50 });
});

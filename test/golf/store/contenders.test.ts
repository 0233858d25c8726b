import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CourseRepository, importFiles } from '../../../src/golf/index.js';
import { selectCompetition } from '../../../src/golf/operations/read/competition.js';
import { leaderboard } from '../../../src/golf/operations/read/leaderboard.js';
import { shortlist } from '../../../src/golf/operations/read/shortlist.js';
import { type Cells, card, csvFile, databaseWith, PARS, STROKE_INDEXES, sheet } from '../support.js';

const mostly = <Value>(usual: Value, ...rare: Value[]) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(usual) }, fc.constantFrom(...rare));

const playedCard = fc.record({
  handicap: fc.constantFrom<string | number>('', '+3', 0, 7, 18, 25, 40),
  tee: fc.constantFrom('White', 'Red'),
  status: mostly('', 'WD', 'DQ'),
  toPar: fc.array(fc.integer({ min: -2, max: 6 }), { minLength: 18, maxLength: 18 }),
  thru: mostly(18, 0, 1, 9, 17),
  pickedUp: mostly(0, 1, 4),
  totals: mostly<Cells>(['', ''], [70, ''], [80, 44], ['', 38]),
});

const event = fc.record({
  players: fc.array(fc.tuple(playedCard, playedCard), { minLength: 10, maxLength: 40, size: 'max' }),
  rounds: fc.constantFrom(1, 1, 2),
  closed: fc.constantFrom('yes', 'no'),
  format: fc.constantFrom('net' as const, 'stableford' as const, 'modified-stableford' as const),
  allowance: fc.constantFrom(100, 85),
  ties: fc.constantFrom('shared' as const, 'countback' as const),
  leagueHandicap: mostly<string | undefined>(undefined, '1/2'),
  top: fc.integer({ min: 0, max: 8 }),
  span: fc.constantFrom('round', 'through', 'last'),
});

const COLUMNS = ['Handicap', 'Tee', 'Status', 'Closed', 'Total', 'Points'];
const RED_PARS = PARS.with(0, 5).with(3, 5);

function roundFile(
  cards: (typeof playedCard extends fc.Arbitrary<infer Card> ? Card : never)[],
  closed: string,
) {
  const rows = cards.map(({ handicap, tee, status, toPar, thru, pickedUp, totals }, at) => {
    const holes = PARS.map((par, hole) =>
      hole >= thru || totals.join('') ? '' : hole + 1 === pickedUp ? 'X' : par + (toPar[hole] ?? 0),
    );
    return [`Player ${at}`, handicap, tee, status, closed, ...totals, ...holes];
  });
  const ofTee = (label: string, tee: string, figures: number[]) => [
    label,
    '',
    tee,
    '',
    '',
    '',
    '',
    ...figures,
  ];
  return csvFile([
    ['Name', ...COLUMNS, ...PARS.map((_, at) => at + 1)],
    ofTee('Par', 'White', PARS),
    ofTee('SI', 'White', STROKE_INDEXES),
    ofTee('Par', 'Red', RED_PARS),
    ofTee('SI', 'Red', STROKE_INDEXES.toReversed()),
    ...rows,
  ]);
}

test('the top of a handicapped board is the same whether or not the whole field is read', async () => {
  let shortened = 0;
  const property = fc.asyncProperty(event, async ({ players, rounds, closed, top, span, ...rules }) => {
    const db = await databaseWith();
    const files = [players.map(([first]) => first), players.map(([, second]) => ({ ...second, status: '' }))];
    await importFiles(
      db,
      files.slice(0, rounds).map((cards) => roundFile(cards, closed)),
      { tournament: 'Cup' },
    );
    const view = span === 'last' ? { round: rounds } : { [span]: 1 };
    const options = { ...rules, ...view };
    const whole = await new CourseRepository(db).leaders({ ...options, all: true });
    const part = leaderboard(db, { ...options, top }, 0);

    expect(part.players).toEqual(whole.players.filter(({ position }) => position && position <= top));
    expect([part.complete, part.stillOut.length, part.warnings]).toEqual([
      whole.complete,
      whole.stillOut.length,
      whole.warnings,
    ]);
    if (shortlist(db, selectCompetition(db, options), view, top)) shortened++;
  });
  await fc.assert(property, { numRuns: 40 });
  expect(shortened).toBeGreaterThan(8);
});

test.each(['net', 'stableford'] as const)(
  '%s leaders are found from a small part of the field',
  async (format) => {
    const rows = Array.from({ length: 500 }, (_, at) => [
      `Player ${at}`,
      at % 29,
      ...card({ 1: at % 5, 2: at % 3 }),
    ]);
    const db = await databaseWith([
      csvFile(sheet(rows, { columns: ['Handicap'], strokeIndexes: STROKE_INDEXES })),
    ]);
    expect(shortlist(db, selectCompetition(db, { format }), {}, 5)?.length).toBeLessThan(25);
  },
);

test.each([
  ['is still to come', []],
  ['has scores', [['Pointer', 2, '', '', ...card()]]],
])('one who gave only points is warned of when the next round %s', async (_, later) => {
  const rows = Array.from({ length: 40 }, (_, at) => [`Player ${at}`, 1, at, '', ...card()]);
  const pointer = ['Pointer', 1, '', 10, ...PARS.map(() => '')];
  const next = ['Player 1', 2, 1, '', ...(later.length > 0 ? card() : PARS.map(() => ''))];
  const columns = ['Round', 'Handicap', 'Points'];
  const file = csvFile(sheet([...rows, pointer, next, ...later], { columns, strokeIndexes: STROKE_INDEXES }));
  const db = await databaseWith([file], { format: 'stableford' });
  expect(leaderboard(db, { round: 1, top: 1 }, 0).warnings.join()).toContain('no result for: Pointer.');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CourseRepository } from '../../../src/golf/index.js';
import { selectCompetition } from '../../../src/golf/operations/read/competition.js';
import { leaderboard } from '../../../src/golf/operations/read/leaderboard.js';
import { shortlist } from '../../../src/golf/operations/read/shortlist.js';
import { card, csvFile, databaseWith, PARS, sheet } from '../support.js';

const mostly = <Value>(usual: Value, ...rare: Value[]) =>
  fc.oneof({ weight: 6, arbitrary: fc.constant(usual) }, fc.constantFrom(...rare));

const player = fc.record({
  status: mostly('', 'WD', 'DQ'),
  first: fc.integer({ min: -3, max: 9 }),
  last: fc.integer({ min: -1, max: 4 }),
  second: mostly<number | string>(0, 'X', ''),
  hasBegun: mostly(true, false),
});

const event = fc.record({
  players: fc.array(player, { minLength: 10, maxLength: 70, size: 'max' }),
  closed: fc.constantFrom('yes', 'no'),
  top: fc.integer({ min: 0, max: 8 }),
  ties: fc.constantFrom('shared' as const, 'countback' as const),
  round: fc.constantFrom(undefined, 1),
});

test('the top of the board is the same whether or not the whole field is read', async () => {
  const property = fc.asyncProperty(event, async ({ players, closed, top, ...options }) => {
    const rows = players.map(({ status, first, second, last, hasBegun }, at) => [
      `Player ${at}`,
      status,
      closed,
      ...(hasBegun ? card({ 1: first, 2: second, 18: last }) : PARS.map(() => '')),
    ]);
    const db = await databaseWith([csvFile(sheet(rows, { columns: ['Status', 'Closed'] }))]);
    const whole = await new CourseRepository(db).leaders({ ...options, all: true });
    const part = leaderboard(db, { ...options, top }, 0);

    expect(part.players).toEqual(whole.players.filter(({ position }) => position && position <= top));
    expect([part.complete, part.stillOut.length]).toEqual([whole.complete, whole.stillOut.length]);
  });
  await fc.assert(property, { numRuns: 80 });
});

test('the leaders of one gross round are found from a small part of the field', async () => {
  const rows = Array.from({ length: 500 }, (_, at) => [`Player ${at}`, ...card({ 1: at % 25, 2: at % 19 })]);
  const db = await databaseWith([csvFile(sheet(rows))]);
  expect(shortlist(db, selectCompetition(db, {}), {}, 5)?.length).toBeLessThan(25);
});

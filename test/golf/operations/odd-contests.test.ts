import { expect, test } from 'vitest';
import { Committee, CourseRepository } from '../../../src/golf/index.js';
import { type Cells, card, csvFile, databaseWith, STROKE_INDEXES, sheet } from '../support.js';

async function day(players: Cells[], columns: string[], options: object = {}) {
  const rows = sheet(players, { columns, strokeIndexes: STROKE_INDEXES });
  const db = await databaseWith([csvFile(rows)], options);
  return { act: new Committee(db), ask: new CourseRepository(db) };
}

const BLANK = Array(18).fill('');
const TWO_ROUNDS = [1, 2].flatMap((round) => [
  ['Ada Apron', round, ...card()],
  ['Ben Brassie', round, ...card({ 1: round })],
]);

test('a team contest does not wait for a player who has no team', async () => {
  const rows = [
    ['Ada Apron', 'Reds', ...card()],
    ['Ben Brassie', 'Blues', ...card({ 1: 1 })],
    ['Cam Cleek', '', 4, ...BLANK.slice(1)],
  ];
  const { act, ask } = await day(rows, ['Team']);
  await act.contest('Teams', { add: true, kind: 'teams', teamBest: 1, fee: 5 });
  expect(await ask.contest('Teams')).toMatchObject({
    complete: true,
    entrants: 2,
    lines: [{ name: 'Reds', prize: 10 }, { prize: 0 }],
  });
});

test('both foursomes partners pay for a named contest in each round', async () => {
  const rows = [1, 2].flatMap((round) => [
    ['Ada Apron', round, 'Reds', ...card({ 1: round })],
    ['Ben Brassie', round, 'Reds', ...BLANK],
  ]);
  const { act, ask } = await day(rows, ['Round', 'Team'], { play: 'foursomes' });
  await act.contest('Pin', { add: true, kind: 'named', eachRound: true, fee: 3, winner: 'Ben Brassie' });
  expect(await ask.contest('Pin')).toMatchObject({ entrants: 2, lines: [{ name: 'Ben Brassie', prize: 6 }] });
});

test('the one named winner of several rounds shows whichever round is asked for', async () => {
  const { act, ask } = await day(TWO_ROUNDS, ['Round']);
  await act.contest('Drive', { add: true, kind: 'named', added: 9, winner: 'Ben Brassie' });
  expect((await ask.contest('Drive', { round: 1 })).lines).toMatchObject([{ name: 'Ben Brassie', prize: 9 }]);
});

test('a contest that cannot be ranked holds up the prizes of a later one, but not its board', async () => {
  const { act, ask } = await day(TWO_ROUNDS, ['Round']);
  await act.contest('Last day', { add: true, rounds: '3', added: 5 });
  await act.rules({ onePrize: 'Last day,Main' });
  expect(await ask.contest('Main')).toMatchObject({
    reason: 'Its prizes wait for those of "Last day".',
    lines: [{ name: 'Ada Apron', position: 1, prize: null }, { position: 2 }],
  });
});

test("a deleted round's winner goes with it, and comes back with it", async () => {
  const { act, ask } = await day(TWO_ROUNDS, ['Round']);
  const tournament = 'medal';
  await act.contest('Pin', {
    add: true,
    kind: 'named',
    eachRound: true,
    winner: 'Ben Brassie',
  });
  const winners = async () => (await ask.contest('Pin', { round: 2 })).lines.map(({ name }) => name);
  const { id } = await act.delete({ tournament, round: 2 });
  await act.undo(id as number);
  expect(await winners()).toEqual(['Ben Brassie']);
  await act.delete({ tournament, round: 2 });
  await act.round(2, {});
  expect(await winners()).toEqual([]);
});

test('in gross play, a hole is not held to net double bogey off a handicap that is missing', async () => {
  const rows = [
    ['Ada Apron', 18, ...card({ 1: 3 })],
    ['Ben Brassie', '', ...card({ 1: 8 })],
    ['Cam Cleek', '', ...card({ 1: 2, 2: 2 })],
  ];
  const { ask } = await day(rows, ['Handicap'], { format: 'gross' });
  expect(await ask.leaders({ all: true, maxScore: 'net-double-bogey' })).toMatchObject({
    complete: false,
    warnings: [expect.stringContaining('no result for: Ben Brassie.')],
    players: [
      { name: 'Ada Apron', position: 1, score: 3 },
      { name: 'Cam Cleek', position: 2, score: 4 },
      { name: 'Ben Brassie', position: null },
    ],
  });
});

test('a named winner has not won the playoff when the contest becomes one of scores', async () => {
  const { act, ask } = await day(
    [
      ['Ada Apron', ...card()],
      ['Ben Brassie', ...card()],
    ],
    [],
  );
  await act.contest('Cup', { add: true, kind: 'named', added: 8, winner: 'Ben Brassie' });
  await act.contest('Cup', { kind: 'strokes' });
  expect((await ask.contest('Cup')).lines).toMatchObject([{ prize: 4 }, { prize: 4 }]);
});

test('a gross match takes no notice of a maximum score, and so needs no handicap for it', async () => {
  const rows = [
    ['Ada Apron', 18, 1, ...card()],
    ['Ben Brassie', '', 1, ...card({ 1: 8 })],
  ];
  const { ask } = await day(rows, ['Handicap', 'Match'], { format: 'gross', maxScore: 'net-double-bogey' });
  expect(await ask.matches()).toMatchObject({ complete: true, matches: [{ winner: 'Ada Apron' }] });
});

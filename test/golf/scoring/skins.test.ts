import { expect, test } from 'vitest';
import { playSkins } from '../../../src/golf/scoring/contests/skins.js';
import { lastOf } from '../../../src/golf/scoring/tournament.js';
import { event, type Golfer, player, type Setup, scoring, strokes, thru } from './field.js';

function skins(field: Golfer[], setup: Setup = {}, { carry = true, round = 0, division = '' } = {}) {
  const [contest, sides] = event(field, setup);
  const played = contest.rounds[round - 1] ?? lastOf(contest.rounds);
  return playSkins({ ...contest, carry }, sides, played, { division: division || undefined });
}

/** `3 Ann 2`: the hole, its winner and its skins. */
const won = (...args: Parameters<typeof skins>) =>
  skins(...args).holes.flatMap(({ hole, winner, skins }) => (winner ? `${hole} ${winner} ${skins}` : []));

const ann = player('Ann', [strokes({ 3: -1, 6: -1 })]);
const bo = player('Bo', [strokes({ 6: -1, 10: -1 })]);

test('tied holes carry to the next winner, and those left at the end are not won', () => {
  expect(won([ann, bo])).toEqual(['3 Ann 3', '10 Bo 7']);
  expect(skins([ann, bo])).toMatchObject({
    carried: 8,
    lines: [
      { name: 'Bo', score: 7 },
      { name: 'Ann', score: 3 },
    ],
  });
});

test('without carry a hole is worth one skin', () => {
  expect(won([ann, bo], {}, { carry: false })).toEqual(['3 Ann 1', '10 Bo 1']);
});

test('any format but gross compares net strokes, not points', () => {
  const field = [
    player('Ann', [strokes({ 1: 3 })], { handicap: 0 }),
    player('Bo', [strokes({ 1: 4 })], { handicap: 1 }),
  ];
  expect(won(field)).toEqual(['1 Ann 1']);
  expect(won(field, { format: 'stableford' })).toEqual(['1 Ann 1', '4 Bo 3']);
});

test('a pick-up loses the hole, but its player goes on to win others', () => {
  const field = [
    player('Ann', [strokes({ 1: 'X', 2: 'X', 3: -1 })]),
    player('Bo', [strokes({ 1: 5, 2: 'X' })]),
  ];
  expect(won(field)).toEqual(['1 Bo 1', '3 Ann 2']);
});

test('nobody wins a hole by picking up, even unopposed', () => {
  expect(won([player('Ann', [strokes({ 1: 'X' })])])[0]).toBe('2 Ann 2');
});

test('a round about to start waits for nobody who has withdrawn from it', () => {
  const field = [ann, { ...bo, status: 'withdrawn', statusRound: 2 } as const];
  expect(skins(field, { rounds: [{}, {}] }).stillOut).toEqual(['Ann']);
});

test('an earlier round waits for nobody who has withdrawn since', () => {
  const gone = player('Bo', [thru(1)], { status: 'withdrawn', statusRound: 2 });
  expect(skins([player('Ann', [strokes(), thru(1)]), gone], {}, { round: 1 }).stillOut).toEqual([]);
});

test('a hole waits for everyone, and with carry so do those after it', () => {
  const field = [ann, bo, player('Cy', [strokes({ 5: '-' })])];
  expect(won(field)).toEqual(['3 Ann 3']);
  expect(won(field, {}, { carry: false })).toEqual(['3 Ann 1', '10 Bo 1']);
  expect(skins(field).stillOut).toEqual(['Cy']);
});

test('no hole waits for a player who has withdrawn, or in a closed round', () => {
  const absent = player('Cy', []);
  expect(won([ann, bo, absent])).toEqual([]);
  expect(won([ann, bo, { ...absent, status: 'withdrawn', statusRound: 1 }])).toHaveLength(2);
  expect(won([ann, bo, absent], { rounds: [{ closed: true }] })).toHaveLength(2);
});

test('no hole waits for a player who missed the cut, in a round before it or after', () => {
  const field = [
    player('Ann', [scoring(-1), strokes(), scoring(1)]),
    player('Bo', [strokes(), scoring(-1), strokes()]),
    player('Cy', [thru(1)]),
  ];
  expect(won(field, { cut: 2 })).toEqual(['2 Bo 2']);
  expect(won(field, { cut: 2 }, { round: 1 })).toEqual(['2 Ann 2']);
});

test('a void card neither wins nor ties a hole', () => {
  expect(won([ann, { ...bo, status: 'disqualified', statusRound: 1 }, player('Cy', [strokes()])])).toEqual([
    '3 Ann 3',
    '6 Ann 3',
  ]);
});

test('a division plays for its own skins', () => {
  const field = [{ ...ann, division: 'A' }, bo, player('Cy', [strokes()], { division: 'A' })];
  expect(won(field, {}, { division: 'A' })).toEqual(['3 Ann 3', '6 Ann 3']);
});

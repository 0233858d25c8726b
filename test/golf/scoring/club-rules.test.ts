import { describe, expect, test } from 'vitest';
import { rankTeams } from '../../../src/golf/scoring/contests/teams.js';
import {
  board,
  event,
  NINE,
  PARS,
  places,
  player,
  type Setup,
  scoring,
  standingOf,
  strokes,
} from './field.js';

const COUNTBACK: Setup = { ties: 'countback' };
const RED_PARS = PARS.with(0, 5);
const TWO_TEES = [
  { rating: 71, slope: 125, otherTees: [{ name: 'Red', pars: RED_PARS, rating: 72.5, slope: 128 }] },
];

describe('off an index of 20 from a tee with a higher par', () => {
  const offRed = (setup: Setup, details = {}) =>
    standingOf([strokes({}, RED_PARS)], { index: 20, tee: 1, ...details }, { ...setup, rounds: TWO_TEES });

  test('a medal adds the difference, and is against the lowest par', () => {
    expect(offRed({ format: 'net' })).toMatchObject({ handicap: 23, net: 50, score: -22, toPar: 0 });
  });

  test('Stableford adds nothing', () => {
    expect(offRed({ format: 'stableford' })).toMatchObject({ handicap: 22, points: 58 });
  });

  test('a playing handicap that was given takes no allowance and no addition', () => {
    expect(offRed({ format: 'net', allowance: 50 }, { playingHandicap: 10 })).toMatchObject({
      handicap: 10,
      net: 63,
      score: -9,
    });
  });
});

test('an index for nine holes is rounded to a tenth before the slope', () => {
  const rounds = [{ ...NINE, rating: 35.3, slope: 121 }];
  expect(standingOf([strokes({}, NINE.pars)], { index: 17.1 }, { format: 'net', rounds })?.handicap).toBe(9);
});

describe('in Stableford', () => {
  test.each([
    ['stableford', 70],
    ['modified-stableford', -3],
  ] as const)('a blank is a pick-up once a later round is begun (%s)', (format, points) => {
    expect(standingOf([strokes({ 18: '-' }), strokes()], {}, { format })).toMatchObject({
      status: 'finished',
      points,
    });
  });

  test('a round that was missed altogether is still a no return', () => {
    const field = [player('Ann', [undefined, strokes()]), player('Bo', [strokes(), strokes()])];
    expect(places(field, { format: 'stableford' })).toEqual(['1 Bo', 'incomplete Ann']);
  });
});

describe('countback', () => {
  test('goes on to holes 4 to 9, 7 to 9 and 9', () => {
    const field = [1, 4, 7, 9].map((hole) => player(`Birdie at ${hole}`, [strokes({ [hole]: -1 })]));
    expect(board(field, COUNTBACK).lines.map(({ name, decidedBy }) => `${name}: ${decidedBy}`)).toEqual([
      'Birdie at 9: hole 9',
      'Birdie at 7: hole 9',
      'Birdie at 4: holes 7 to 9',
      'Birdie at 1: holes 4 to 9',
    ]);
  });

  test("goes only as far as all the tie's figures", () => {
    const holes = player('Ann', [strokes({ 18: 8 })]);
    expect(places([holes, player('Bo', [{ total: 80, out: 40 }])], COUNTBACK)).toEqual(['1 Bo', '2 Ann']);
    expect(places([holes, player('Bo', [{ total: 80, in: 44 }])], COUNTBACK)).toEqual(['T1 Ann', 'T1 Bo']);
    expect(
      places([holes, player('Bo', [{ total: 80, in: 40 }]), player('Cy', [{ total: 80 }])], COUNTBACK),
    ).toEqual(['T1 Ann', 'T1 Bo', 'T1 Cy']);
  });

  test('separates teams that count by the hole', () => {
    const field = [
      player('Ann', [strokes({ 1: -1 })], { team: 'Larks' }),
      player('Bo', [strokes({ 12: -1 })], { team: 'Owls' }),
    ];
    const teams = rankTeams(...event(field, { ...COUNTBACK, teamBest: 1, teamPer: 'hole' }));
    expect(teams.lines).toMatchObject([{ name: 'Owls', position: 1, decidedBy: 'back 9' }, { position: 2 }]);
  });
});

test('a board with a cut waits for a round after it, but not that of one round', () => {
  const field = [player('Ann', [strokes(), strokes()]), player('Bo', [scoring(1), strokes()])];
  expect(board(field, { cut: 1 })).toMatchObject({ complete: false, roundsToCome: [3] });
  expect(board(field, { cut: 1 }, { through: 2 }).complete).toBe(true);
  expect(board(field, { cut: 1, rounds: [{}, {}, { closed: true }] }).complete).toBe(true);
});

test('a total counts in stroke play and points in Stableford, each only there', () => {
  const field = [
    player('Ann', [{ total: 80 }], { handicap: 10 }),
    player('Bo', [{ points: 36 }], { index: 12 }),
  ];
  expect(places(field)).toEqual(['1 Ann', 'incomplete Bo']);
  expect(places(field, { format: 'stableford', rounds: [{ pars: null, strokeIndexes: null }] })).toEqual([
    '1 Bo',
    'incomplete Ann',
  ]);
  expect(standingOf([{ total: 80 }], { handicap: 10 }, { format: 'net' })).toMatchObject({
    net: 70,
    score: -2,
    thru: 18,
  });
});

test('a no return that was recorded spoils its own round, and no other', () => {
  const field = [player('Ann', [strokes(), strokes()], { status: 'incomplete', statusRound: 1 })];
  expect([places(field), places(field, {}, { round: 2 })]).toEqual([['incomplete Ann'], ['1 Ann']]);
});

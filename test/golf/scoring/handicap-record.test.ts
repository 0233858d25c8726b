import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_TOTALS, NOT_PLAYED, PICKED_UP } from '../../../src/golf/scoring/cards/card.js';
import { UNKNOWN_TEE } from '../../../src/golf/scoring/cards/tee.js';
import {
  adjustedForRecord,
  adjustedGross,
  differentialOf,
  type RatedCard,
} from '../../../src/golf/scoring/handicaps/differential.js';
import { capped } from '../../../src/golf/scoring/handicaps/handicap-index.js';
import { handicapRecord } from '../../../src/golf/scoring/handicaps/handicap-record.js';
import { leagueHandicap } from '../../../src/golf/scoring/handicaps/league-formula.js';
import { memberIdKey, parseMemberId } from '../../../src/golf/scoring/handicaps/member.js';
import { bestOfLast, DEFAULT_RULES } from '../../../src/golf/scoring/rules.js';
import { card, PARS, STROKE_INDEXES } from '../support.js';

const TEE = { ...UNKNOWN_TEE, pars: PARS, par: 72, strokeIndexes: STROKE_INDEXES, rating: 72, slope: 113 };
const NINE = {
  ...TEE,
  pars: PARS.slice(0, 9),
  par: 36,
  strokeIndexes: STROKE_INDEXES.slice(0, 9),
  rating: 36,
};
const SEEDED = { seed: 14, numRuns: 200 };

const dayOf = (day: number) => new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10);
const holed = (strokes: unknown[], more: Partial<RatedCard> = {}): RatedCard => ({
  strokes: strokes as number[],
  totals: null,
  tee: TEE,
  date: dayOf(0),
  pcc: 0,
  ...more,
});

/** A total that comes to this differential. */
const scoring = (differential: number, day: number) =>
  holed(Array(18).fill(0), {
    totals: { ...NO_TOTALS, total: 100 },
    tee: { ...TEE, rating: 100 - differential },
    date: dayOf(day),
  });
const recordOf = (differentials: number[], days = differentials.map((_, at) => at)) =>
  handicapRecord(
    differentials.map((each, at) => scoring(each, days[at])),
    () => null,
  );
const times = (count: number, differential: number): number[] => Array(count).fill(differential);

test('off 15, a 9 on a par 4 of stroke index 8 counts 7, and so does a pick-up', () => {
  expect(adjustedGross(holed(card({ 10: 5 })), 15)).toBe(75);
  expect(adjustedGross(holed(PARS.with(9, PICKED_UP)), 15)).toBe(75);
});

test('a plus handicap gives a stroke back on the easiest hole', () => {
  expect(adjustedGross(holed(card({ 11: 4 })), -1)).toBe(73);
});

test('with no handicap, or no stroke indexes, a hole counts par + 5 at most', () => {
  expect(adjustedGross(holed(card({ 1: 8 })), null)).toBe(77);
  expect(adjustedGross(holed(card({ 1: 8 }), { tee: { ...TEE, strokeIndexes: null } }), 15)).toBe(77);
});

test('off 69, no hole counts over par + 5 for the record, though it does for a league', () => {
  const twelves = holed(times(18, 12));
  expect(adjustedForRecord(twelves, 69)).toBe(162);
  expect(adjustedForRecord(twelves, 53)).toBe(161);
  expect(adjustedGross(twelves, 69)).toBe(177);
});

test('off 18, a hole that was not reached counts net par, and one that was skipped is a pick-up', () => {
  expect(adjustedForRecord(holed(PARS.with(17, NOT_PLAYED)), 18)).toBe(73);
  expect(adjustedForRecord(holed(PARS.with(16, NOT_PLAYED)), 18)).toBe(75);
});

test('a group that began on the tenth reaches the ninth last', () => {
  expect(adjustedForRecord(holed(PARS.with(8, NOT_PLAYED), { startHole: 10 }), 18)).toBe(73);
  expect(adjustedForRecord(holed(PARS.with(17, NOT_PLAYED), { startHole: 10 }), 18)).toBe(75);
});

test('with no stroke indexes the holes not reached share the handicap, and with no handicap are pars', () => {
  const twelve = PARS.map((par, at) => (at < 12 ? par : NOT_PLAYED));
  expect(adjustedForRecord(holed(twelve, { tee: { ...TEE, strokeIndexes: null } }), 12)).toBe(76);
  expect(adjustedForRecord(holed(twelve), null)).toBe(72);
});

test('a first index takes 54 holes', () => {
  const nines = times(6, 0).map((_, day) => holed(NINE.pars, { tee: NINE, date: dayOf(day) }));
  const indexes = (cards: RatedCard[]) => handicapRecord(cards, () => null).scores.map(({ index }) => index);
  expect(indexes(nines)).toEqual([null, null, null, null, null, -1]);
  expect(indexes([...nines.slice(0, 2), scoring(0, 7), scoring(0, 8)])).toEqual([null, null, null, -1]);
  expect(handicapRecord(nines.slice(0, 3), () => null).scores.some(({ used }) => used)).toBe(false);
});

test('an index between two cards of one day is not a low index', () => {
  // The morning leaves the 4 in the latest twenty, at 18.0. The afternoon pushes it out.
  const { scores, lowIndex } = recordOf([4, ...times(21, 20)], [...times(19, 0), 1, 1, 2]);
  expect([scores[19].index, scores[20].index, lowIndex]).toEqual([18, 20, 20]);
});

test('a differential of −1.55 is −1.5', () => {
  const halved = holed(PARS, { tee: { ...TEE, rating: 75.1, slope: 226 } });
  expect(differentialOf(halved, null).differential).toBe(-1.5);
});

test('a nine takes half the PCC and the expected score, or with no index is doubled', () => {
  const nine = holed(card({ 1: 2, 2: 2 }, NINE.pars), { tee: NINE, pcc: 1 });
  expect(differentialOf(nine, 10).differential).toBe(9.9);
  expect(differentialOf(nine, null).differential).toBe(7);
});

test('few scores count by the table', () => {
  expect(recordOf([15.3, 15.2, 16.6]).index).toBe(13.2);
  const { scores } = recordOf([40.7, 42.4, 36.1, 45.9, 43.6, 45]);
  expect(scores.map(({ index }) => index)).toEqual([null, null, 34.1, 35.1, 36.1, 37.4]);
  expect(scores.map(({ used }) => used)).toEqual([true, false, true, false, false, false]);
});

test('what is over the low index + 3 is halved, up to the low index + 5', () => {
  expect([capped(134, 100), capped(131, 55), capped(130, 100), capped(600, null)]).toEqual([
    132, 105, 130, 540,
  ]);
});

test('exceptional scores come off the latest twenty, and add up', () => {
  expect(recordOf([...times(20, 25), 18.1]).scores.at(-1)?.reduction).toBe(0);
  // Off 25 the 18 is 7 below; off 23.1 the 13 is 10.1 below.
  const { scores, index } = recordOf([...times(20, 25), 18, 13]);
  expect([0, 1, 2, 20, 21].map((at) => scores[at].reduction)).toEqual([0, 1, 3, 3, 2]);
  expect([scores[21].differential, index]).toEqual([13, 19.8]);
});

test("a day's second card is played off the index of the day before", () => {
  const { scores } = recordOf([20, 20, 20, 30, 30], [0, 1, 2, 3, 3]);
  expect(scores.map(({ inForce }) => inForce)).toEqual([null, null, null, 18, 18]);
});

test('a low index lapses a year before the score ahead of the one being added', () => {
  const days = [...times(20, 0), ...times(20, 1), 400, 401];
  const { scores } = recordOf([...times(20, 10), ...times(22, 30)], days);
  expect(scores.slice(-3).map(({ index }) => index)).toEqual([15, 15, 20]);
});

test('a better score never gives a higher differential', () => {
  const strokes = fc.array(fc.oneof(fc.integer({ min: 2, max: 14 }), fc.constant(PICKED_UP)), {
    minLength: 18,
    maxLength: 18,
  });
  const index = fc.option(fc.integer({ min: -60, max: 540 }).map((each) => each / 10));
  fc.assert(
    fc.property(
      strokes,
      index,
      fc.nat(8),
      fc.integer({ min: 55, max: 155 }),
      fc.boolean(),
      (all, inForce, hole, slope, isNine) => {
        const tee = { ...(isNine ? NINE : TEE), slope };
        const worse = all.slice(0, tee.pars.length);
        const better = worse.with(hole, worse[hole] === PICKED_UP ? 30 : worse[hole] - 1);
        const [low, high] = [better, worse].map(
          (each) => differentialOf(holed(each, { tee }), inForce).differential,
        );
        expect(low).toBeLessThanOrEqual(high);
      },
    ),
    SEEDED,
  );
});

test('an index never passes its hard cap, or 54', () => {
  const differentials = fc.array(fc.integer({ min: -5, max: 85 }), {
    minLength: 15,
    maxLength: 70,
    size: 'max',
  });
  fc.assert(
    fc.property(differentials, fc.boolean(), (all, isWorsening) => {
      const indexes = recordOf(isWorsening ? all.toSorted((a, b) => a - b) : all).scores.map(
        ({ index }) => index ?? 0,
      );
      for (const [at, index] of indexes.entries()) {
        expect(index).toBeLessThanOrEqual(Math.min(54, Math.min(...indexes.slice(19, at)) + 5.001));
      }
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test("a league's handicap is the mean of the best of the last cards, times the percentage", () => {
  const rules = { ...DEFAULT_RULES, leagueHandicap: '3/4', leaguePercent: 90 };
  expect(leagueHandicap(rules, [9, 5, 12, 6, 7])).toBe(5);
  expect(leagueHandicap(rules, [5])).toBe(5);
  expect(leagueHandicap(rules, [-5])).toBe(-4);
  expect(leagueHandicap({ ...rules, leagueMax: 18 }, [30, 31])).toBe(18);
});

test.each(['4/3', '0/4', '3', '3/101', '1.5/4', 'best'])("%s is not a league's handicap", (text) => {
  expect(() => bestOfLast(text)).toThrow('as in 3/4');
});

test('a member ID survives a spreadsheet, unless it has lost its digits', () => {
  expect(['17.0', '#17', '0017'].map((text) => memberIdKey(parseMemberId(text)))).toEqual(['17', '17', '17']);
  expect(() => parseMemberId('1.01E+09')).toThrow('lost its last digits');
});

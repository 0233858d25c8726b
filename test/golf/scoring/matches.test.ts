import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NOT_PLAYED, PICKED_UP } from '../../../src/golf/scoring/cards/card.js';
import { type Entry, NO_DETAILS, NOTHING_CARRIED } from '../../../src/golf/scoring/cards/entry.js';
import { teeWith, UNKNOWN_TEE } from '../../../src/golf/scoring/cards/tee.js';
import { cardFrom } from '../../../src/golf/scoring/cards/terms.js';
import { contestOf } from '../../../src/golf/scoring/contests/contest.js';
import { playMatch } from '../../../src/golf/scoring/matches/match.js';
import { parseMatchResult, parseStakes } from '../../../src/golf/scoring/matches/match-values.js';
import { DEFAULT_RULES, type Rules } from '../../../src/golf/scoring/rules.js';
import type { Partners } from '../../../src/golf/scoring/sides/partners.js';
import type { Round } from '../../../src/golf/scoring/tournament.js';
import { PARS, STROKE_INDEXES } from '../support.js';

const TEE = teeWith(UNKNOWN_TEE, { pars: PARS, strokeIndexes: STROKE_INDEXES });
const ROUND = {
  number: 1,
  holes: 18,
  nine: null,
  tees: [TEE],
  teesInPlay: [TEE],
  play: null,
} as unknown as Round;
const [X, BLANK] = [PICKED_UP, NOT_PLAYED];

interface Golfer {
  strokes: number[];
  handicap?: number;
}

const pars = (holes: Record<number, number> = {}) => PARS.map((par, at) => holes[at + 1] ?? par);
const upToHole = (last: number, strokes = pars()) =>
  strokes.map((onHole, at) => (at < last ? onHole : BLANK));

function play(sides: Golfer[][], rules: Partial<Rules> = {}, startHole: number | null = null) {
  const tournament = {
    name: 'Cup',
    rules: { ...DEFAULT_RULES, ...rules },
    rulesGiven: rules,
    rounds: [ROUND],
  };
  const entries = sides.map((side, number) =>
    side.map(({ strokes, handicap = 0 }, seat) => {
      const given = { starting: NOTHING_CARRIED, given: [{ ...NO_DETAILS, handicap, startHole }] };
      const name = `${'AB'[number]}${seat + 1}`;
      return {
        name,
        key: name,
        ...given,
        cards: [cardFrom(tournament, ROUND, given, strokes)],
      } as unknown as Entry;
    }),
  );
  return playMatch(contestOf(tournament), ROUND, { label: '1', sides: entries as unknown as Partners[] })
    .standing;
}

const singles = (ours: number[], theirs: number[], rules?: Partial<Rules>) =>
  play([[{ strokes: ours }], [{ strokes: theirs }]], rules);
const pointsOf = ({ sides }: ReturnType<typeof play>) => sides.map(({ points }) => points);
const strokesOf = ({ sides }: ReturnType<typeof play>) =>
  sides.map(({ players }) => players.map(({ strokes }) => strokes));
const off = (...handicaps: number[]) => handicaps.map((handicap) => ({ handicap, strokes: upToHole(0) }));

describe('the result', () => {
  test('dormie is not yet won, and a win on the last is so many up', () => {
    const twoUp = pars({ 1: 3, 2: 4 });
    expect(singles(upToHole(16, twoUp), pars())).toMatchObject({ result: null, thru: 16 });
    expect(singles(twoUp, pars())).toMatchObject({ result: '2&1', winner: 'A1', thru: 17 });
    expect(singles(pars(), pars({ 1: 3, 18: 3 }))).toMatchObject({ result: '2 up', winner: 'B1' });
    expect(singles(pars(), pars())).toMatchObject({ result: 'halved', winner: null });
  });

  test('a pick-up loses to a blank and to any score, and two halve the hole', () => {
    const match = singles(
      upToHole(4, pars({ 1: X, 2: X, 3: X })),
      upToHole(3, pars({ 1: BLANK, 2: 12, 3: X })),
    );
    expect([match.thru, match.sides[0].up]).toEqual([3, -2]);
  });

  test('a hole that waits is still to be won', () => {
    expect(singles(pars({ 1: BLANK, 2: 4 }), pars())).toMatchObject({ result: null, thru: 17 });
  });

  test('holes are taken from the start hole', () => {
    const sides = [
      [{ strokes: pars({ 10: 3, 11: 2, 12: 4, 7: 9, 8: 9, 9: 9 }) }],
      [{ strokes: pars({ 6: 4 }) }],
    ];
    expect(play(sides, {}, 10).result).toBe('4&3');
    expect(play(sides).result).toBe('1 up');
  });

  test("in a four-ball one partner's pick-up waits for the other, until they have moved on", () => {
    const after = (partner: number[]) =>
      play(
        [
          [{ strokes: upToHole(2, pars({ 2: X })) }, { strokes: partner }],
          [{ strokes: pars() }, { strokes: pars() }],
        ],
        { play: 'four-ball' },
      );
    expect(after(upToHole(1))).toMatchObject({ thru: 1, sides: [{ up: 0 }, { up: 0 }] });
    expect(after(upToHole(2, pars({ 2: 4 })))).toMatchObject({ thru: 2, sides: [{ up: 1 }, { up: -1 }] });
    expect(after(upToHole(3, pars({ 2: BLANK })))).toMatchObject({ thru: 3, sides: [{ up: -1 }, { up: 1 }] });
  });
});

describe('strokes', () => {
  test('singles take the difference of rounded handicaps, and other plays round the difference', () => {
    expect(strokesOf(play([off(4.4), off(10.6)], { format: 'net' }))).toEqual([[0], [7]]);
    expect(strokesOf(play([off(4.4, 20), off(10.6, 5)], { format: 'net', play: 'four-ball' }))).toEqual([
      [0, 16],
      [6, 1],
    ]);
  });

  test('a single ball plays off its weights, with no allowance', () => {
    // 60% of 5 and 40% of 20 is 11, against 60% of 12 and 40% of 14, which is 12.8.
    const match = play([off(20, 5), off(12, 14)], {
      format: 'stableford',
      play: 'greensomes',
      allowance: 50,
    });
    expect(strokesOf(match)).toEqual([
      [0, 0],
      [2, 2],
    ]);
  });

  test('a gross match is level, and a limit for each hole holds', () => {
    expect(strokesOf(play([off(0), off(30)]))).toEqual([[0], [0]]);
    expect(strokesOf(play([off(0), off(30)], { format: 'net', holeStrokes: 1 }))).toEqual([[0], [18]]);
  });
});

describe('points', () => {
  test('a nine is paid as soon as it is won', () => {
    const ours = pars({ 1: 3, 2: 4, 3: 2 });
    const rules = { matchPoints: 'front=1,back=1,match=1' };
    expect(pointsOf(singles(upToHole(6, ours), pars(), rules))).toEqual([0, 0]);
    expect(pointsOf(singles(upToHole(7, ours), pars(), rules))).toEqual([1, 0]);
    expect(pointsOf(singles(ours, pars(), rules))).toEqual([2.5, 0.5]);
  });

  test('the total goes off full handicaps, and a pick-up loses it', () => {
    const rules = { format: 'net', matchPoints: 'total=2', holeStrokes: 0 } as const;
    expect(
      pointsOf(play([[{ strokes: pars() }], [{ strokes: pars({ 1: 6 }), handicap: 3 }]], rules)),
    ).toEqual([0, 2]);
    expect(pointsOf(singles(pars({ 1: X }), pars({ 2: 20 }), rules))).toEqual([0, 2]);
    expect(pointsOf(singles(pars({ 1: X }), pars({ 2: X }), rules))).toEqual([1, 1]);
  });
});

describe('any match', () => {
  const golfer = (hole: fc.Arbitrary<number>) =>
    fc.record({
      strokes: fc.array(hole, { minLength: 18, maxLength: 18 }),
      handicap: fc.integer({ min: -4, max: 40 }),
    });
  const matchOf = (hole: fc.Arbitrary<number>) =>
    fc.constantFrom(1, 2).chain((size) => {
      const side = fc.array(golfer(hole), { minLength: size, maxLength: size });
      const rules = {
        format: 'net',
        play: size === 1 ? 'individual' : 'four-ball',
        matchPoints: 'match=3,hole=0.5,front=1,back=1,total=2',
      } as const;
      return fc.record({
        ours: side,
        theirs: side,
        start: fc.integer({ min: 1, max: 18 }),
        rules: fc.constant(rules),
      });
    });
  const played = fc.constantFrom(3, 4, 4, 5, 5, 6, 7, X);
  const any = fc.oneof({ arbitrary: played, weight: 12 }, fc.constant(BLANK));

  test('is mirrored when its sides are swapped', () => {
    fc.assert(
      fc.property(matchOf(any), ({ ours, theirs, start, rules }) => {
        const [one, other] = [play([ours, theirs], rules, start), play([theirs, ours], rules, start)];
        const figures = ({ sides }: typeof one) => sides.map(({ up, points }) => [up, points]);
        expect([other.result, other.thru, figures(other)]).toEqual([
          one.result,
          one.thru,
          figures(one).reverse(),
        ]);
      }),
    );
  });

  test('keeps its result whatever comes after the finish', () => {
    fc.assert(
      fc.property(matchOf(played), golfer(any), ({ ours, theirs, start, rules }, later) => {
        const { result, winner, thru } = play([ours, theirs], rules, start);
        const rewritten = (side: Golfer[], shift: number) =>
          side.map((each) => ({
            ...each,
            strokes: each.strokes.map((onHole, at) =>
              (at + 19 - start) % 18 < thru ? onHole : later.strokes[(at + shift) % 18],
            ),
          }));
        expect(result).not.toBeNull();
        expect(play([rewritten(ours, 0), rewritten(theirs, 5)], rules, start)).toMatchObject({
          result,
          winner,
          thru,
        });
      }),
    );
  });

  test('gives out exactly its points once it is finished', () => {
    fc.assert(
      fc.property(matchOf(played), ({ ours, theirs, start, rules }) => {
        const match = play([ours, theirs], rules, start);
        expect([match.settled, match.sides[0].points + match.sides[1].points]).toEqual([
          true,
          3 + 9 + 1 + 1 + 2,
        ]);
      }),
    );
  });
});

test('results and stakes are read as golfers write them', () => {
  const written = ['3 & 2', 'Won 4 and 3', '1UP', 'at the 19th', '20 holes', 'A/S', 'w/o'];
  expect(written.map(parseMatchResult)).toEqual([
    '3&2',
    '4&3',
    '1 up',
    '19 holes',
    '20 holes',
    'halved',
    'conceded',
  ]);
  for (const text of ['2&3', '0 up', '1st', '72'])
    expect(() => parseMatchResult(text)).toThrow('is not the result');
  expect(parseStakes('Hole = 2, total=0.5')).toBe('hole=2,total=0.5');
  for (const text of ['hole', 'hole=2,hole=1', 'skins=1', 'match=-1'])
    expect(() => parseStakes(text)).toThrow();
});

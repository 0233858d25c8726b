import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { View } from '../../../src/golf/scoring/contests/board.js';
import { rankTeams } from '../../../src/golf/scoring/contests/teams.js';
import { refusalOf } from '../../support/run.js';
import {
  anyFieldTwice,
  anySetup,
  event,
  type Golfer,
  player,
  type Setup,
  scoring,
  strokes,
  thru,
  tournamentOf,
} from './field.js';

const teams = (field: Golfer[], setup: Setup, view: View = {}) =>
  rankTeams(...event(field, setup), view).lines;

const owl = (name: string, cards: Golfer['cards'], details: Partial<Golfer> = {}) =>
  player(name, cards, { team: 'Owls', ...details });

/** A team of one round, by its players' scores to par. */
const side = (team: string, ...scores: number[]) =>
  scores.map((toPar, at) => player(`${team} ${at + 1}`, [scoring(toPar)], { team }));

const scoreOf = (...args: Parameters<typeof teams>) => teams(...args)[0]?.score;

test('teams need to know how many scores count', () => {
  expect(refusalOf(() => teams(side('Owls', 0), {}))).toContain(
    'golf rules --tournament "Cup" --team-best N',
  );
});

test('two spellings are one team, and a player without a team is in none', () => {
  const field = [owl('Ann', [scoring(1)]), owl('Bo', [scoring(2)], { team: 'OWLS' }), player('Cy', [])];
  expect(teams(field, { teamBest: 2 })).toMatchObject([{ name: 'Owls', score: 3, players: ['Ann', 'Bo'] }]);
});

describe('for each round', () => {
  test('the best cards count, and they may be different players each day', () => {
    const field = [
      owl('Ann', [scoring(-1), scoring(6)]),
      owl('Bo', [scoring(2), scoring(1)]),
      owl('Cy', [scoring(5), scoring(3)]),
    ];
    const [owls] = teams(field, { teamBest: 2 });
    expect(owls).toMatchObject({ score: 5, rounds: [1, 4] });
    expect(owls?.members.map(({ rounds }) => rounds.map(({ counted }) => counted))).toEqual([
      [true, false],
      [true, true],
      [false, true],
    ]);
  });

  test('a tie goes to the better dropped score, and a team with none loses it', () => {
    const field = [...side('Larks', 0, 1), ...side('Owls', 0, 1, 7), ...side('Wrens', -1, 2, 3, 9)];
    expect(teams(field, { teamBest: 2 })).toMatchObject([
      { position: 1, name: 'Wrens', decidedBy: 'dropped score' },
      { position: 2, name: 'Owls' },
      { position: 3, name: 'Larks' },
    ]);
  });

  test('dropped scores are added up over the rounds', () => {
    const level = [strokes(), strokes()];
    const field = [
      owl('Ann', level),
      owl('Bo', [scoring(1), scoring(5)]),
      player('Cy', level, { team: 'Larks' }),
      player('Di', [scoring(6), scoring(1)], { team: 'Larks' }),
    ];
    expect(teams(field, { teamBest: 1 }).map(({ name }) => name)).toEqual(['Owls', 'Larks']);
  });

  test('a level card counts before one that is not begun', () => {
    const [owls] = teams([owl('Ann', []), owl('Bo', [strokes()])], { teamBest: 1 });
    expect(owls?.members.map(({ rounds }) => rounds[0]?.counted)).toEqual([false, true]);
  });

  test('a team short of scores is unranked, however well it played', () => {
    expect(teams([...side('Larks', -4), ...side('Owls', 5, 5)], { teamBest: 2 })).toMatchObject([
      { position: 1, name: 'Owls', score: 10 },
      { position: null, name: 'Larks', score: null },
    ]);
  });

  test('in Stableford the most points count and win', () => {
    const field = [...side('Larks', 1, 2), ...side('Owls', -1, 2)];
    expect(teams(field, { teamBest: 1, format: 'stableford' })).toMatchObject([
      { name: 'Owls', score: 37 },
      { name: 'Larks', score: 35 },
    ]);
  });

  test('a card with a pick-up counts in Stableford alone', () => {
    const field = [owl('Ann', [strokes({ 1: 'X', 2: -3 })]), owl('Bo', [scoring(2)])];
    expect(scoreOf(field, { teamBest: 1 })).toBe(2);
    expect(scoreOf(field, { teamBest: 1, format: 'stableford' })).toBe(37);
  });

  test("a disqualification voids that round's card and no other", () => {
    const field = [
      owl('Ann', [scoring(-1), scoring(-2), scoring(-3)], { status: 'disqualified', statusRound: 2 }),
      owl('Bo', [scoring(4), scoring(4), scoring(4)]),
    ];
    expect(teams(field, { teamBest: 1 })[0]?.rounds).toEqual([-1, 4, -3]);
  });

  test('an unfinished card, begun or not, counts only while it can be finished', () => {
    const field = [owl('Ann', [thru(9, scoring(-2))]), owl('Bo', []), owl('Cy', [scoring(3)])];
    expect(scoreOf(field, { teamBest: 2 })).toBe(-2);
    expect(scoreOf(field, { teamBest: 1, rounds: [{ closed: true }] })).toBe(3);
    const withdrawn = field.with(0, { ...owl('Ann', [thru(9)]), status: 'withdrawn', statusRound: 1 });
    expect(scoreOf(withdrawn, { teamBest: 2 })).toBe(3);
  });

  test('a team that has not begun is unranked', () => {
    const field = [owl('Ann', []), ...side('Wrens', 9)];
    expect(teams(field, { teamBest: 1 }).map(({ position }) => position)).toEqual([1, null]);
  });

  test('a player who missed the cut lends no level par to a later round, seen alone or not', () => {
    const field = [owl('Ann', [strokes(), scoring(5)]), owl('Bo', [scoring(9)])];
    const setup = { teamBest: 1, cut: 1, cutAfter: 1 };
    expect(teams(field, setup)[0]?.rounds).toEqual([0, 5]);
    expect(scoreOf(field, setup, { round: 2 })).toBe(5);
  });

  test('a card that its player left for the next round does not count in any view', () => {
    const field = [owl('Ann', [thru(9, scoring(-3)), strokes()]), owl('Bo', [scoring(4), strokes()])];
    expect(scoreOf(field, { teamBest: 1 })).toBe(4);
    expect(scoreOf(field, { teamBest: 1 }, { through: 1 })).toBe(4);
    expect(scoreOf(field, { teamBest: 1 }, { round: 1 })).toBe(4);
  });
});

describe('for each hole', () => {
  const BETTER_BALL = { teamBest: 1, teamPer: 'hole' } as const;

  test("the better ball counts, and covers a partner's pick-up", () => {
    const field = [
      owl('Ann', [strokes({ 1: -1, 2: 'X', 3: 2 })]),
      owl('Bo', [strokes({ 1: 3, 2: -1, 3: 1 })]),
    ];
    expect(scoreOf(field, BETTER_BALL)).toBe(-1);
  });

  test('net balls are compared after the strokes of the hole', () => {
    const field = [owl('Ann', [strokes({ 4: 1 })], { handicap: 3 }), owl('Bo', [strokes()], { handicap: 0 })];
    expect(scoreOf(field, { ...BETTER_BALL, format: 'net' })).toBe(-2);
  });

  test('a hole that both picked up leaves no score in stroke play, and no points in Stableford', () => {
    const field = [owl('Ann', [strokes({ 7: 'X' })]), owl('Bo', [strokes({ 7: 'X' })])];
    expect(scoreOf(field, BETTER_BALL)).toBeNull();
    expect(scoreOf(field, { ...BETTER_BALL, format: 'stableford' })).toBe(34);
  });

  test('a hole counts as soon as enough players have scored it', () => {
    const birdies = strokes({ 1: -1, 2: -1, 3: -1 });
    const field = [owl('Ann', [thru(3, birdies)]), owl('Bo', [thru(2, birdies)]), owl('Cy', [])];
    expect(scoreOf(field, { ...BETTER_BALL, teamBest: 2 })).toBe(-4);
  });

  test('a team is short once a player whom it needs has withdrawn', () => {
    const gone = owl('Ann', [thru(9)], { status: 'withdrawn', statusRound: 1 });
    expect(scoreOf([gone, owl('Bo', [strokes()])], { ...BETTER_BALL, teamBest: 2 })).toBeNull();
  });

  test('the holes of a player who withdrew stand, and those of one disqualified do not', () => {
    const ann = owl('Ann', [thru(2, scoring(-2))], { statusRound: 1 });
    const bo = owl('Bo', [strokes()]);
    expect(scoreOf([{ ...ann, status: 'withdrawn' }, bo], BETTER_BALL)).toBe(-2);
    expect(scoreOf([{ ...ann, status: 'disqualified' }, bo], BETTER_BALL)).toBe(0);
  });
});

test('neither the order of the players nor the rounds shown change a round of any team', () => {
  const anyCounting = fc.record({
    teamBest: fc.constantFrom(1, 2),
    teamPer: fc.constantFrom('round', 'hole'),
  });
  fc.assert(
    fc.property(anyFieldTwice, anySetup, anyCounting, ([field, shuffled], rules, counting) => {
      const setup = { ...rules, ...counting };
      fc.pre(setup.format !== 'quota' || setup.teamPer === 'round');
      const overall = teams(field, setup);
      expect(teams(shuffled, setup)).toEqual(overall);
      const scored = tournamentOf(field, setup).rounds.filter((round) => round.hasScores);
      for (const [at, { number }] of scored.entries()) {
        for (const { name, score } of teams(field, setup, { round: number })) {
          expect(score).toBe(overall.find((team) => team.name === name)?.rounds[at]);
        }
      }
    }),
  );
});

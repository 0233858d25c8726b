import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyField,
  anyFieldTwice,
  anySetup,
  board,
  places,
  player,
  scoring,
  standingOf,
  strokes,
  thru,
} from './field.js';

describe('positions', () => {
  test('a tie for second leaves no third place', () => {
    const scores = { Di: 3, Cy: 0, Bo: 0, Ann: -2 };
    const field = Object.entries(scores).map(([name, toPar]) => player(name, [scoring(toPar)]));
    expect(places(field)).toEqual(['1 Ann', 'T2 Bo', 'T2 Cy', '4 Di']);
  });

  test('a tie is listed alphabetically, whatever the case and accents', () => {
    const field = ['Zed', 'Évie', 'de Putt', 'Fay'].map((name) => player(name, [strokes()]));
    expect(places(field)).toEqual(['T1 de Putt', 'T1 Évie', 'T1 Fay', 'T1 Zed']);
  });

  test('twelve holes in par is level, and behind a finished one under', () => {
    const field = [player('Ann', [thru(12)]), player('Bo', [scoring(-1)])];
    expect(board(field).lines).toMatchObject([
      { name: 'Bo', position: 1, status: 'finished' },
      { name: 'Ann', position: 2, status: 'playing', score: 0, toPar: 0, strokes: 48, thru: 12 },
    ]);
  });

  test('rounds add up, and thru and today are those of the last', () => {
    expect(standingOf([scoring(3), thru(2, scoring(-1))], {})).toMatchObject({
      score: 2,
      strokes: 83,
      rounds: [75, 8],
      thru: 2,
      today: -1,
      partRounds: [],
    });
  });

  test('a player with no scores has no figures and no position', () => {
    expect(standingOf([], { handicap: 9 }, { format: 'net' })).toMatchObject({
      position: null,
      status: 'playing',
      score: null,
      strokes: null,
      toPar: null,
      net: null,
      thru: 0,
      rounds: [null],
    });
  });

  test('a player with no scores comes after every player with some, ranked or not', () => {
    const field = [
      player('Absent', []),
      player('Barred', [strokes()], { status: 'disqualified', statusRound: 1 }),
      player('Gone', [thru(3)], { status: 'withdrawn', statusRound: 1 }),
      player('Picked', [strokes({ 3: 'X' })]),
      player('Wild', [scoring(20)]),
    ];
    expect(places(field)).toEqual([
      '1 Wild',
      'incomplete Picked',
      'withdrawn Gone',
      'disqualified Barred',
      'playing Absent',
    ]);
  });

  test('a division has positions of its own, however its name is spelled', () => {
    const field = [
      player('Ann', [scoring(-1)], { division: 'Men' }),
      player('Bo', [scoring(4)], { division: 'Senior Men' }),
      player('Cy', [scoring(2)], { division: 'senior_men' }),
      player('Di', [scoring(1)]),
    ];
    expect(places(field, {}, { division: 'Senior Men' })).toEqual(['1 Cy', '2 Bo']);
  });
});

describe('status', () => {
  const statusOf = (...args: Parameters<typeof standingOf>) => standingOf(...args)?.status;
  const closed = { rounds: [{ closed: true }] };

  test('a pick-up ends a card in stroke play, but not in Stableford', () => {
    const cards = [strokes({ 7: 'X' })];
    expect(statusOf(cards, {})).toBe('incomplete');
    expect(statusOf(cards, {}, { format: 'net' })).toBe('incomplete');
    expect(statusOf(cards, {}, { format: 'stableford' })).toBe('finished');
  });

  test('closing a round turns the blanks of a begun card into pick-ups', () => {
    expect(statusOf([thru(16)], {})).toBe('playing');
    expect(statusOf([thru(16)], {}, closed)).toBe('incomplete');
    expect(standingOf([thru(16)], {}, { ...closed, format: 'modified-stableford' })).toMatchObject({
      status: 'finished',
      points: -6,
      thru: 16,
    });
  });

  test('a closed round that was never begun is incomplete, even in Stableford', () => {
    expect(statusOf([], {}, { ...closed, format: 'stableford' })).toBe('incomplete');
  });

  test('missing a round is final once anyone has scores in a later one', () => {
    const absent = player('Absent', []);
    expect(places([absent, player('Bo', [strokes()])])).toContain('playing Absent');
    expect(places([absent, player('Bo', [strokes(), thru(1)])])).toContain('incomplete Absent');
  });

  test('an unfinished card may be finished until its own player goes on', () => {
    const field = [player('Ann', [thru(17)]), player('Bo', [thru(17), thru(1)])];
    expect(places(field)).toEqual(['1 Ann', 'incomplete Bo']);
  });

  test('a withdrawal counts from its own round on', () => {
    const field = [
      player('Ann', [scoring(-3), thru(4)], { status: 'withdrawn', statusRound: 2 }),
      player('Bo', [strokes(), strokes(), strokes()]),
    ];
    expect(places(field, {}, { through: 1 })).toEqual(['1 Ann', '2 Bo']);
    expect(places(field, {}, { through: 2 })).toEqual(['1 Bo', 'withdrawn Ann']);
    expect(places(field)).toEqual(['1 Bo', 'withdrawn Ann']);
  });

  test('one round alone lists only those who played it, and forgets the others', () => {
    const field = [
      player('Ann', [strokes({ 1: 'X' }), scoring(-1)]),
      player('Bo', [scoring(-4), strokes()]),
      player('Cy', [strokes()]),
    ];
    expect(places(field, {}, { round: 2 })).toEqual(['1 Ann', '2 Bo']);
  });
});

describe('a board is complete', () => {
  const done = player('Ann', [strokes()], { division: 'A' });

  test('once nobody on it is playing', () => {
    const field = [done, player('Bo', [thru(17)], { division: 'B' })];
    expect(board(field).complete).toBe(false);
    expect(board(field, {}, { division: 'A' }).complete).toBe(true);
    expect(board(field, { rounds: [{ closed: true }] }).complete).toBe(true);
  });

  test('only when every round has scores or is closed', () => {
    expect(board([done], { rounds: [{}, {}] })).toMatchObject({ complete: false, roundsToCome: [2] });
    expect(board([done], { rounds: [{}, {}] }, { through: 1 }).complete).toBe(true);
    expect(places([done], { rounds: [{}, { closed: true }] })).toEqual(['1 Ann']);
    expect(board([done], { rounds: [{}, { closed: true }] }).complete).toBe(true);
  });
});

describe('for any field under any rules', () => {
  test('the order of the input never matters', () => {
    fc.assert(
      fc.property(anyFieldTwice, anySetup, ([field, shuffled], setup) => {
        expect(board(shuffled, setup)).toEqual(board(field, setup));
      }),
    );
  });

  test('a better score never ranks lower, and a position counts those ahead', () => {
    fc.assert(
      fc.property(anyField, anySetup, (field, setup) => {
        const sign = ['gross', 'net'].includes(setup.format ?? 'gross') ? 1 : -1;
        const ranked = board(field, setup).lines.filter(({ position }) => position !== null);
        const costs = ranked.map(({ score }) => sign * Number(score));
        expect(costs).toEqual(costs.toSorted((a, b) => a - b));
        for (const { position, tied } of ranked) {
          expect(position).toBe(
            1 + ranked.filter((other) => Number(other.position) < Number(position)).length,
          );
          expect(tied).toBe(ranked.filter((other) => other.position === position).length > 1);
        }
      }),
    );
  });

  test('saving a stroke never costs a place', () => {
    fc.assert(
      fc.property(anyField, anySetup, fc.nat(17), ([first, ...others], rules, hole) => {
        const [card, ...later] = first?.cards ?? [];
        fc.pre(first !== undefined && Number(card?.[hole]) > 1);
        // A cut or a playoff depends on more than the player's own total.
        const setup = { ...rules, cut: null };
        const rivals = others.map((other) => ({ ...other, wonPlayoff: 0 }));
        const positionWith = (saved: number) => {
          const cards = [card?.with(hole, Number(card[hole]) - saved), ...later];
          const { lines: standings } = board([player('Ann', cards, { handicap: 2 }), ...rivals], setup);
          return standings.find(({ name }) => name === 'Ann')?.position ?? Infinity;
        };
        expect(positionWith(1)).toBeLessThanOrEqual(positionWith(0));
      }),
    );
  });

  test('everyone is listed once, and those with no scores last', () => {
    fc.assert(
      fc.property(anyField, anySetup, (field, setup) => {
        const { lines: standings, noHandicap } = board(field, setup);
        expect(standings.map(({ name }) => name).sort()).toEqual(field.map(({ name }) => name).sort());
        const scoreless = standings.map(({ name, score }) =>
          Number(score === null && !noHandicap.includes(name)),
        );
        expect(scoreless).toEqual(scoreless.toSorted());
      }),
    );
  });
});

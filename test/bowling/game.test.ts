import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal, scoreGame, scoreThrows, type Throw } from '../../src/bowling/index.js';
import { finishedGame, line, pinsOf, times } from './games.js';

const nineMisses = times<Throw>(18, 0);
const totalsOf = (throws: Throw[]) => scoreThrows(throws).frames.map(({ total }) => total);

/** The way it is done by pencil: a strike or a spare stays open, and collects the balls that follow. */
function naiveTotals(frames: Throw[][]) {
  const boxes: { pins: number; owed: number }[] = [];
  frames.forEach((frame, at) => {
    let pins = 0;
    for (const thrown of frame) {
      pins += pinsOf(thrown);
      for (const box of boxes.filter(({ owed }) => owed > 0)) {
        box.pins += pinsOf(thrown);
        box.owed -= 1;
      }
    }
    boxes.push({ pins, owed: at < 9 && pins === 10 ? 3 - frame.length : 0 });
  });
  return boxes.map((_, at) => boxes.slice(0, at + 1).reduce((sum, { pins }) => sum + pins, 0));
}

test('every player gets the totals of a naive calculation, and the highest win', () => {
  fc.assert(
    fc.property(finishedGame, (game) => {
      const sheet = scoreGame(game);
      const expected = game.lines.map(naiveTotals);
      expect(sheet.players.map(({ frames }) => frames.map(({ total }) => total))).toEqual(expected);
      const finals = expected.map((totals) => totals[9] ?? 0);
      expect(sheet.winners).toEqual(game.players.filter((_, at) => finals[at] === Math.max(...finals)));
      expect(sheet).toMatchObject({ complete: true, next: null });
    }),
    { numRuns: 300 },
  );
});

test('a running total, once shown, is final, and a game is not complete before its last ball', () => {
  fc.assert(
    fc.property(line, fc.nat(), (frames, cut) => {
      const throws = frames.flat().slice(0, cut % frames.flat().length);
      const known = totalsOf(throws).filter((total) => total !== null);
      expect(known).toEqual(naiveTotals(frames).slice(0, known.length));
      expect(scoreThrows(throws)).toMatchObject({ complete: false, total: known.at(-1) ?? 0 });
    }),
  );
});

test('twelve strikes are 300, and twenty-one fives are 150', () => {
  expect(scoreThrows(times(12, 10))).toMatchObject({ complete: true, total: 300 });
  expect(scoreThrows(times(21, 5))).toMatchObject({ complete: true, total: 150 });
});

test('a frame has no total until its bonus balls are thrown', () => {
  expect(totalsOf([4])).toEqual([null]);
  expect(totalsOf([4, 6])).toEqual([null]);
  expect(totalsOf([4, 6, 10])).toEqual([20, null]);
  expect(totalsOf([4, 6, 10, 2])).toEqual([20, null, null]);
  expect(totalsOf([4, 6, 10, 2, 3])).toEqual([20, 35, 40]);
});

test('ten pins after a miss, a foul or a skip are a spare', () => {
  expect(scoreThrows([0, 10, 'F', 10, 's', 10, 4]).frames).toEqual([
    { marks: '-/', total: 10 },
    { marks: 'F/', total: 20 },
    { marks: 's/', total: 34 },
    { marks: '4', total: null },
  ]);
});

test.each<[Throw[], string, number]>([
  [[4, 5], '45', 9],
  [[4, 6, 10], '4/X', 20],
  [[10, 4, 6], 'X4/', 20],
  [[10, 's', 10], 'Xs/', 20],
  [[10, 10, 4], 'XX4', 24],
  [[0, 10, 0], '-/-', 10],
])('a tenth frame of %j reads %s and scores %i', (tenth, marks, total) => {
  const score = scoreThrows([...nineMisses, ...tenth]);
  expect([score.complete, score.frames[9]]).toEqual([true, { marks, total }]);
});

test.each<[Throw[], string]>([
  [[8, 3], 'Throw 2, in frame 1: 3 cannot fall with 2 pins standing.'],
  [[10, 11], 'Throw 2, in frame 2: 11 cannot'],
  [[-1], '-1 cannot'],
  [[2.5], '2.5 cannot'],
  [[Number.NaN], 'NaN cannot'],
  [['7' as Throw], '"7" cannot'],
  [[...nineMisses, 10, 9, 2], 'Throw 21, in frame 10: 2 cannot fall with 1 pin standing.'],
  [[...nineMisses, 4, 5, 0], 'Throw 21: the game ended with throw 20.'],
])('%j is refused', (throws, message) => {
  expect(() => scoreThrows(throws)).toThrow(Refusal);
  expect(() => scoreThrows(throws)).toThrow(message);
});

test('the turn passes after a strike or a second ball, but not within the tenth frame', () => {
  const next = (throws: Throw[]) => scoreGame({ players: ['Ant', 'Bee'], throws }).next;
  expect(next([])).toEqual({ player: 0, frame: 1, ball: 1, standing: 10, fresh: true });
  expect(next([10, 7])).toEqual({ player: 1, frame: 1, ball: 2, standing: 3, fresh: false });
  expect(next([10, 7, 1])).toMatchObject({ player: 0, frame: 2, ball: 1 });
  expect(next(times(20, 10))).toEqual({ player: 0, frame: 10, ball: 3, standing: 10, fresh: true });
});

test('nobody has won while the last player has a ball to come', () => {
  const sheet = scoreGame({ players: ['Ant', 'Bee'], throws: times(23, 10) });
  expect(sheet).toMatchObject({ winners: [], players: [{ complete: true }, { complete: false }] });
});

test.each([0, 5])('a game of %i players is refused', (length) => {
  expect(() => scoreGame({ players: times(length, 'Ant'), throws: [] })).toThrow('1 to 4 players');
});

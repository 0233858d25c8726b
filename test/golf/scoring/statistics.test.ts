import { expect, test } from 'vitest';
import {
  isFairwayHit,
  isGreenInRegulation,
  isScramble,
  putts,
  scoreCounts,
  shotStatistics,
} from '../../../src/golf/scoring/cards/statistics.js';

test.each([
  { shots: 'fggh', par: 4, green: true, fairway: true, putted: 2, scramble: false },
  { shots: 'rbgh', par: 4, green: false, fairway: false, putted: 1, scramble: true },
  { shots: 'rbggh', par: 4, green: false, fairway: false, putted: 2, scramble: false },
  { shots: 'h', par: 4, green: true, fairway: true, putted: 0, scramble: false },
  { shots: 'grgh', par: 4, green: true, fairway: true, putted: 2, scramble: false },
  { shots: 'ggh', par: 3, green: true, fairway: false, putted: 2, scramble: false },
  { shots: 'fh', par: 3, green: false, fairway: false, putted: 0, scramble: true },
  { shots: 'rrrggh', par: 6, green: true, fairway: false, putted: 2, scramble: false },
  { shots: 'frrrrrrggg', par: 5, green: false, fairway: true, putted: 2, scramble: false },
])('$shots on a par $par', ({ shots, par, ...expected }) => {
  expect({
    green: isGreenInRegulation(shots, par),
    fairway: isFairwayHit(shots, par),
    putted: putts(shots),
    scramble: isScramble(shots, par),
  }).toEqual(expected);
});

test('shot statistics count the holes with letters, and are null when none has any', () => {
  const numbered = { par: 4, shots: null };
  expect(shotStatistics([{ par: 3, shots: 'rgh' }, numbered, { par: 5, shots: 'ffggh' }])).toEqual({
    holesWithShots: 2,
    greensInRegulation: 1,
    greenHoles: 2,
    fairwaysHit: 1,
    fairwayHoles: 1,
    putts: 3,
    puttHoles: 2,
    scrambles: 1,
    penalties: null,
  });
  expect(shotStatistics([numbered])).toMatchObject({ greensInRegulation: null, putts: null });
});

test('an albatross is no eagle, a triple bogey no double, and a pick-up nothing at all', () => {
  const onParFives = [1, 2, 3, 5, 5, 7, 8, 12, null].map((strokes) => ({ par: 5, strokes }));
  expect(scoreCounts(onParFives)).toEqual({
    betterThanEagle: 2,
    eagles: 1,
    birdies: 0,
    pars: 2,
    bogeys: 0,
    doubleBogeys: 1,
    worseThanDouble: 2,
  });
});

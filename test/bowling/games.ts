import fc from 'fast-check';
import type { Throw } from '../../src/bowling/index.js';

export function times<Item>(length: number, ...items: Item[]): Item[] {
  return Array.from({ length }, () => items).flat();
}

export const pinsOf = (thrown: Throw | undefined) => (typeof thrown === 'number' ? thrown : 0);

// These build legal games without the rules under test, leaning towards strikes and spares.
const ball = (standing: number): fc.Arbitrary<Throw> =>
  fc.oneof(
    { weight: 3, arbitrary: fc.constant(standing) },
    { weight: 5, arbitrary: fc.nat(standing) },
    { weight: 1, arbitrary: fc.constantFrom<Throw>('F', 's') },
  );

const frame: fc.Arbitrary<Throw[]> = ball(10).chain((first) =>
  first === 10 ? fc.constant([10]) : ball(10 - pinsOf(first)).map((second) => [first, second]),
);

const tenth = fc.tuple(frame, frame, frame).map((racks) => {
  const cleared = pinsOf(racks[0][0]) + pinsOf(racks[0][1]) === 10;
  return cleared ? racks.flat().slice(0, 3) : racks[0];
});

/** One player's ten frames. */
export const line = fc
  .tuple(fc.array(frame, { minLength: 9, maxLength: 9 }), tenth)
  .map(([nine, last]) => [...nine, last]);

/** A finished game, with each player's own frames in `lines`. */
export const finishedGame = fc.array(line, { minLength: 1, maxLength: 4 }).map((lines) => ({
  lines,
  players: ['Ant', 'Bee', 'Cod', 'Doe'].slice(0, lines.length),
  throws: times(10, 0).flatMap((_, at) => lines.flatMap((frames) => frames[at] ?? [])),
}));

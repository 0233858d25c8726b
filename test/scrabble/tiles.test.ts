import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBag, drawTiles, type Tile } from '../../src/scrabble/index.js';
import { seededRandom } from '../../src/seeded-random.js';

const letters = (tiles: Tile[]) =>
  tiles
    .map((tile) => tile.letter)
    .sort()
    .join('');

const HUNDRED =
  '??AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMMNNNNNNOOOOOOOOPPQRRRRRRSSSSTTTTTTUUUUVVWWXYYZ';

test('each letter has its standard value', () => {
  const values = { '?': 0, AEILNORSTU: 1, DG: 2, BCMP: 3, FHVWY: 4, K: 5, JX: 8, QZ: 10 };
  for (const { letter, score } of createBag()) {
    expect(score, letter).toBe(Object.entries(values).find(([group]) => group.includes(letter))?.[1]);
  }
});

test('the bag and the tiles drawn from it are always the standard hundred', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(16), (seed, draws) => {
      const random = seededRandom(seed);
      const full = createBag();
      let bag = full;
      const drawn: Tile[] = [];
      for (let draw = 0; draw < draws; draw++) {
        const result = drawTiles(bag, random);
        drawn.push(...result.tiles);
        bag = result.bag;
      }
      expect(drawn).toHaveLength(Math.min(100, 7 * draws));
      expect(letters([...bag, ...drawn])).toBe(HUNDRED);
      expect(letters(full)).toBe(HUNDRED);
    }),
  );
});

test('the first and the last tile in the bag can both be drawn', () => {
  expect(letters(drawTiles(createBag(), () => 0).tiles)).toBe('AAAAAAA');
  expect(letters(drawTiles(createBag(), () => 0.9999).tiles)).toBe('??WXYYZ');
});

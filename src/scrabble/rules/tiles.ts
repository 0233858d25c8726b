export interface Tile {
  /** `A` to `Z`, or `?` for a blank. */
  readonly letter: string;
  readonly score: number;
}

export const BLANK = '?';
export const BLANKS_IN_SET = 2;
export const RACK_SIZE = 7;

// biome-ignore format: the set is easier to check as a table
const ENGLISH_SET: Record<string, [count: number, value: number]> = {
  A: [9, 1], B: [2, 3], C: [2, 3], D: [4, 2], E: [12, 1], F: [2, 4], G: [3, 2], H: [2, 4], I: [9, 1],
  J: [1, 8], K: [1, 5], L: [4, 1], M: [2, 3], N: [6, 1], O: [8, 1], P: [2, 3], Q: [1, 10], R: [6, 1],
  S: [4, 1], T: [6, 1], U: [4, 1], V: [2, 4], W: [2, 4], X: [1, 8], Y: [2, 4], Z: [1, 10],
  [BLANK]: [BLANKS_IN_SET, 0],
};

/** A blank is worth nothing, whether it is `?` on a rack or a lower-case letter in a word. */
export function letterValue(letter: string): number {
  return ENGLISH_SET[letter]?.[1] ?? 0;
}

export function tileOf(letter: string): Tile {
  return { letter, score: letterValue(letter) };
}

/**
 * The hundred tiles of the English set, in alphabetical order with the blanks last.
 *
 * @example createBag()[0]; // { letter: 'A', score: 1 }
 */
export function createBag(): Tile[] {
  return Object.entries(ENGLISH_SET).flatMap(([letter, [count]]) => [...letter.repeat(count)].map(tileOf));
}

/**
 * Draws seven tiles, or as many as are left. Returns them and the rest, and leaves `bag` as it is.
 * `random` gives numbers from 0 up to 1, as `Math.random` does.
 *
 * @example const { tiles, bag } = drawTiles(createBag()); // 7 and 93
 */
export function drawTiles(
  bag: readonly Tile[],
  random: () => number = Math.random,
): { tiles: Tile[]; bag: Tile[] } {
  const rest = [...bag];
  const draw = (): Tile[] => rest.splice(Math.floor(random() * rest.length), 1);
  return { tiles: Array.from({ length: RACK_SIZE }, draw).flat(), bag: rest };
}

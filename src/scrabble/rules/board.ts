/** `T` and `D` triple and double the word, `t` and `d` the letter, and `_` is a plain square. */
export type Premium = 'T' | 'D' | 't' | 'd' | '_';

/** The premium of each square, by row and then column. */
export type Board = readonly (readonly Premium[])[];

export const DOWN = 0;
export const ACROSS = 1;
export type Direction = typeof DOWN | typeof ACROSS;

/** Both count from 0 at the top left. */
export interface Square {
  row: number;
  column: number;
}

/** Where a word starts, and which way it runs. */
export interface Position extends Square {
  direction: Direction;
}

export const PREMIUMS: Record<Premium, { letter: number; word: number }> = {
  T: { letter: 1, word: 3 },
  D: { letter: 1, word: 2 },
  t: { letter: 3, word: 1 },
  d: { letter: 2, word: 1 },
  _: { letter: 1, word: 1 },
};

// biome-ignore format: a row to a line
const TOP_LEFT_QUARTER = [
  'T__d___T',
  '_D___t__',
  '__D___d_',
  'd__D___d',
  '____D___',
  '_t___t__',
  '__d___d_',
  'T__d___D',
];

/**
 * The standard board of 15 by 15 squares.
 *
 * @example createBoard()[7][7]; // 'D'
 */
export function createBoard(): Board {
  const mirror = <Item>(half: Item[]): Item[] => [...half, ...half.toReversed().slice(1)];
  return mirror(TOP_LEFT_QUARTER).map((row) => mirror([...row] as Premium[]));
}

/** The square so many steps along a word; a negative number goes back. */
export function step({ row, column, direction }: Position, steps: number): Square {
  return direction === DOWN ? { row: row + steps, column } : { row, column: column + steps };
}

export function fits(board: Board, position: Position, length: number): boolean {
  return [position, step(position, length - 1)].every(({ row, column }) => board[row]?.[column]);
}

import { quote } from '../../words.js';
import { ACROSS, type Board, type Direction, DOWN, fits } from './board.js';
import { parseWord } from './notation.js';
import { type Play, place } from './play.js';
import { spellings } from './rack.js';
import { type PlayScore, scorePlay } from './score.js';
import type { Tile } from './tiles.js';

/** Scores a word on the empty board, with any blanks where they score most; `null` if `rack` cannot make it. */
export function scoreAlone(board: Board, play: Play, rack?: readonly Tile[]): PlayScore | null {
  const ways = rack ? spellings(rack, play.word) : [play.word];
  const scores = ways.map((word) => scorePlay(board, [], place(board, [], { ...play, word })));
  return scores.toSorted((one, other) => other.score - one.score)[0] ?? null;
}

/**
 * The score of a word by itself, from row `x` and column `y` (both from 0), going down (0) or across (1).
 * There is no bonus for seven tiles. Given `tiles`, their blanks fill in for missing letters.
 * It is `null` if the word does not fit, or the tiles cannot make it.
 *
 * @example getWordScore('ZEBRA', createBoard(), 7, 7, 1); // 34
 */
export function getWordScore(
  word: string,
  board: Board,
  x: number,
  y: number,
  direction: Direction,
  tiles?: readonly Tile[],
): number | null {
  const letters = parseWord(word);
  if (letters === null) throw new RangeError(`${quote(word)} is not a word of the letters A to Z.`);
  if (direction !== DOWN && direction !== ACROSS) {
    throw new RangeError('The direction is 0 for down or 1 for across.');
  }
  const play: Play = { word: letters, row: x, column: y, direction };
  return fits(board, play, letters.length) ? (scoreAlone(board, play, tiles)?.score ?? null) : null;
}

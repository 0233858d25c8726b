import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { type Board, type Direction, fits, type Position, type Square, step } from './board.js';
import { makePosition, makeSquare } from './notation.js';

/** Lower case is a blank. A letter played through is `.`, or is spelled out, in brackets or not. */
export interface Play extends Position {
  word: string;
}

export interface LaidTile extends Square {
  letter: string;
}

/** The tiles that a play adds to the board. */
export interface Placement {
  tiles: LaidTile[];
  direction: Direction;
}

export class ImpossiblePlay extends Refusal {
  override name = 'ImpossiblePlay';

  constructor(play: Play, problem: string) {
    super(`${quote(play.word)} at ${makePosition(play)} ${problem}. Check its square and spelling.`);
  }
}

export function tileAt(laid: readonly LaidTile[], { row, column }: Square): LaidTile | undefined {
  return laid.find((tile) => tile.row === row && tile.column === column);
}

/** Works out which of a play's letters are new. Throws if it cannot go among the tiles already laid. */
export function place(board: Board, laid: readonly LaidTile[], play: Play): Placement {
  const letters = play.word.replace(/[()]/g, '');
  if (!fits(board, play, letters.length)) {
    throw new ImpossiblePlay(play, "doesn't fit on the board, which runs from A1 to O15");
  }
  const dotted = play.word.replace(/\((.*?)\)/g, (_, through: string) => '.'.repeat(through.length));
  const tiles = [...letters].flatMap((letter, at): LaidTile[] => {
    const square = step(play, at);
    const there = tileAt(laid, square)?.letter;
    if (!there && dotted[at] === '.') {
      throw new ImpossiblePlay(play, `plays through ${makeSquare(square)}, which is empty`);
    }
    if (there && letter !== '.' && there.toUpperCase() !== letter.toUpperCase()) {
      throw new ImpossiblePlay(play, `puts ${letter} on ${makeSquare(square)}, which holds ${there}`);
    }
    return there ? [] : [{ ...square, letter }];
  });
  if (tiles.length === 0) throw new ImpossiblePlay(play, 'adds no tile to the board');
  return { tiles, direction: play.direction };
}

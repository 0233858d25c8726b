import { ACROSS, type Board, DOWN, type Position, PREMIUMS, type Premium, step } from './board.js';
import { type LaidTile, type Placement, tileAt } from './play.js';
import { letterValue, RACK_SIZE } from './tiles.js';

export interface ScoredTile extends LaidTile {
  premium: Premium;
  /** With its letter premium. */
  points: number;
}

export interface ScoredWord {
  word: string;
  tiles: ScoredTile[];
  score: number;
}

export interface PlayScore {
  /** The main word, then the cross words. */
  words: ScoredWord[];
  /** Without the bingo. */
  score: number;
  bingo: number;
}

const BINGO = 50;

/** Scores every word that the new tiles make with those already laid. */
export function scorePlay(
  board: Board,
  laid: readonly LaidTile[],
  { tiles, direction }: Placement,
): PlayScore {
  const all = [...laid, ...tiles];
  const crosswise = direction === DOWN ? ACROSS : DOWN;
  const runs = [
    ...tiles.slice(0, 1).map((tile) => runThrough(all, { ...tile, direction })),
    ...tiles.map((tile) => runThrough(all, { ...tile, direction: crosswise })),
  ].filter((run) => run.length > 1);
  // One letter is no word, but a lone tile that touches nothing still scores once.
  const words = (runs.length > 0 ? runs : [tiles]).map((run) => scoreWord(board, run, tiles));
  return {
    words,
    score: sum(words.map((word) => word.score)),
    bingo: tiles.length === RACK_SIZE ? BINGO : 0,
  };
}

export function rackValue(letters: string): number {
  return sum([...letters].map(letterValue));
}

/** The unbroken line of tiles through a square. */
function runThrough(laid: readonly LaidTile[], position: Position): LaidTile[] {
  let start = 0;
  while (tileAt(laid, step(position, start - 1))) start--;
  const run: LaidTile[] = [];
  for (;;) {
    const tile = tileAt(laid, step(position, start + run.length));
    if (!tile) return run;
    run.push(tile);
  }
}

function scoreWord(board: Board, run: LaidTile[], newTiles: LaidTile[]): ScoredWord {
  const tiles = run.map((tile): ScoredTile => {
    const premium = (newTiles.includes(tile) && board[tile.row]?.[tile.column]) || '_';
    return { ...tile, premium, points: letterValue(tile.letter) * PREMIUMS[premium].letter };
  });
  const letters = sum(tiles.map((tile) => tile.points));
  return {
    word: tiles.map((tile) => tile.letter).join(''),
    tiles,
    score: tiles.reduce((score, tile) => score * PREMIUMS[tile.premium].word, letters),
  };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

import { InvalidArgumentError } from 'commander';
import type { Position } from '../rules/board.js';
import { parsePosition, parseWord } from '../rules/notation.js';
import { BLANK, RACK_SIZE, type Tile, tileOf } from '../rules/tiles.js';

export function wordArgument(text: string): string {
  return (
    parseWord(text) ?? refuse('Give the word first, in the letters A to Z, with any blank in lower case.')
  );
}

export function squareArgument(text: string): Position {
  return parsePosition(text) ?? refuse('Give a row (1-15) and a column (A-O): 8H for across, H8 for down.');
}

export function rackArgument(text: string): Tile[] {
  // Mixed case is refused because its `b` could be a B, or a blank as the dialogue prints one.
  if (/^([A-Z?]+|[a-z?]+)$/.test(text) && text.length <= RACK_SIZE) {
    return [...text.toUpperCase()].map(tileOf);
  }
  return refuse(`Give at most ${RACK_SIZE} letters, all in one case, with ${BLANK} for a blank.`);
}

function refuse(advice: string): never {
  throw new InvalidArgumentError(advice);
}

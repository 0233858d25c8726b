import type { Strokes } from '../scoring/cards/card.js';
import { MAX_STROKES } from '../scoring/cards/result.js';

// A card's holes as the cache keeps them: a character for each, so that a field is read as one block of bytes.

/** The code of a blank. A pick-up is one less, and strokes are that many more. */
export const BLANK = 48;

/** Every code is less than this. */
export const CODES = BLANK + MAX_STROKES + 1;

export const pack = (strokes: Strokes): string => String.fromCharCode(...strokes.map((each) => BLANK + each));

/** One card of a block, or of its own text. */
export function unpack(packed: Uint8Array | string, from = 0, holes = packed.length): Strokes {
  const strokes: number[] = Array(holes);
  for (let at = 0; at < holes; at++)
    strokes[at] =
      (typeof packed === 'string' ? packed.charCodeAt(from + at) : (packed[from + at] as number)) - BLANK;
  return strokes;
}

import { Refusal } from '../refusal.js';
import { quote } from '../words.js';
import { checkThrow, FRAMES, PINS, type Rack, type Throw } from './frame.js';
import { located, nextTurn } from './game.js';

/**
 * Reads one player's game: pins if every word is a whole number, and otherwise a frame's marks in
 * each word. Throws a `Refusal` that names the throw or frame that is wrong.
 *
 * @example
 * parseThrows('X 7/ F6'); // [10, 7, 3, 'F', 6]
 * parseThrows('10 7 3'); // [10, 7, 3]
 */
export function parseThrows(text: string): Throw[] {
  const words = text.match(/\S+/g) ?? [];
  return words.every((word) => /^-?\d+$/.test(word)) ? parsePins(words) : parseFrames(words);
}

/** Reads a number of pins or a mark, in either case, as a throw at this rack. */
export function parseThrow(text: string, rack: Rack): Throw {
  switch (text.toLowerCase()) {
    case 'x':
      if (rack.fresh) return PINS;
      throw new Refusal('Only a first ball can be a strike. If the rest fell, give / for a spare.');
    case '/':
      if (!rack.fresh) return rack.standing;
      throw new Refusal('Only a second ball can be a spare. If all ten fell, give X for a strike.');
    case '-':
      return 0;
    case 'f':
      return 'F';
    case 's':
      return 's';
  }
  if (!/^\d+$/.test(text)) {
    throw new Refusal(`${quote(text)} is not a throw. Give 0 to ${rack.standing}, X, /, -, F or s.`);
  }
  checkThrow(Number(text), rack);
  return Number(text);
}

function parsePins(words: string[]): Throw[] {
  const throws = words.map(Number);
  // Playing them through refuses any that cannot be.
  nextTurn(throws, 1);
  return throws;
}

function parseFrames(words: string[]): Throw[] {
  const throws: Throw[] = [];
  for (const [at, word] of words.entries()) {
    const frame = at + 1;
    located(`Frame ${frame}, ${quote(word)}`, () => {
      if (word === '10') throw new Refusal('Among marks, write X for a strike, or 1- for a pin and a miss.');
      for (const mark of word) {
        const turn = nextTurn(throws, 1);
        if (frame > FRAMES) {
          throw new Refusal('A game has ten frames. Join the marks of the tenth, as in XX7.');
        }
        if (turn?.frame !== frame) {
          throw new Refusal(`The frame is over before ${quote(mark)}. Put a space between frames.`);
        }
        throws.push(parseThrow(mark, turn));
      }
      if (frame < Math.min(words.length, FRAMES) && nextTurn(throws, 1)?.frame === frame) {
        throw new Refusal('The second ball is missing. Join the marks of a frame, as in 7/ or 7-.');
      }
    });
  }
  return throws;
}

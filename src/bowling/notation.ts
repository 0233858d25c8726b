import { Refusal } from '../refusal.js';
import { quote } from '../words.js';
import { checkThrow, FRAMES, PINS, type Rack, type Throw } from './frame.js';
import { located, nextTurn } from './game.js';

/** A foul and a skipped throw, by their marks in lower case. */
const SCORELESS = new Map<string, Throw>([
  ['f', 'F'],
  ['s', 's'],
]);

/**
 * Reads one player's game: a ball in each word (its pins, `F` or `s`), or else a frame's marks in
 * each word. Throws a `Refusal` that names the throw or frame that is wrong.
 *
 * @example
 * parseThrows('X 7/ F6'); // [10, 7, 3, 'F', 6]
 * parseThrows('10 7 3 F 6'); // the same
 */
export function parseThrows(text: string): Throw[] {
  const words = text.match(/\S+/g) ?? [];
  return arePins(words) ? parsePins(words) : parseFrames(words);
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
  }
  const scoreless = SCORELESS.get(text.toLowerCase());
  if (scoreless) return scoreless;
  if (!/^\d+$/.test(text)) {
    throw new Refusal(`${quote(text)} is not a throw. Give 0 to ${rack.standing}, X, /, -, F or s.`);
  }
  checkThrow(Number(text), rack);
  return Number(text);
}

function arePins(words: string[]): boolean {
  const marks = words.filter((word) => !/^-?\d+$/.test(word));
  if (marks.length === 0) return true;
  // `72 F` is a frame and then a foul. Pins start with a word that cannot be a whole frame.
  return marks.every((mark) => SCORELESS.has(mark.toLowerCase())) && /^(.|10)$/.test(words[0] ?? '');
}

function parsePins(words: string[]): Throw[] {
  const throws = words.map((word) => SCORELESS.get(word.toLowerCase()) ?? Number(word));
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

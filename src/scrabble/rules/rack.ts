import { isBlank, parseWord } from './notation.js';
import type { Tile } from './tiles.js';

/**
 * Whether the tiles can make the word. A tile that scores 0 is a blank, and stands for any letter.
 *
 * @example valid([{ letter: 'A', score: 1 }, { letter: '?', score: 0 }], 'AX'); // true
 */
export function valid(tiles: readonly Tile[], word: string): boolean {
  const letters = parseWord(word);
  const blanks = tiles.filter((tile) => tile.score === 0).length;
  return letters !== null && lettersLacking(tiles, letters).length <= blanks;
}

/** Each way to make the word from the tiles, with the blanks in lower case. Real tiles are used first. */
export function spellings(tiles: readonly Tile[], word: string): string[] {
  if (!valid(tiles, word)) return [];
  let ways = [word];
  for (const letter of lettersLacking(tiles, word).filter((lacking) => !isBlank(lacking))) {
    ways = [...new Set(ways.flatMap((way) => withBlankFor(letter, way)))];
  }
  return ways;
}

function lettersLacking(tiles: readonly Tile[], word: string): string[] {
  const left = tiles.filter((tile) => tile.score > 0).map((tile) => tile.letter);
  const lacking: string[] = [];
  for (const letter of word) {
    if (left.includes(letter)) left.splice(left.indexOf(letter), 1);
    else lacking.push(letter);
  }
  return lacking;
}

function withBlankFor(letter: string, word: string): string[] {
  return [...word].flatMap((each, at, letters) =>
    each === letter ? letters.with(at, letter.toLowerCase()).join('') : [],
  );
}

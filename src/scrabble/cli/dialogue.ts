import type { Terminal } from '../../terminal/terminal.js';
import { premiumBoard } from '../reports/board.js';
import { ACROSS, createBoard, type Direction, DOWN } from '../rules/board.js';
import { parseWord } from '../rules/notation.js';
import { valid } from '../rules/rack.js';
import { BLANK, type Tile } from '../rules/tiles.js';
import { getWordScore } from '../rules/word.js';

interface Question<Answer> {
  prompt: string;
  parse: (text: string) => Answer | null;
  hint: string;
}

const WORD: Question<string> = {
  prompt: 'Please enter a word you would like to form.',
  parse: (text) => parseWord(text)?.toUpperCase() ?? null,
  hint: 'Type one word in the letters A to Z, with a blank as the letter it stands for.',
};

const DIRECTION: Question<Direction> = {
  prompt: 'Would you like the word going down(0) or across(1)?',
  parse: (text) => ([DOWN, ACROSS] as const).find((direction) => String(direction) === text) ?? null,
  hint: 'Type 0 for down or 1 for across.',
};

/** A number off the board is an answer: the word then does not fit. */
function coordinate(axis: 'row' | 'column'): Question<number> {
  return {
    prompt: `Enter the starting ${axis} coordinate(0-14).`,
    parse: (text) => (/^[+-]?\d+$/.test(text) ? Number(text) : null),
    hint: `Type the ${axis}'s number, from 0 to 14.`,
  };
}

/** Shows the board and the tiles, and scores one word. It stops quietly at the end of input. */
export async function dialogue(terminal: Terminal, tiles: Tile[]): Promise<void> {
  const board = createBoard();
  const rack = tiles.map(({ letter, score }) => `${letter === BLANK ? 'b' : letter} ${score}`);
  terminal.print(
    'Here is a print out of the scrabble board with row and column',
    'numbers as well as the locations of all of the special squares.',
    '',
    ...premiumBoard(board, terminal.paint),
    '',
    `Here are your tiles, letter & score: ${rack.join(', ')}`,
  );
  const word = await ask(terminal, WORD);
  if (word === null) return;
  if (!valid(tiles, word)) return terminal.print('Sorry, you do not have the tiles to make that word.');

  terminal.print('Where would you like to place the word?');
  const row = await ask(terminal, coordinate('row'));
  if (row === null) return;
  const column = await ask(terminal, coordinate('column'));
  if (column === null) return;
  const direction = await ask(terminal, DIRECTION);
  if (direction === null) return;

  const score = getWordScore(word, board, row, column, direction, tiles);
  terminal.print(
    score === null ? "Sorry, the word doesn't fit on the board." : `The score of your word is ${score}.`,
  );
}

async function ask<Answer>(
  terminal: Terminal,
  { prompt, parse, hint }: Question<Answer>,
): Promise<Answer | null> {
  for (;;) {
    const text = await terminal.ask(`${prompt}\n`);
    if (text === null) return null;
    const answer = parse(text.trim());
    if (answer !== null) return answer;
    terminal.note(hint);
  }
}

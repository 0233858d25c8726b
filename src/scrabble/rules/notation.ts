import { ACROSS, DOWN, type Position, type Square } from './board.js';

const COLUMNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** `8H` is across and `H8` is down. The square may be off the board. */
export function parsePosition(text: string): Position | null {
  if (!/^(\d{1,2}[a-z]|[a-z]\d{1,2})$/i.test(text)) return null;
  return {
    row: Number(text.replace(/\D/, '')) - 1,
    column: COLUMNS.indexOf(text.replace(/\d+/, '').toUpperCase()),
    direction: /^\d/.test(text) ? ACROSS : DOWN,
  };
}

export function makePosition(position: Position): string {
  return position.direction === DOWN
    ? makeSquare(position)
    : `${position.row + 1}${makeColumn(position.column)}`;
}

export function makeSquare({ row, column }: Square): string {
  return `${makeColumn(column)}${row + 1}`;
}

export function makeColumn(column: number): string {
  return COLUMNS.charAt(column);
}

/** A typed word in capitals, with its blanks in lower case. Only a word of mixed case has blanks. */
export function parseWord(text: string): string | null {
  if (!/^[a-z]+$/i.test(text)) return null;
  return text === text.toLowerCase() ? text.toUpperCase() : text;
}

export function isBlank(letter: string): boolean {
  return letter !== letter.toUpperCase();
}

import { type Cell, type Column, table } from '../../terminal/table.js';
import type { Paint, Style } from '../../terminal/text.js';
import type { Board, Premium } from '../rules/board.js';
import { isBlank, makeColumn } from '../rules/notation.js';
import { type LaidTile, tileAt } from '../rules/play.js';

/** As near to the printed board as a terminal comes. */
export const PREMIUM_STYLES: Record<Premium, Style> = {
  T: 'red',
  D: 'magenta',
  t: 'blue',
  d: 'cyan',
  _: 'dim',
};

/** The dialogue's board: premiums by letter, with rows and columns numbered from 0. */
export function premiumBoard(board: Board, paint: Paint): string[] {
  const rows = board.map((premiums, row): Cell[] => [
    { text: row, style: 'bold' },
    ...premiums.map((premium): Cell => ({ text: premium, style: PREMIUM_STYLES[premium] })),
  ]);
  return table(
    columns(board, (column) => String(column).padStart(2)),
    rows,
    paint,
    { gap: 1 },
  );
}

/** A game's board, A1 to O15. Every empty square is a dot, since a premium's letter would pass for a tile. */
export function gameBoard(board: Board, laid: readonly LaidTile[], paint: Paint): string[] {
  const rows = board.map((premiums, row): Cell[] => [
    { text: row + 1, style: 'bold' },
    ...premiums.map((premium, column): Cell => {
      const letter = tileAt(laid, { row, column })?.letter;
      if (!letter) return { text: '.', style: PREMIUM_STYLES[premium] };
      return { text: letter, style: isBlank(letter) ? 'inverse' : 'yellow' };
    }),
  ]);
  return table(columns(board, makeColumn), rows, paint);
}

function columns(board: Board, heading: (column: number) => string): Column[] {
  return [{ heading: '' }, ...board.map((_, column) => ({ heading: heading(column) }))];
}

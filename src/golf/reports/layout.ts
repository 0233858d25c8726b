import { type Cell, type Column, type TableOptions, table } from '../../terminal/table.js';
import { type Paint, plain, width } from '../../terminal/text.js';

// Names are never cut short, since two that begin alike would look the same.

const COLUMNS = 80;

/** How many rows decide whether a table fits, so that a huge one is not laid out twice. */
export const SAMPLE_ROWS = 500;

export function fits(columns: Column[], rows: Cell[][]): boolean {
  return table(columns, rows.slice(0, SAMPLE_ROWS), plain).every((line) => width(line) <= COLUMNS);
}

/** Closes up the columns of a table that is too wide for 80. */
export function spacing(columns: Column[], rows: Cell[][]): TableOptions {
  return fits(columns, rows) ? {} : { gap: 1 };
}

export function fittedTable(columns: Column[], rows: Cell[][], paint: Paint): string[] {
  return table(columns, rows, paint, spacing(columns, rows));
}

/** A figure in a column where some have a mark after them, so that the digits stay in line. */
export function marked(figure: string | number, mark: string | false): string {
  return `${figure}${mark || ' '}`;
}

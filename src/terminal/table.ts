import type { Cell } from '../report.js';
import { type Paint, printable, width } from './text.js';

export type { Cell };

export interface Column {
  heading: string | number;
  /** Right, unless set. */
  left?: boolean;
}

export interface TableOptions {
  /** Spaces between columns: 2, unless set. */
  gap?: number;
}

/** How many rows set the widths. Any after them are printed as they come, so memory stays small. */
const MEASURED_ROWS = 10_000;

/** The lines of an aligned table, the heading first. */
export function table(columns: Column[], rows: Cell[][], paint: Paint, options: TableOptions = {}): string[] {
  return [...streamTable(columns, rows, paint, options)];
}

/** Like `table`, for any number of rows. */
export function* streamTable(
  columns: Column[],
  rows: Iterable<Cell[]>,
  paint: Paint,
  { gap = 2 }: TableOptions = {},
): Generator<string> {
  const widths: number[] = [];
  const line = (row: Cell[]): string =>
    row
      .map((cell, at) => {
        const text = textOf(cell);
        const padding = ' '.repeat(Math.max(0, (widths[at] ?? 0) - width(text)));
        const painted = text && typeof cell === 'object' ? paint(cell?.style, text) : text;
        return columns[at]?.left ? painted + padding : padding + painted;
      })
      .join(' '.repeat(gap))
      .trimEnd();

  function* measured(first: Cell[][]): Generator<string> {
    for (const row of first) {
      for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, width(textOf(cell)));
    }
    for (const row of first) yield line(row);
  }

  const first = [columns.map((column): Cell => ({ text: column.heading, style: 'bold' }))];
  for (const row of rows) {
    if (first.length === MEASURED_ROWS) yield line(row);
    else if (first.push(row) === MEASURED_ROWS) yield* measured(first);
  }
  if (first.length < MEASURED_ROWS) yield* measured(first);
}

function textOf(cell: Cell): string {
  return printable(String((typeof cell === 'object' ? cell?.text : cell) ?? ''));
}

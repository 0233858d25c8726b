import { type Paint, printable, type Style, width } from './text.js';

export type Cell = string | number | null | { text: string | number; style: Style | undefined };

export interface Column {
  heading: string | number;
  /** Right, unless set. */
  left?: boolean;
}

export interface TableOptions {
  /** Spaces between columns: 2, unless set. */
  gap?: number;
}

/** The lines of an aligned table, the heading first. */
export function table(columns: Column[], rows: Cell[][], paint: Paint, options: TableOptions = {}): string[] {
  return [...streamTable(columns, () => rows, paint, options)];
}

/** Like `table`, for more rows than memory holds: it reads them twice, to measure and to print. */
export function* streamTable(
  columns: Column[],
  rows: () => Iterable<Cell[]>,
  paint: Paint,
  { gap = 2 }: TableOptions = {},
): Generator<string> {
  const headings = columns.map((column): Cell => ({ text: column.heading, style: 'bold' }));
  const widths = headings.map((cell) => width(textOf(cell)));
  for (const row of rows()) {
    row.forEach((cell, at) => {
      widths[at] = Math.max(widths[at] ?? 0, width(textOf(cell)));
    });
  }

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

  yield line(headings);
  for (const row of rows()) yield line(row);
}

function textOf(cell: Cell): string {
  return printable(String((typeof cell === 'object' ? cell?.text : cell) ?? ''));
}

import {
  type Cell,
  type Column,
  dotted,
  isLeft,
  isTable,
  map,
  type Part,
  present,
  type Report,
  styled,
  type Table,
  withMark,
  withPlainSpaces,
} from '../report.js';
import { adviceLine } from './advice.js';
import { streamTable } from './table.js';
import { type Paint, plain, printable, width, wrap } from './text.js';

const COLUMNS = 80;

/** How many rows decide whether a table fits, so that a huge one is not laid out twice. */
const SAMPLE_ROWS = 500;

const STYLES = { heading: 'bold', note: 'dim' } as const;

/** A report as lines for a terminal, with its advice as commands of the program. */
export function* reportLines(program: string, report: Report, paint: Paint): Generator<string> {
  const { title, details = [] } = report;
  if (title !== undefined) {
    yield* [paint('bold', printable(title)), ...prose(dotted(details)).map((line) => paint('dim', line)), ''];
  }
  const sections = report.sections.map(present).filter((parts) => parts.length > 0);
  for (const [at, parts] of sections.entries()) {
    if (at > 0) yield '';
    for (const part of parts) yield* partLines(program, part, paint);
  }
}

export const unlistedLine = (rows: string): string => `${rows}: add --all to list everyone.`;

function partLines(program: string, part: Part, paint: Paint): Iterable<string> {
  if (typeof part === 'string') return prose(part);
  if (isTable(part)) return tableLines(part, paint);
  if ('advice' in part) {
    return [...prose(part.text), ...part.advice.map((advice) => printable(adviceLine(program, advice)))];
  }
  const { kind, text } = part;
  if (kind === 'line') return [printable(text)];
  if (kind === 'unlisted') return [paint('dim', unlistedLine(text))];
  return prose(text).map((line) => paint(STYLES[kind], line));
}

function prose(text: string): string[] {
  return text ? wrap(printable(text), COLUMNS).map((line) => withPlainSpaces(line).replace(/ ·$/, '')) : [];
}

/** In a column with marks, the other figures leave room for one, so that the digits stay in line. */
function cellOf(column: Column<unknown>, row: unknown): Cell {
  if (!column.mark) return column.value(row);
  const { text, style } = styled(column.value(row));
  const mark = column.mark(row);
  return { text: mark ? withMark(text, mark) : `${text} `, style };
}

function laidOut({ columns, rows }: Table, paint: Paint, gap: number): Iterable<string> {
  return streamTable(
    columns.map((column) => ({ heading: column.heading + (column.mark ? ' ' : ''), left: isLeft(column) })),
    map(rows, (row) => columns.map((column) => cellOf(column, row))),
    paint,
    { gap },
  );
}

/** Rows that are read as they are printed cannot be tried for size. */
function fits({ columns, rows }: Table): boolean {
  if (!Array.isArray(rows)) return true;
  // One row is enough to turn down a table with a column for every week.
  return [1, SAMPLE_ROWS].every((size) =>
    [...laidOut({ columns, rows: rows.slice(0, size) }, plain, 2)].every((line) => width(line) <= COLUMNS),
  );
}

/** Names are never cut short to fit, since two that begin alike would look the same. */
function* tableLines(table: Table, paint: Paint): Generator<string> {
  const { layout, lineAbove, rows } = table;
  if (typeof layout === 'function') {
    for (const words of layout())
      yield words.map(({ text, style }) => paint(style, printable(`${text}`))).join('');
    return;
  }
  const isRoomy = fits(table);
  const columns = table.columns.filter(({ spare }) => isRoomy || spare !== 'terminal');
  const gap = layout !== 'tight' && (isRoomy || fits({ columns, rows })) ? 2 : 1;
  const linesAbove = lineAbove && map(rows, lineAbove);
  let isHeading = true;
  for (const line of laidOut({ columns, rows }, paint, gap)) {
    const above = !isHeading && linesAbove?.next().value;
    if (above) yield paint('dim', `──── ${above} ────`);
    yield line;
    isHeading = false;
  }
}

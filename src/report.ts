import type { Notice } from './advice.js';
import type { Style } from './terminal/text.js';

// What a report holds, whatever the medium. The terminal, CSV, workbooks and pages each render it.

export type Value = string | number | boolean | null;

export interface Styled {
  text: string | number;
  style?: Style | undefined;
  /** What a spreadsheet gets in place of the text: 0 for `E`. */
  figure?: number | null;
}

export type Cell = string | number | null | Styled;

/** A star after a figure, or brackets around it. */
export type Mark = '*' | '()';

export type ColumnKey =
  | 'players'
  | 'points'
  | 'strokes'
  | 'thru'
  | 'today'
  | 'tie'
  | 'date'
  | 'course'
  | 'holes'
  | 'round'
  | `round ${number}`;

export interface Column<Row> {
  /** For a column that a page drops or styles, so that its heading can be reworded. */
  key?: ColumnKey | undefined;
  heading: string;
  /**
   * `name` heads its row and `text` stands to the left too. Figures stand to the right: `score` is
   * the one ranked on. A `drawing` is made of characters, so only a terminal shows it.
   */
  kind?: 'position' | 'name' | 'text' | 'score' | 'drawing';
  /** Left out for want of room: on a `phone`, or on that and a `terminal` too. */
  spare?: 'phone' | 'terminal' | undefined;
  value(row: Row): Cell;
  mark?(row: Row): Mark | false;
  /** The name of the player or tournament that the cell leads to. */
  link?(row: Row): string | undefined;
}

export interface Table<Row = unknown> {
  columns: Column<Row>[];
  /** Any number, since they are read only as they are written out. */
  rows: Iterable<Row>;
  /** Words for a line across the table, above this row. */
  lineAbove?(row: Row): string | undefined;
  /** How a terminal sets it: closed up, or as lines in place of columns. */
  layout?: 'tight' | (() => Iterable<Styled[]>);
}

export interface Text {
  /** A `line` is never broken, and `unlisted` counts the rows that a list was cut short of. */
  kind: 'heading' | 'note' | 'line' | 'unlisted';
  text: string;
}

/** A string is a paragraph. */
export type Part = string | Text | Notice | Table;

/** Lets a list hold `condition && item`. */
export type Optional<Item> = Item | false | null | undefined;

export interface Report {
  title?: string;
  details?: Optional<string>[];
  /** Groups of parts, with a space between one group and the next. */
  sections: Optional<Part>[][];
  /** The header and rows of its CSV, where those are not the first table's. */
  records?: Iterable<readonly Value[]>;
  /** Its JSON, where that is not the data itself. */
  json?: unknown;
}

/** A pure function from an operation's data. */
export type Reporter<Data> = (data: Data) => Report;

export const present = <Item>(items: readonly Optional<Item>[]): Item[] =>
  items.filter((item): item is Item => Boolean(item));

export function table<Row>(
  rows: Iterable<Row>,
  columns: Optional<Column<NoInfer<Row>>>[],
  options: Pick<Table<Row>, 'lineAbove' | 'layout'> = {},
): Table<Row> {
  return { rows, columns: present(columns), ...options };
}

export const heading = (text: string): Text => ({ kind: 'heading', text });
export const note = (text: string): Text => ({ kind: 'note', text });
export const line = (text: string): Text => ({ kind: 'line', text });

export const isTable = (part: Part): part is Table => typeof part === 'object' && 'columns' in part;
export const partsOf = ({ sections }: Report): Part[] => present(sections.flat());
export const isLeft = ({ kind }: Pick<Column<never>, 'kind'>): boolean =>
  kind === 'name' || kind === 'text' || kind === 'drawing';

export const styled = (cell: Cell): Styled =>
  typeof cell === 'object' && cell !== null ? cell : { text: cell ?? '' };

export function withMark(text: string | number, mark: Mark | false | undefined): string {
  return mark === '()' ? `(${text})` : `${text}${mark || ''}`;
}

/** A cell as a spreadsheet holds it. A marked figure stays text, so that no sum takes it for a whole one. */
export function plainValue<Row>(column: Column<Row>, row: Row): string | number | null {
  const { text, figure = text === '' ? null : text } = styled(column.value(row));
  const mark = column.mark?.(row);
  return mark ? withMark(text, mark) : figure;
}

/** Records of these properties of each item, under their names. */
export function* records<Key extends string>(
  items: Iterable<Record<NoInfer<Key>, Value>>,
  keys: readonly Key[],
): Generator<readonly Value[]> {
  yield keys;
  for (const item of items) yield keys.map((key) => item[key]);
}

/** Like an array's `map`, one item at a time. */
export function* map<Item, Mapped>(items: Iterable<Item>, mapped: (item: Item) => Mapped): Generator<Mapped> {
  for (const item of items) yield mapped(item);
}

const ROWS_A_BATCH = 500;

export function* batches<Item>(items: Iterable<Item>, size = ROWS_A_BATCH): Generator<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

const NO_BREAK = '\u00a0';

/** Keeps a name or a short phrase on one line of a paragraph. */
export const unbroken = (text: string): string => (text.length > 40 ? text : text.replaceAll(' ', NO_BREAK));
export const withPlainSpaces = (text: string): string => text.replaceAll(NO_BREAK, ' ');

/** `Ann 3 · Bo 2`. */
export const dotted = (items: readonly Optional<string>[]): string =>
  present(items).map(unbroken).join(`${NO_BREAK}· `);

/** The words of a part that is not a table, without any advice. */
export const wordsOf = (part: Exclude<Part, Table>): string =>
  withPlainSpaces(typeof part === 'string' ? part : part.text);

import type { Terminal } from './terminal.js';
import { type Paint, printable } from './text.js';

export type CsvValue = string | number | boolean | null;

/** How some data is printed as text and as CSV. Its JSON is the data itself. */
export interface Report<Data> {
  text(data: Data, paint: Paint): Iterable<string>;
  /** The header first. */
  csv(data: Data): Iterable<readonly CsvValue[]>;
  json?(data: Data): unknown;
}

export interface OutputFlags {
  json?: boolean;
  csv?: boolean;
}

export async function printReport<Data>(
  terminal: Terminal,
  flags: OutputFlags,
  report: Report<Data>,
  data: Data,
): Promise<void> {
  if (flags.json) return terminal.printAll(jsonLines(report.json ? report.json(data) : data));
  if (!flags.csv) return terminal.printAll(report.text(data, terminal.paint));
  const { stringify } = await import('csv-stringify/sync');
  const options = { escape_formulas: true, eof: false, cast: { boolean: String } };
  const safe = (value: CsvValue): CsvValue =>
    typeof value === 'string' ? value.replace(/[^\P{Cc}\t\n]/gu, printable) : value;
  return terminal.printAll(
    map(batches(report.csv(data)), (rows) =>
      stringify(
        rows.map((row) => row.map(safe)),
        options,
      ),
    ),
  );
}

/** CSV rows for these properties of each item, under their names. */
export function* csvRows<Key extends string>(
  items: Iterable<Record<NoInfer<Key>, CsvValue>>,
  keys: readonly Key[],
): Generator<readonly CsvValue[]> {
  yield keys;
  for (const item of items) yield keys.map((key) => item[key]);
}

/** Like an array's `map`, one item at a time. */
export function* map<Item, Mapped>(items: Iterable<Item>, mapped: (item: Item) => Mapped): Generator<Mapped> {
  for (const item of items) yield mapped(item);
}

function* batches<Item>(items: Iterable<Item>): Generator<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < 500) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** JSON with a line for each item of a list, which is read only as it is printed. */
function* jsonLines(value: unknown, before = '', after = '', indent = ''): Generator<string> {
  const isList = typeof value === 'object' && value !== null && Symbol.iterator in value;
  if (isList && !(Array.isArray(value) && typeof value[0] !== 'object')) {
    let line = `${indent}${before}[`;
    let comma = '';
    for (const item of value as Iterable<unknown>) {
      yield line + comma;
      line = `${indent}  ${JSON.stringify(item)}`;
      comma = ',';
    }
    yield* [line, `${indent}]${after}`];
  } else if (indent === '' && !isList) {
    const entries = Object.entries(value as object).filter(([, each]) => each !== undefined);
    yield '{';
    for (const [at, [key, each]] of entries.entries()) {
      yield* jsonLines(each, `${JSON.stringify(key)}: `, at + 1 < entries.length ? ',' : '', '  ');
    }
    yield '}';
  } else yield `${indent}${before}${JSON.stringify(value)}${after}`;
}

import { batches, isTable, map, partsOf, plainValue, type Report, type Value } from '../../report.js';
import { printable } from '../../terminal/text.js';

function* firstTable(report: Report): Generator<readonly Value[]> {
  const { columns = [], rows = [] } = partsOf(report).find(isTable) ?? {};
  const shown = columns.filter(({ kind }) => kind !== 'drawing');
  yield shown.map(({ heading }) => heading.trim());
  yield* map(rows, (row) => shown.map((column) => plainValue(column, row)));
}

const safe = (value: Value): Value =>
  typeof value === 'string' ? value.replace(/[^\P{Cc}\t\n]/gu, printable) : value;

/** A report as CSV, some lines at a time. No text in it is a formula or a terminal's code. */
export async function csvLines(report: Report): Promise<Iterable<string>> {
  const { stringify } = await import('csv-stringify/sync');
  const options = { escape_formulas: true, eof: false, cast: { boolean: String } };
  const rows = map(report.records ?? firstTable(report), (row) => row.map(safe));
  return map(batches(rows), (batch) => stringify(batch, options));
}

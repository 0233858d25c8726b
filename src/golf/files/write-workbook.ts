import { Refusal } from '../../refusal.js';
import { count } from '../../words.js';

/** A workbook or a page is built in memory, and a workbook much longer is more than `import` reads. */
const MAX_ROWS = 120_000;

type Value = string | number | null;

export interface WorkbookRow {
  values: readonly Value[];
  bold?: boolean;
}

export interface WorkbookLayout {
  sheet: string;
  widths: readonly number[];
  stickyRowsCount?: number;
  stickyColumnsCount?: number;
}

/** Reads all the rows for a kind of file that cannot be written as they come. */
export function heldRows<Row>(rows: Iterable<Row>, ending: string): Row[] {
  const held: Row[] = [];
  for (const row of rows) {
    if (held.push(row) <= MAX_ROWS) continue;
    throw new Refusal(`The limit for ${ending} is ${count(MAX_ROWS, 'row')}. Export to .csv instead.`);
  }
  return held;
}

/**
 * The library looks texts up in a plain object, where it would find `constructor` already.
 * It drops a NUL on writing, so one makes the key its own.
 */
const ownKey = (value: Value): Value => (typeof value === 'string' && value in {} ? `${value}\0` : value);

/** The bytes of a workbook with one sheet. */
export async function workbookOf(
  rows: readonly WorkbookRow[],
  { widths, ...layout }: WorkbookLayout,
): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const data = rows.map(({ values, bold }) =>
    values.map(ownKey).map((value) => (bold ? { value: value ?? '', fontWeight: 'bold' as const } : value)),
  );
  return writeExcelFile(data, { ...layout, columns: widths.map((width) => ({ width })) }).toBuffer();
}

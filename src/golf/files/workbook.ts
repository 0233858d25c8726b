import readExcelFile from 'read-excel-file/node';
import type { InputFile } from '../../files/input-file.js';
import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { findHeader, HEADER_ROWS } from './header.js';
import { checkSpreadsheetSize, type Sheet } from './sheet.js';
import { type MergedCells, prepareWorkbook } from './workbook-parts.js';

/** The sheets of an .xlsx file that have anything on them. */
export async function workbookSheets(file: InputFile): Promise<Sheet[]> {
  checkSpreadsheetSize(file.path, file.size);
  try {
    const { zip, tabs } = prepareWorkbook(file);
    const sheets = await readExcelFile(zip);
    return sheets.flatMap(({ sheet, data }, at) => {
      // A tab that holds only a chart has no rows at all.
      if (!data?.length) return [];
      for (const merged of tabs[at]?.merged ?? []) fillDown(data, merged);
      return { ...sheetOf(data), place: `${file.path}, sheet ${quote(sheet)}`, isHidden: tabs[at]?.isHidden };
    });
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    const problem = 'is damaged, or is not an Excel workbook. Save it again as .xlsx or .csv.';
    throw new Refusal(`${file.path} ${problem}`, { cause });
  }
}

function sheetOf(rows: readonly unknown[][]): Omit<Sheet, 'place'> {
  return {
    header: findHeader(rows.slice(0, HEADER_ROWS).map((cells) => cells.map(textOf))),
    forEachRow(visit) {
      for (const [at, cells] of rows.entries()) visit(cells.map(textOf), at + 1);
    },
  };
}

/** A name or a team in a cell merged down several rows is stored in the first, but meant for them all. */
function fillDown(rows: unknown[][], { column, top, bottom }: MergedCells): void {
  const value = rows[top]?.[column] ?? null;
  if (value === null) return;
  for (let row = top + 1; row <= bottom; row++) {
    const cells = rows[row];
    if (cells?.[column] !== null) return;
    cells[column] = value;
  }
}

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '').trim();
  const moment = cell.toJSON() ?? '#VALUE!';
  // A time of day is stored as a date on the calendar's day zero.
  return /^(1899-12-30|1904-01-01)/.test(moment) ? moment.slice(11, 16) : moment.slice(0, 10);
}

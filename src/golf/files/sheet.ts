import { Refusal } from '../../refusal.js';

export const MAX_SPREADSHEET_MB = 100;

/** How far down a sheet its header is looked for. */
export const HEADER_ROWS = 100;

export type Cells = readonly string[];
export type RowVisitor = (cells: Cells, row: number) => void;

/** A CSV file, or one sheet of a workbook, as rows of trimmed text. */
export interface Sheet {
  /** The file, and in a workbook the sheet, as messages name them. */
  place: string;
  /** Its tab, in a workbook. */
  name?: string;
  /** The first rows, among which the header is. */
  top: readonly Cells[];
  isHidden?: boolean;
  forEachRow(visit: RowVisitor): void;
}

export function fitsSpreadsheetLimit(bytes: number): boolean {
  return bytes <= MAX_SPREADSHEET_MB * 2 ** 20;
}

export function checkSpreadsheetSize(path: string, bytes: number, how = ''): void {
  if (fitsSpreadsheetLimit(bytes)) return;
  throw new Refusal(
    `${path} is over the limit of ${MAX_SPREADSHEET_MB} MB for a spreadsheet${how}. ` +
      'Split it, or use a course file.',
  );
}

/** A, B, … Z, AA, for a column counted from 0. */
export function columnLetters(column: number): string {
  const first = column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1);
  return first + String.fromCharCode(65 + (column % 26));
}

/** The column of `C` or `C12`, counted from 0, or -1 if the text does not begin with capitals. */
export function columnLettered(address: string): number {
  const letters = /^[A-Z]{0,7}/.exec(address)?.[0] ?? '';
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

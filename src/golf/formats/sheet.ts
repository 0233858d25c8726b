import { Refusal } from '../../refusal.js';
import type { Heading } from './header.js';

export const MAX_SPREADSHEET_MB = 100;

/** How far down a sheet its header is looked for. */
export const HEADER_ROWS = 100;

/** A CSV file, or one sheet of a workbook, as rows of trimmed text. */
export interface Sheet {
  /** The file, and in a workbook the sheet, as messages name them. */
  place: string;
  heading: Heading | undefined;
  forEachRow(visit: (cells: readonly string[], row: number) => void): void;
}

export function checkSpreadsheetSize(path: string, bytes: number, how = ''): void {
  if (bytes <= MAX_SPREADSHEET_MB * 2 ** 20) return;
  throw new Refusal(
    `${path} is over the limit of ${MAX_SPREADSHEET_MB} MB for a spreadsheet${how}. Split it, or use a course file.`,
  );
}

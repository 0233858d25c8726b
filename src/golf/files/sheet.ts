import { Refusal } from '../../refusal.js';
import type { Header } from './header.js';

export const MAX_SPREADSHEET_MB = 100;

export type RowVisitor = (cells: readonly string[], row: number) => void;

/** A CSV file, or one sheet of a workbook, as rows of trimmed text. */
export interface Sheet {
  /** The file, and in a workbook the sheet, as messages name them. */
  place: string;
  header: Header | undefined;
  isHidden?: boolean;
  forEachRow(visit: RowVisitor): void;
}

export function holdsScores({ header }: Pick<Sheet, 'header'>): boolean {
  return header !== undefined && header.shape !== 'start sheet';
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

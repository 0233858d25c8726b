import { statSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { blank, instead, type Notice, notice } from '../../advice.js';
import { batches } from '../../report.js';
import { escapeForCsv, escapeForWorkbook } from './cell-text.js';
import { type ExportedTournament, rowsOf } from './export-rows.js';
import { BYTE_ORDER_MARK, byEnding, writeOutput } from './output-file.js';
import { fitsSpreadsheetLimit, MAX_SPREADSHEET_MB } from './sheet.js';
import { heldRows, workbookOf } from './write-workbook.js';

/** Writes a .csv or .xlsx file. A failure leaves an earlier file as it was. */
export async function writeTournament(path: string, tournament: ExportedTournament): Promise<Notice[]> {
  const isWorkbook = byEnding(path, { '.csv': 'text', '.xlsx': 'workbook' }) === 'workbook';
  const zip = isWorkbook ? await workbook(tournament) : undefined;
  const notices = writeOutput(path, zip ? [zip] : csvText(tournament));
  const bytes = zip ? (await import('./workbook-parts.js')).unzippedSize(zip) : statSync(path).size;
  if (fitsSpreadsheetLimit(bytes)) return notices;
  const backUp = instead('keep a copy', ['backup', blank('FILE')]);
  return [...notices, notice(`${path} is over the ${MAX_SPREADSHEET_MB} MB that import reads.`, backUp)];
}

function* csvText(tournament: ExportedTournament): Generator<string> {
  yield BYTE_ORDER_MARK;
  for (const batch of batches(rowsOf(tournament, escapeForCsv))) yield stringify(batch);
}

function workbook(tournament: ExportedTournament): Promise<Buffer> {
  const rows = heldRows(rowsOf(tournament, escapeForWorkbook), '.xlsx');
  const widths = (rows[0] ?? []).map((heading) =>
    heading === 'Name' || heading === 'Course' ? 26 : typeof heading === 'number' ? 6 : 11,
  );
  return workbookOf(
    rows.map((values, at) => ({ values, bold: at === 0 })),
    { sheet: 'Scores', widths, stickyRowsCount: 1, stickyColumnsCount: 1 },
  );
}

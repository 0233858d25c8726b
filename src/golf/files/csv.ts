import { CsvError, parse } from 'csv-parse/sync';
import type { TextFile } from '../../files/text-file.js';
import { Refusal } from '../../refusal.js';
import { count } from '../../words.js';
import { findHeader, HEADER_ROWS } from './header.js';
import { checkSpreadsheetSize, holdsScores, type RowVisitor, type Sheet } from './sheet.js';

export const SEPARATORS = [',', ';', '\t'];
export const UNCLOSED_QUOTE = 'A quotation mark is never closed. Close it, or remove it.';

/** A row is held whole, so a file that is all one row could fill the memory. */
const MAX_ROW_LENGTH = 1_000_000;
/** Room for a title and a header even when Excel pads each row to its 16,384 columns. */
const SAMPLE_LENGTH = 250_000;

class StrayQuotes extends Error {}

/** Lines as rows, empty ones too, so that they count as a spreadsheet counts them. */
export function splitRows(lines: string, separator: string): { rows: string[][]; endsInQuotes: boolean } {
  const rows: string[][] = [];
  const add = (cells: string[]): null => {
    if (cells.some((cell) => holdsRows(cell, separator, cells.length))) throw new StrayQuotes();
    rows.push(cells.map(trimmed));
    return null;
  };
  try {
    // The parser is needed only for quotes, and builds an Error for each row longer or shorter than the first.
    if (lines.includes('"')) {
      const relaxed = { relax_column_count: true, relax_quotes: true, ltrim: true };
      parse(`${lines}\n`, { ...relaxed, delimiter: separator, record_delimiter: '\n', on_record: add });
    } else {
      for (const line of lines.split('\n')) add(line.split(separator));
    }
    return { rows, endsInQuotes: false };
  } catch (error) {
    if (error instanceof CsvError || error instanceof StrayQuotes) return { rows, endsInQuotes: true };
    throw error;
  }
}

/** The parser leaves the quotes on a cell that has spaces after them. */
function trimmed(cell: string): string {
  return (cell.startsWith('"') ? cell.replace(/^"(.*)" +$/s, '$1') : cell).trim();
}

/** A text file as a sheet, split by whichever separator reveals its header. */
export function csvSheet(text: TextFile, onProgress?: (share: number) => void): Sheet {
  const { path, size } = text.file;
  const sample = firstLines(text);
  const candidates = SEPARATORS.map((separator) => ({
    separator,
    header: findHeader(splitRows(sample, separator).rows),
  }));
  const best = candidates.find(holdsScores) ?? candidates.find(({ header }) => header);
  return {
    place: path,
    header: best?.header,
    forEachRow(visit) {
      checkSpreadsheetSize(path, size);
      forEachCsvRow(path, text.chunks(onProgress), best?.separator ?? ',', visit);
    },
  };
}

function firstLines(text: TextFile): string {
  let sample = '';
  for (const chunk of text.chunks()) {
    sample += chunk;
    if (sample.length > SAMPLE_LENGTH || sample.split('\n').length > HEADER_ROWS) break;
  }
  return sample.split('\n', HEADER_ROWS).join('\n');
}

function forEachCsvRow(path: string, chunks: Iterable<string>, separator: string, visit: RowVisitor): void {
  let visited = 0;
  let rest = '';
  const refuse = (row: number, problem: string): never => {
    throw new Refusal(`${path}, row ${row}: ${problem}`);
  };
  /** Visits the rows up to `end`, unless that is inside quotes and the next chunks may close them. */
  const visitUpTo = (end: number, mayGoOn: boolean): void => {
    const { rows, endsInQuotes } = splitRows(rest.slice(0, end), separator);
    if (endsInQuotes && mayGoOn) return;
    for (const cells of rows) visit(cells, ++visited);
    if (endsInQuotes) refuse(visited + 1, UNCLOSED_QUOTE);
    rest = rest.slice(end + 1);
  };
  for (const chunk of chunks) {
    rest += chunk;
    const end = rest.lastIndexOf('\n');
    if (end >= 0) visitUpTo(end, rest.length <= MAX_ROW_LENGTH);
    if (rest.length > MAX_ROW_LENGTH) {
      refuse(visited + 1, `The row is over the limit of ${count(MAX_ROW_LENGTH, 'character')}. Shorten it.`);
    }
  }
  visitUpTo(rest.length, false);
}

/** Two stray quotation marks make one cell of the rows between them, whose scores would then be lost. */
function holdsRows(cell: string, separator: string, width: number): boolean {
  if (!cell.includes('\n')) return false;
  const parts = cell.split('\n').flatMap((line) => line.split(separator));
  return parts.length >= width - 1 && parts.filter((part) => /^ *\d\d? *$/.test(part)).length > 2;
}

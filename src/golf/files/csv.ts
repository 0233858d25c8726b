import { CsvError, parse } from 'csv-parse/sync';
import type { TextFile } from '../../files/text-file.js';
import { Refusal } from '../../refusal.js';
import { count } from '../../words.js';
import { checkSpreadsheetSize, HEADER_ROWS, type RowVisitor, type Sheet } from './sheet.js';
import { type Explain, filledIn, findHeader, SIGNS } from './tables/header.js';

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
      for (const line of lines.split('\n')) rows.push(splitLine(line, separator));
    }
    return { rows, endsInQuotes: false };
  } catch (error) {
    if (error instanceof CsvError || error instanceof StrayQuotes) return { rows, endsInQuotes: true };
    throw error;
  }
}

/** Twice as fast as `split` and `trim`, on cells that are mostly one digit. */
function splitLine(line: string, separator: string): string[] {
  const code = separator.charCodeAt(0);
  const cells: string[] = [];
  for (let start = 0, at = 0; at <= line.length; at++) {
    if (at < line.length && line.charCodeAt(at) !== code) continue;
    const isOneSign = at - start === 1 && line.charCodeAt(start) > 32 && line.charCodeAt(start) < 127;
    cells.push(isOneSign ? line.charAt(start) : line.slice(start, at).trim());
    start = at + 1;
  }
  return cells;
}

/** The parser leaves the quotes on a cell that has spaces after them. */
function trimmed(cell: string): string {
  return (cell.startsWith('"') ? cell.replace(/^"(.*)" +$/s, '$1') : cell).trim();
}

/** A text file as a sheet, split by whichever separator best reveals a header. */
export function csvSheet(text: TextFile, explain: Explain, onProgress?: (share: number) => void): Sheet {
  const { path, size } = text.file;
  const sample = firstLines(text);
  const candidates = [...SEPARATORS, '|'].map((separator) => {
    const top = splitRows(sample, separator).rows;
    const { sign, cells } = findHeader(top, explain);
    // With the wrong separator every line is one cell, which proves nothing.
    const splits = top.filter((row) => row.length > 1).length > top.filter(filledIn).length / 2;
    // A comma may be a decimal's, where most lines have a separator that nothing else explains.
    const hasOther =
      top.filter((row) => row.some((cell) => /[;\t]/.test(cell))).length > top.filter(filledIn).length / 2;
    const isFaint = SIGNS.indexOf(sign) >= SIGNS.indexOf('words');
    return {
      separator,
      top,
      doubt: SIGNS.indexOf(sign) + (isFaint && (!splits || hasOther) ? 2 : 0),
      width: filledIn(cells),
    };
  });
  const [best] = candidates.sort((a, b) => a.doubt - b.doubt || b.width - a.width);
  let passes = 0;
  return {
    place: path,
    top: best?.top ?? [],
    forEachRow(visit) {
      checkSpreadsheetSize(path, size);
      // How many passes there will be is not known, so each covers half of what is left.
      const left = 2 ** -passes++;
      const chunks = text.chunks((share) => onProgress?.(1 - left + (share * left) / 2));
      forEachCsvRow(path, chunks, best?.separator ?? ',', visit);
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

import { CsvError, parse } from 'csv-parse/sync';
import type { TextFile } from '../../files/text-file.js';
import { Refusal } from '../../refusal.js';
import { findHeading } from './header.js';
import { checkSpreadsheetSize, HEADER_ROWS, type Sheet } from './sheet.js';

const SEPARATORS = [',', ';', '\t'];

/** Visits each row of separated text, empty ones too, so that rows count as a spreadsheet counts them. */
export function forEachCsvRow(
  text: string | Buffer,
  separator: string,
  visit: (cells: string[], row: number, bytes: number) => void,
): void {
  parse(text, {
    delimiter: separator,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    on_record: (cells: string[], { records, bytes }) => {
      visit(
        cells.map((cell) => cell.trim()),
        records,
        bytes,
      );
      return null;
    },
  });
}

/** A text file as a sheet, split by whichever separator reveals its header. */
export function csvSheet(text: TextFile, onProgress?: (share: number) => void): Sheet {
  const { path, size } = text.file;
  const [start = ''] = text.chunks();
  const candidates = SEPARATORS.map((separator) => ({
    separator,
    heading: findHeading(firstRows(start, separator)),
  }));
  const { separator = ',', heading } =
    candidates.find(({ heading }) => heading && heading.shape !== 'start sheet') ??
    candidates.find(({ heading }) => heading) ??
    {};

  return {
    place: path,
    heading,
    forEachRow(visit) {
      checkSpreadsheetSize(path, size);
      const whole = Buffer.concat(Array.from(text.chunks(), (chunk) => Buffer.from(chunk)));
      let lastRow = 0;
      try {
        forEachCsvRow(whole, separator, (cells, row, bytes) => {
          lastRow = row;
          visit(cells, row);
          if (row % 1024 === 0) onProgress?.(bytes / whole.length);
        });
      } catch (error) {
        if (!(error instanceof CsvError)) throw error;
        throw new Refusal(
          `${path}, row ${lastRow + 1}: A quotation mark is never closed. Close it, or remove it.`,
        );
      }
    },
  };
}

function firstRows(start: string, separator: string): string[][] {
  const rows: string[][] = [];
  try {
    forEachCsvRow(start.split('\n', HEADER_ROWS).join('\n'), separator, (cells) => rows.push(cells));
  } catch (error) {
    // The sample may end inside quotes. Reading the whole file reports a real fault.
    if (!(error instanceof CsvError)) throw error;
  }
  return rows;
}

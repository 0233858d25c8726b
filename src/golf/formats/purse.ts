import { CsvError } from 'csv-parse/sync';
import { readLines } from '../../files/text-file.js';
import { MalformedFile, Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { forEachCsvRow } from './csv.js';

const MAX_PURSE_MB = 10;
const PLACE = /^(place|pos|position)$/i;
const AMOUNT = /^(amount|prize)$/i;

/** An amount of money in cents, however its thousands and decimals are marked. */
export function parseAmount(text: string): number {
  const written = text
    .normalize('NFKC')
    .replace(/^(\p{Sc}|[A-Z]{3})|(\p{Sc}|[A-Z]{3})$/gu, '')
    .trim();
  // Money has at most two decimals, so a mark before exactly three digits groups thousands.
  const parts = /^(\d+|[1-9]\d{0,2}([,.'’ ])\d{3}(?:\2\d{3})*)(?:([.,])(\d\d?))?$/.exec(written);
  const [, whole = '', grouping, point, decimals = ''] = parts ?? [];
  const cents = Number(whole.replace(/\D/g, '') + decimals.padEnd(2, '0'));
  if (!parts || (point && point === grouping) || cents > 1e14) {
    throw new Refusal(`${quote(text)} is not an amount. Write a number such as 1250 or 62.50.`);
  }
  if (/^\d+\.\d{3}$/.test(written)) {
    throw new Refusal(`${quote(text)} could be thousands or decimals. Write it as 1250 or 1.25.`);
  }
  return cents;
}

/** The cents for first place, second place and so on. */
export function readPurse(path: string): number[] {
  const lines = readLines(path, MAX_PURSE_MB);
  let line = 1;
  try {
    const table = tableIn(lines);
    const cents: number[] = [];
    for (const [at, text] of lines.entries()) {
      line = at + 1;
      if (text.trim() === '' || (table && at <= table.at)) continue;
      if (!table) {
        cents.push(parseAmount(text.trim().replace(/^"(.*)"$/, '$1')));
        continue;
      }
      const cells = cellsOf(text, table.separator);
      const [place = '', amount = ''] = [cells[table.place], cells[table.amount]];
      if (/^total/i.test(place) || place + amount === '') continue;
      if (cells.slice(table.width).some(Boolean)) {
        throw new Refusal(
          'The row has more cells than the header. Put quotes round an amount that has a comma.',
        );
      }
      const number = Number(/^(\d{1,6})(?:st|nd|rd|th|[.,]0*)?$/i.exec(place.normalize('NFKC'))?.[1]);
      if (!(number >= 1) || cents[number - 1] !== undefined) {
        throw new Refusal(
          `${quote(place)} is not a new place. Number the places 1, 2, 3, with a row for each.`,
        );
      }
      cents[number - 1] = parseAmount(amount);
    }
    const missing = [...cents, undefined].indexOf(undefined);
    if (missing < cents.length || missing === 0) {
      throw new Refusal(
        `There is no amount for place ${missing + 1}. Give one amount a line, first place first.`,
      );
    }
    return cents;
  } catch (error) {
    throw error instanceof Refusal ? new MalformedFile(path, line, error.message) : error;
  }
}

interface PurseTable {
  at: number;
  separator: string;
  place: number;
  amount: number;
  width: number;
}

function tableIn(lines: readonly string[]): PurseTable | undefined {
  const at = lines.findIndex(
    (line) => /\b(place|pos|position)\b/i.test(line) && /\b(amount|prize)\b/i.test(line),
  );
  const header = lines[at] ?? '';
  const separator = /[\t;]/.exec(header)?.[0] ?? ',';
  const cells = cellsOf(header, separator);
  const [place = -1, amount = -1] = [PLACE, AMOUNT].map((name) => cells.findIndex((cell) => name.test(cell)));
  return place < 0 || amount < 0 ? undefined : { at, separator, place, amount, width: cells.length };
}

function cellsOf(line: string, separator: string): string[] {
  let cells: string[] = [];
  try {
    forEachCsvRow(line, separator, (row) => {
      cells = row;
    });
  } catch (error) {
    throw error instanceof CsvError
      ? new Refusal('A quotation mark is never closed. Close it, or remove it.')
      : error;
  }
  return cells;
}

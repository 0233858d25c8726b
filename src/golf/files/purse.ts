import { readLines } from '../../files/text-file.js';
import { MalformedFile, Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { parseAmount } from '../scoring/amount.js';
import { numberOf } from '../scoring/values.js';
import { isEmpty } from './cell-text.js';
import { SEPARATORS, splitRows, UNCLOSED_QUOTE } from './csv.js';
import { HEADER_ROWS } from './sheet.js';

const MAX_PURSE_MB = 1;
const MAX_PLACE = 1_000_000;
const PLACE = /^(place|pos\.?|position)$/i;
const AMOUNT = /^(amount|prize|prize money)( ?\((\p{Sc}|[a-z]{3})\))?$/iu;

interface PurseTable {
  /** The header's line, counted from 0. */
  at: number;
  separator: string;
  place: number;
  amount: number;
  width: number;
}

/** The cents for first place, second place and so on. */
export function readPurse(path: string): number[] {
  const lines = readLines(path, MAX_PURSE_MB).map((line) => line.normalize('NFKC'));
  const table = tableIn(lines);
  const cents: number[] = [];
  let line = 1;
  try {
    if (!table) refuseHeadlessTable(lines);
    for (const [at, text] of lines.entries()) {
      if (!/[\p{L}\p{N}]/u.test(text) || (table && at <= table.at)) continue;
      line = at + 1;
      if (table) readTableRow(text, table, cents);
      else readListLine(text, cents);
    }
    const missing = [...cents, undefined].indexOf(undefined);
    if (missing < cents.length || missing === 0) {
      throw new Refusal(
        `There is no amount for place ${missing + 1}. Give one for each place, from the first.`,
      );
    }
    return cents;
  } catch (error) {
    throw error instanceof Refusal ? new MalformedFile(path, line, error.message) : error;
  }
}

function tableIn(lines: readonly string[]): PurseTable | undefined {
  for (const [at, line] of lines.slice(0, HEADER_ROWS).entries()) {
    for (const separator of SEPARATORS) {
      const cells = splitRows(line, separator).rows[0] ?? [];
      const place = cells.findIndex((cell) => PLACE.test(cell));
      const amount = cells.findIndex((cell) => AMOUNT.test(cell));
      if (place >= 0 && amount >= 0) return { at, separator, place, amount, width: cells.length };
    }
  }
  return undefined;
}

/** `1,500` then `2,300` would otherwise pay more for second place than for first. */
function refuseHeadlessTable(lines: readonly string[]): void {
  const [first = '', second = ''] = lines.filter((line) => /\d/.test(line));
  if (/^\s*1[,;\s]+\S/.test(first) && /^\s*2[,;\s]+\S/.test(second)) {
    throw new Refusal('The lines seem to begin with their places. Add the header place,amount above them.');
  }
}

function readListLine(text: string, cents: number[]): void {
  // A spreadsheet's one column may come with empty ones beside it, and in quotes.
  const cell = text.replace(/^[\s;]+|(?<![\s,;])[\s,;]+$/g, '').replace(/^"(.*)"$/, '$1');
  if (cents.length > 0 || !AMOUNT.test(cell)) cents.push(parseAmount(cell));
}

function readTableRow(text: string, table: PurseTable, cents: number[]): void {
  const [cells] = splitRows(text, table.separator).rows;
  if (!cells) throw new Refusal(UNCLOSED_QUOTE);
  const [place = '', amount = ''] = [cells[table.place], cells[table.amount]];
  if (/^total/i.test(place) || (isEmpty(place) && !/\d/.test(amount))) return;
  if (cells.slice(table.width).some(Boolean)) {
    throw new Refusal('The row has more cells than the header. Put quotes round an amount that has a comma.');
  }
  const number = numberOf(place.replace(/(st|nd|rd|th)$/i, ''));
  if (!Number.isInteger(number) || number < 1 || number > MAX_PLACE || cents[number - 1] !== undefined) {
    throw new Refusal(`${quote(place)} is not a new place. Number the places 1, 2, 3, with a row for each.`);
  }
  cents[number - 1] = parseAmount(amount);
}

import { createHash } from 'node:crypto';
import { notice, retry } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { list, quote } from '../../words.js';
import { nameKey } from '../scoring/names.js';
import type { HeaderAnswers, ReadOptions, ScoreFile } from './score-file.js';
import type { Cells, Sheet } from './sheet.js';
import { readSpreadsheet } from './spreadsheet.js';
import { Explanations, IGNORE } from './tables/explanations.js';
import { findHeader } from './tables/header.js';
import { holeNamed, meaningOf } from './tables/headings.js';
import { headingKey } from './tables/name-headings.js';

// An answer, `HEADING=MEANING`, is kept with the header that it was given for, and serves the next such file.

/** In place of an answer, it sets aside those that are remembered. */
const NONE = 'none';

export const givenAnswers = ({ column = [] }: ReadOptions): string[] =>
  column.filter((text) => text !== NONE);

/** A sheet's header, as some answers show it. */
interface Headed {
  sheet: Sheet;
  cells: Cells;
  /** Of its own row, by which it is quickly looked for, and of the headings, which may be on two rows. */
  key: string;
}

function digestOf(cells: Cells): string {
  const headings = cells.slice(0, cells.findLastIndex(Boolean) + 1).map(nameKey);
  return createHash('sha256').update(JSON.stringify(headings)).digest('base64url');
}

function headed(sheet: Sheet, answers: readonly string[]): Headed | undefined {
  const { row, cells } = findHeader(sheet.top, new Explanations(answers).applyTo);
  return row > 0
    ? { sheet, cells, key: `${digestOf(sheet.top[row - 1] ?? [])} ${digestOf(cells)}` }
    : undefined;
}

/** The columns that an answer speaks of, whatever it says of them. */
export function columnsOf(answer: string, cells: Cells, width: number): number[] {
  return [...new Explanations([answer.replace(/[^=]+$/, IGNORE)]).meaningsIn(cells, width).keys()];
}

const columnsUnder = ({ sheet, cells }: Headed, answer: string): number[] =>
  columnsOf(answer, cells, Math.max(...sheet.top.map((row) => row.length)));

function senseOf(answer: string): string {
  const meaning = answer.slice(answer.lastIndexOf('=') + 1).trim();
  return String(meaningOf(meaning) ?? holeNamed(meaning) ?? headingKey(meaning));
}

/** Whether a new answer speaks of an old one's column, or gives its meaning to another. */
function replaces(header: Headed, answer: string, old: string): boolean {
  const columns = columnsUnder(header, answer);
  const isRival = columns.length > 0 && senseOf(answer) === senseOf(old) && senseOf(old) !== IGNORE;
  return isRival || columnsUnder(header, old).some((column) => columns.includes(column));
}

export function sheetsAskedFor(all: readonly Sheet[], { sheet: names = [] }: ReadOptions): Sheet[] {
  return all.filter(({ name = '', isHidden }) =>
    names.length > 0 ? names.map(nameKey).includes(nameKey(name)) : !isHidden,
  );
}

/** The remembered answers that serve these sheets. */
export function recall(all: readonly Sheet[], options: ReadOptions): string[] {
  const { remembered = [], column = [] } = options;
  if (remembered.length === 0 || column.includes(NONE)) return [];
  const given = givenAnswers(options);
  const known = sheetsAskedFor(all, options).map((sheet) => {
    const rows = new Set(sheet.top.map(digestOf));
    for (const { header: key, answers } of remembered) {
      if (!rows.has(key.split(' ')[0] ?? '')) continue;
      const header = headed(sheet, answers);
      if (header?.key === key)
        return {
          header,
          answers: answers.filter((old) => !given.some((answer) => replaces(header, answer, old))),
        };
    }
    return { header: headed(sheet, given) ?? { sheet, cells: [], key: '' }, answers: [] };
  });
  // An answer holds for the whole file, so one that would fall on a tab that it was not given for is asked again.
  return [...new Set(known.flatMap(({ answers }) => answers))].filter((answer) =>
    known.every(
      ({ header, answers }) => answers.includes(answer) || columnsUnder(header, answer).length === 0,
    ),
  );
}

function answersToKeep(sheets: readonly Sheet[], answers: readonly string[]): HeaderAnswers[] {
  return sheets.flatMap((sheet) => {
    const header = headed(sheet, answers);
    return header
      ? { header: header.key, answers: answers.filter((each) => columnsUnder(header, each).length > 0) }
      : [];
  });
}

/** Reads a spreadsheet with the answers that are given, and with those remembered for its headers. */
export function readWithAnswers(path: string, sheets: readonly Sheet[], options: ReadOptions): ScoreFile {
  const recalled = recall(sheets, options);
  const column = [...recalled, ...givenAnswers(options)];
  const note = notice(
    `${path}: Read with the answers remembered for this header: ${list(recalled.map(quote), 20)}.`,
    retry(`use ${NONE} of them`, { column: NONE }),
  );
  try {
    const read = readSpreadsheet(path, sheets, new Explanations(column), { ...options, column });
    return {
      ...read,
      notices: recalled.length > 0 ? [note, ...read.notices] : read.notices,
      answers: options.column?.length ? answersToKeep(sheetsAskedFor(sheets, options), column) : [],
    };
  } catch (error) {
    if (!(error instanceof Refusal) || recalled.length === 0) throw error;
    throw new Refusal(`${error.message}\n${note.text}`, { advice: [...error.advice, ...note.advice] });
  }
}

import { extname } from 'node:path';
import { instead } from '../../advice.js';
import type { InputFile } from '../../files/input-file.js';
import { TextFile } from '../../files/text-file.js';
import { Refusal } from '../../refusal.js';
import { givenAnswers, readWithAnswers, recall } from './answers.js';
import { parseCourseFile } from './course-file.js';
import { csvSheet } from './csv.js';
import { cutToNine } from './nines.js';
import type { FileRound, ReadOptions, ScoreFile } from './score-file.js';
import { blankFile, blankRound } from './score-file.js';
import { checkSpreadsheetSize, type Sheet } from './sheet.js';
import { Explanations } from './tables/explanations.js';
import { findHeader } from './tables/header.js';

/** Reads a course file or a spreadsheet into plain data. */
export async function readScoreFile(file: InputFile, options: ReadOptions = {}): Promise<ScoreFile> {
  const content = await contentOf(file, options);
  return content instanceof TextFile
    ? readCourseFile(content, options)
    : readWithAnswers(file.path, content, options);
}

/** A spreadsheet's sheets, or a course file's text. */
export async function contentOf(file: InputFile, options: ReadOptions): Promise<readonly Sheet[] | TextFile> {
  const { path } = file;
  const explanations = new Explanations(givenAnswers(options));
  if (isDatabase(file)) {
    throw new Refusal(`${path} is a database, such as a backup, and not a file of scores.`, {
      advice: [instead("put it in this database's place", ['restore', path])],
    });
  }
  refuseOtherKinds(file);
  if (isZip(file)) {
    const { workbookSheets } = await import('./workbook.js');
    return workbookSheets(file);
  }

  const isNamedSpreadsheet = ['.csv', '.tsv', '.xlsx'].includes(extname(path).toLowerCase());
  if (isNamedSpreadsheet) checkSpreadsheetSize(path, file.size);
  const text = new TextFile(file);
  const sheet = csvSheet(text, explanations.applyTo, options.onProgress);
  if (
    isNamedSpreadsheet ||
    options.as === 'members' ||
    options.column?.length ||
    options.sheet?.length ||
    hasHeader(sheet) ||
    recall([sheet], options).length > 0
  ) {
    return [sheet];
  }
  return text;
}

function readCourseFile(text: TextFile, options: ReadOptions): ScoreFile {
  const { path } = text.file;
  const { course, pars, cards } = parseCourseFile(text, options.onProgress);
  const round = { ...blankRound(path), course, holes: pars.length, pars, cards };
  const read = { ...blankFile(), rounds: [round] };
  if (options.nine) cutToNine(read.notices, round, options.nine);
  if (options.as === 'courses') return { ...read, rounds: [], courses: [round] };
  return options.casual ? { ...read, rounds: cards.names.map((_, row) => casualCard(round, row)) } : read;
}

/** Tells a sheet from a course file, whose first line may have a comma too, but whose pars and entries follow. */
function hasHeader({ top }: Sheet): boolean {
  const { sign, cells, row } = findHeader(top, (same) => same);
  const isLikeCourseFile = top.some((line) => line.some((text) => /^([3-6] +){5}|\S:\d+:\S/.test(text)));
  return sign === 'holes' || (cells.length > 1 && top[row]?.length === cells.length && !isLikeCourseFile);
}

function casualCard(round: FileRound, row: number): FileRound {
  return { ...round, casual: { place: round.place }, cards: round.cards.copy(() => ({}), [row]) };
}

const SAVE = 'Open it in a spreadsheet, and save it as .xlsx or .csv';

/** What a file is by its first bytes, whatever its name says. */
const OTHER_KINDS: [start: RegExp, problem: string][] = [
  [/^\xd0\xcf.\xe0/, 'is an old .xls file, or has a password. Save it as .xlsx or .csv, with none.'],
  [/^PK.*mimetypeapplication\/vnd\.oasis/s, 'is an .ods file. Save it as .xlsx or .csv.'],
  [/^PK.*Index\/Document\.iwa/s, 'is a .numbers file. Export it as .xlsx or .csv.'],
  [/^%PDF-/, 'is a PDF. Ask the program that made it for .xlsx or .csv.'],
  [/^(<.*)?<(!doctype html|html|table|body)[\s>]/is, `is HTML, a web page. ${SAVE}.`],
  [/^<\?xml/, `is XML. ${SAVE}.`],
  [/^(\{\s*["}]|\[\s*[[{"\]])/, 'is JSON. Ask the program that made it for .xlsx or .csv.'],
];

export const isDatabase = (file: InputFile): boolean =>
  file.head().toString('latin1', 0, 16) === 'SQLite format 3\0';

const isZip = (file: InputFile): boolean => file.head().toString('hex', 0, 4) === '504b0304';

function refuseOtherKinds(file: InputFile): void {
  const start = file
    .head()
    .toString('latin1', 0, 1000)
    .replace(/\0/g, '')
    .replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*/, '');
  const problem = OTHER_KINDS.find(([pattern]) => pattern.test(start))?.[1];
  if (problem) throw new Refusal(`${file.path} ${problem}`);
}

import { extname } from 'node:path';
import type { InputFile } from '../../files/input-file.js';
import { TextFile } from '../../files/text-file.js';
import { Refusal } from '../../refusal.js';
import { parseCourseFile } from './course-file.js';
import { csvSheet } from './csv.js';
import { cutToNine } from './nines.js';
import type { ReadOptions, ScoreFile } from './score-file.js';
import { checkSpreadsheetSize, holdsScores } from './sheet.js';
import { readSpreadsheet } from './spreadsheet.js';

const ZIP = '504b0304';
/** The start of an .xls file, and of any workbook that has a password. */
const OLD_EXCEL = 'd0cf11e0';

/** Reads a course file or a spreadsheet into plain data. */
export async function readScoreFile(file: InputFile, options: ReadOptions = {}): Promise<ScoreFile> {
  const { path } = file;
  const magic = file.head().toString('hex', 0, 4);
  if (magic === OLD_EXCEL) {
    throw new Refusal(`${path} is an old .xls file, or has a password. Save it as .xlsx or .csv, with none.`);
  }
  if (magic === ZIP) {
    const { workbookSheets } = await import('./workbook.js');
    return readSpreadsheet(path, workbookSheets(file), options);
  }

  const isNamedSpreadsheet = ['.csv', '.tsv', '.xlsx'].includes(extname(path).toLowerCase());
  if (isNamedSpreadsheet) checkSpreadsheetSize(path, file.size);
  const text = new TextFile(file);
  const sheet = csvSheet(text, options.onProgress);
  if (isNamedSpreadsheet || holdsScores(sheet)) return readSpreadsheet(path, [sheet], options);

  const { course, pars, cards } = parseCourseFile(text, options.onProgress);
  const round = { place: path, course, holes: pars.length, pars, strokeIndexes: [], tees: [], cards };
  const read = { rounds: [round], entries: new Map(), notices: [] };
  if (options.nine) cutToNine(read, round, options.nine);
  return read;
}

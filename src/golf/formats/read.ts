import { extname } from 'node:path';
import type { InputFile } from '../../files/input-file.js';
import { TextFile } from '../../files/text-file.js';
import { Refusal } from '../../refusal.js';
import { parseCourseFile } from './course-file.js';
import { csvSheet } from './csv.js';
import { Faults } from './row.js';
import type { ReadOptions, ScoreFile } from './score-file.js';
import { inherit, ScoreSheetReader } from './score-sheet.js';
import { checkSpreadsheetSize, type Sheet } from './sheet.js';

const ZIP = '504b0304';
/** The start of an .xls file, and of any workbook that has a password. */
const OLD_EXCEL = 'd0cf11e0';

/** Reads a course file or a spreadsheet into plain data. */
export async function readScoreFile(file: InputFile, options: ReadOptions = {}): Promise<ScoreFile> {
  const { path } = file;
  const magic = file.head().toString('hex', 0, 4);
  if (magic === OLD_EXCEL) {
    throw new Refusal(
      `${path} is in Excel's old format, or has a password. Save it as .xlsx or .csv, with none.`,
    );
  }
  if (magic === ZIP) {
    const { workbookSheets } = await import('./workbook.js');
    return readSheets(path, await workbookSheets(file), options);
  }

  const isNamedSpreadsheet = ['.csv', '.tsv', '.xlsx'].includes(extname(path).toLowerCase());
  if (isNamedSpreadsheet) checkSpreadsheetSize(path, file.size);
  const text = new TextFile(file);
  const sheet = csvSheet(text, options.onProgress);
  if (isNamedSpreadsheet || holdsScores(sheet)) return readSheets(path, [sheet], options);

  const { course, pars, cards } = parseCourseFile(text, options.onProgress);
  const round = { place: path, course, holes: pars.length, pars, strokeIndexes: [], cards };
  return { rounds: [round], entries: new Map(), notes: [] };
}

function holdsScores({ heading }: Sheet): boolean {
  return heading !== undefined && heading.shape !== 'start sheet';
}

function readSheets(path: string, sheets: Sheet[], options: ReadOptions): ScoreFile {
  const file: ScoreFile = { rounds: [], entries: new Map(), notes: [] };
  const faults = new Faults();
  // A list of names beside sheets of scores is a summary or a directory, and not a round.
  const hasScores = sheets.some(holdsScores);
  const rounds = sheets.flatMap((sheet) => {
    if (sheet.heading && holdsScores(sheet) === hasScores) {
      return new ScoreSheetReader(sheet, sheet.heading, file, faults, options).read();
    }
    file.notes.push(`${sheet.place}: Skipped, since it has no header of names and holes.`);
    return [];
  });
  faults.refuseAny();
  if (rounds.length === 0) {
    throw new Refusal(
      `${path} has no header row. Add one with Name and the holes 1, 2, 3 and so on, ` +
        'or with Name, Hole, Par and Strokes.',
    );
  }

  // A sheet with pars but no players is the course's card for the other sheets.
  const played = rounds.filter((round) => round.number !== undefined || round.cards.names.length > 0);
  const card = rounds.find((round) => !played.includes(round));
  if (card) for (const round of played) inherit(round, card);
  return { ...file, rounds: played.length > 0 ? played : rounds.slice(0, 1) };
}

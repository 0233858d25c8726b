import { extname } from 'node:path';
import type { InputFile } from '../../files/input-file.js';
import { TextFile } from '../../files/text-file.js';
import { parseCourseFile } from './course-file.js';
import { csvSheet } from './csv.js';
import { isZip, refuseOtherKinds } from './file-kind.js';
import { cutToNine } from './nines.js';
import type { FileRound, ReadOptions, ScoreFile } from './score-file.js';
import { checkSpreadsheetSize, type Sheet } from './sheet.js';
import { readSpreadsheet } from './spreadsheet.js';
import { Explanations } from './tables/explanations.js';
import { findHeader } from './tables/header.js';

/** Reads a course file or a spreadsheet into plain data. */
export async function readScoreFile(file: InputFile, options: ReadOptions = {}): Promise<ScoreFile> {
  const { path } = file;
  const explanations = new Explanations(options.column);
  refuseOtherKinds(file);
  if (isZip(file)) {
    const { workbookSheets } = await import('./workbook.js');
    return readSpreadsheet(path, workbookSheets(file), explanations, options);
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
    hasHeader(sheet)
  ) {
    return readSpreadsheet(path, [sheet], explanations, options);
  }

  const { course, pars, cards } = parseCourseFile(text, options.onProgress);
  const round = { place: path, course, holes: pars.length, pars, strokeIndexes: [], tees: [], cards };
  const read = { rounds: [round], courses: [], entries: new Map(), notices: [], tables: [] };
  if (options.nine) cutToNine(read, round, options.nine);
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

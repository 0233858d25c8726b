import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fstatSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { Refusal } from '../../refusal.js';
import { count } from '../../words.js';
import { upTo } from '../scoring/arithmetic.js';
import { type Result, shotsOf, strokesOf } from '../scoring/result.js';
import type { EntryDetails, Round } from '../scoring/tournament.js';
import { escapeForCsv, escapeForWorkbook } from './cell-text.js';
import { fitsSpreadsheetLimit, MAX_SPREADSHEET_MB } from './sheet.js';

export interface ExportedCard extends EntryDetails {
  name: string;
  results: readonly (Result | null)[];
}

export interface ExportedTournament {
  rounds: readonly Round[];
  /** Those who have a row in the round, in alphabetical order. */
  cardsIn(round: Round): Iterable<ExportedCard>;
}

type Value = string | number | null;

/** A workbook is built in memory, and one much longer is more than `import` reads. */
const MAX_WORKBOOK_ROWS = 120_000;
const ENTRY_HEADINGS = ['Status', 'Handicap', 'Index', 'Division', 'Team', 'Amateur'];
const ROUND_HEADINGS = ['Course', 'Date', 'Rating', 'Slope', 'Closed'];

/** A wide sheet. What belongs to a round stands once, on its Par row, so that it is edited in one place. */
function* rowsOf(tournament: ExportedTournament, asText: (text: string) => string): Generator<Value[]> {
  const holes = upTo(Math.max(...tournament.rounds.map((round) => round.pars.length)));
  const byHole = (values: readonly Value[]): Value[] => holes.map((hole) => values[hole - 1] ?? null);
  const noEntry = ENTRY_HEADINGS.map(() => null);
  const noRound = ROUND_HEADINGS.map(() => null);
  yield ['Name', 'Round', ...holes, ...ENTRY_HEADINGS, ...ROUND_HEADINGS];
  for (const round of tournament.rounds) {
    const { number, course, date, rating, slope, closed, pars, strokeIndexes } = round;
    const facts = [asText(course), date, rating, slope, closed ? 'yes' : 'no'];
    yield ['Par', number, ...byHole(pars), ...noEntry, ...facts];
    if (strokeIndexes) yield ['SI', number, ...byHole(strokeIndexes), ...noEntry, ...noRound];
    for (const card of tournament.cardsIn(round)) {
      yield [
        asText(card.name),
        number,
        ...byHole(card.results.map((result) => shotsOf(result) ?? strokesOf(result) ?? result)),
        card.statusRound === number ? card.status : null,
        card.handicap,
        card.index,
        card.division && asText(card.division),
        card.team && asText(card.team),
        card.amateur ? 'yes' : null,
        ...noRound,
      ];
    }
  }
}

/** Writes a .csv or .xlsx file, and returns any warnings. A failure leaves an earlier file as it was. */
export async function writeTournament(path: string, tournament: ExportedTournament): Promise<string[]> {
  const write = { '.csv': writeCsv, '.xlsx': writeWorkbook }[extname(path).toLowerCase()];
  if (!write) {
    throw new Refusal(`Cannot tell what kind of file ${path} should be. End its name with .csv or .xlsx.`);
  }
  const draft = join(dirname(path), `${randomUUID()}.part`);
  let bytes: number;
  try {
    const file = openSync(draft, 'wx');
    bytes = await write(file, tournament).finally(() => closeSync(file));
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    const fix = 'Check that its folder exists, is writable and has space, and that the file is not open.';
    throw new Refusal(`Cannot write ${path} (${error.message.split(',')[0]}). ${fix}`);
  }
  if (fitsSpreadsheetLimit(bytes)) return [];
  return [`${path} is over the ${MAX_SPREADSHEET_MB} MB that import reads. To keep a copy, use golf backup.`];
}

/** Returns the bytes that count towards the limit of `import`, as `writeWorkbook` does. */
async function writeCsv(file: number, tournament: ExportedTournament): Promise<number> {
  // Without the byte order mark, Excel reads the file as Windows-1252.
  writeFileSync(file, '\ufeff');
  let batch: Value[][] = [];
  for (const row of rowsOf(tournament, escapeForCsv)) {
    if (batch.push(row) < 1000) continue;
    writeFileSync(file, stringify(batch));
    batch = [];
  }
  writeFileSync(file, stringify(batch));
  return fstatSync(file).size;
}

async function writeWorkbook(file: number, tournament: ExportedTournament): Promise<number> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const rows: Value[][] = [];
  for (const row of rowsOf(tournament, escapeForWorkbook)) {
    if (rows.push(row) <= MAX_WORKBOOK_ROWS) continue;
    throw new Refusal(`The limit for .xlsx is ${count(MAX_WORKBOOK_ROWS, 'row')}. Export to .csv instead.`);
  }
  const [headings = [], ...body] = rows;
  const data = [headings.map((value) => ({ value: value ?? '', fontWeight: 'bold' as const })), ...body];
  const columns = headings.map((heading) => ({
    width: heading === 'Name' || heading === 'Course' ? 26 : typeof heading === 'number' ? 6 : 11,
  }));
  const options = { sheet: 'Scores', columns, stickyRowsCount: 1, stickyColumnsCount: 1 };
  const zip = await writeExcelFile(data, options).toBuffer();
  writeFileSync(file, zip);
  return (await import('./workbook-parts.js')).unzippedSize(zip);
}

import { randomUUID } from 'node:crypto';
import { closeSync, openSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { Refusal } from '../../refusal.js';
import { count } from '../../words.js';
import { upTo } from '../scoring/arithmetic.js';
import { type Result, shotsOf, strokesOf } from '../scoring/result.js';
import type { EntryDetails, Round } from '../scoring/tournament.js';
import { escapeText, kindOfRow } from './labels.js';
import { MAX_SPREADSHEET_MB } from './sheet.js';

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

const MAX_EXCEL_ROWS = 1_048_576;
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
    yield [
      'Par',
      number,
      ...byHole(pars),
      ...noEntry,
      asText(course),
      date,
      rating,
      slope,
      closed ? 'yes' : 'no',
    ];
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
  if (!write)
    throw new Refusal(`Cannot tell what kind of file ${path} should be. End its name with .csv or .xlsx.`);
  const draft = `${path}.${randomUUID()}.part`;
  try {
    const file = openSync(draft, 'wx');
    await write(file, tournament).finally(() => closeSync(file));
    renameSync(draft, path);
    const fits = statSync(path).size <= MAX_SPREADSHEET_MB * 2 ** 20;
    return fits
      ? []
      : [`${path} is over the ${MAX_SPREADSHEET_MB} MB that import reads. To keep a copy, use golf backup.`];
  } catch (error) {
    rmSync(draft, { force: true });
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    const cause = error.message.split(',')[0];
    throw new Refusal(
      `Cannot write ${path} (${cause}). Check that its folder exists, is writable and has space.`,
    );
  }
}

async function writeCsv(file: number, tournament: ExportedTournament): Promise<void> {
  // Without the byte order mark, Excel reads the file as Windows-1252.
  writeFileSync(file, '\ufeff');
  let batch: Value[][] = [];
  for (const row of rowsOf(tournament, escapeText)) {
    if (batch.push(row) < 1000) continue;
    writeFileSync(file, stringify(batch));
    batch = [];
  }
  writeFileSync(file, stringify(batch));
}

async function writeWorkbook(file: number, tournament: ExportedTournament): Promise<void> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  // A text cell is never run as a formula, so only what `import` would misread is escaped.
  const asText = (text: string): string =>
    /^('|-+$)/.test(text) || kindOfRow(text) ? escapeText(text) : text;
  const rows: Value[][] = [];
  for (const row of rowsOf(tournament, asText)) {
    if (rows.push(row) <= MAX_EXCEL_ROWS) continue;
    throw new Refusal(`A sheet holds at most ${count(MAX_EXCEL_ROWS, 'row')}. Export to .csv instead.`);
  }
  const [headings = [], ...body] = rows;
  const data = [headings.map((value) => ({ value: value ?? '', fontWeight: 'bold' as const })), ...body];
  const columns = headings.map((heading) => ({
    width: heading === 'Name' || heading === 'Course' ? 26 : typeof heading === 'number' ? 6 : 11,
  }));
  const options = { sheet: 'Scores', columns, stickyRowsCount: 1, stickyColumnsCount: 1 };
  writeFileSync(file, await writeExcelFile(data, options).toBuffer());
}

import { statSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { blank, instead, type Notice, notice } from '../../advice.js';
import { batches } from '../../report.js';
import { upTo } from '../scoring/arithmetic.js';
import { type Result, shotsOf, strokesOf } from '../scoring/result.js';
import type { EntryDetails, Round } from '../scoring/tournament.js';
import { escapeForCsv, escapeForWorkbook } from './cell-text.js';
import { BYTE_ORDER_MARK, byEnding, writeOutput } from './output-file.js';
import { fitsSpreadsheetLimit, MAX_SPREADSHEET_MB } from './sheet.js';
import { heldRows, workbookOf } from './write-workbook.js';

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

/** Writes a .csv or .xlsx file. A failure leaves an earlier file as it was. */
export async function writeTournament(path: string, tournament: ExportedTournament): Promise<Notice[]> {
  const isWorkbook = byEnding(path, { '.csv': 'text', '.xlsx': 'workbook' }) === 'workbook';
  const zip = isWorkbook ? await workbook(tournament) : undefined;
  const notices = writeOutput(path, zip ? [zip] : csvText(tournament));
  const bytes = zip ? (await import('./workbook-parts.js')).unzippedSize(zip) : statSync(path).size;
  if (fitsSpreadsheetLimit(bytes)) return notices;
  const backUp = instead('keep a copy', ['backup', blank('FILE')]);
  return [...notices, notice(`${path} is over the ${MAX_SPREADSHEET_MB} MB that import reads.`, backUp)];
}

function* csvText(tournament: ExportedTournament): Generator<string> {
  yield BYTE_ORDER_MARK;
  for (const batch of batches(rowsOf(tournament, escapeForCsv))) yield stringify(batch);
}

function workbook(tournament: ExportedTournament): Promise<Buffer> {
  const rows = heldRows(rowsOf(tournament, escapeForWorkbook), '.xlsx');
  const widths = (rows[0] ?? []).map((heading) =>
    heading === 'Name' || heading === 'Course' ? 26 : typeof heading === 'number' ? 6 : 11,
  );
  return workbookOf(
    rows.map((values, at) => ({ values, bold: at === 0 })),
    { sheet: 'Scores', widths, stickyRowsCount: 1, stickyColumnsCount: 1 },
  );
}

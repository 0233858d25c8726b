import { notice } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { list, quote } from '../../words.js';
import { withoutAccents } from '../scoring/names.js';
import { type Columns, columnsOf } from './columns.js';
import { Faults } from './faults.js';
import type { Header } from './header.js';
import { cutToNine } from './nines.js';
import type { FileRound, ReadOptions, ScoreFile } from './score-file.js';
import { ScoreSheetReader } from './score-sheet.js';
import { holdsScores, type Sheet } from './sheet.js';
import { inherit } from './sheet-rounds.js';

/** Reads the sheets of a workbook, or the one of a CSV file. */
export function readSpreadsheet(path: string, sheets: readonly Sheet[], options: ReadOptions): ScoreFile {
  const file: ScoreFile = { rounds: [], entries: new Map(), notices: [] };
  const faults = new Faults();
  // A list of names beside sheets of scores is a summary or a directory, and not a round.
  const hasScores = sheets.some((sheet) => !sheet.isHidden && holdsScores(sheet));
  for (const sheet of sheets) {
    const { place, header } = sheet;
    if (sheet.isHidden) {
      file.notices.push(notice(`${place}: Skipped, since it is hidden.`));
    } else if (header && holdsScores(sheet) === hasScores) {
      const columns = columnsToRead(place, header, options);
      new ScoreSheetReader({ place, header, columns, faults }, file).read(sheet);
    } else {
      file.notices.push(notice(`${place}: Skipped, since it has no header of names and holes.`));
    }
  }
  faults.refuseAny();
  if (file.rounds.length === 0) {
    const where = sheets.some((sheet) => sheet.isHidden) ? ' on a sheet that is not hidden' : '';
    throw new Refusal(
      `${path} has no header row${where}. Add one with Name and the holes 1, 2, 3 and so on, ` +
        'or with Name, Hole, Par and Strokes.',
    );
  }
  file.notices.push(...lookalikes(path, file.rounds).map((text) => notice(text)));
  const rounds = roundsPlayed(file.rounds);
  for (const round of rounds) {
    const nine = options.nine ?? round.nine;
    if (nine) cutToNine(file, round, nine);
  }
  return { ...file, rounds };
}

function columnsToRead(place: string, header: Header, options: ReadOptions): Columns {
  try {
    const columns = columnsOf(header);
    if (options.date) delete columns.at.date;
    if (options.course) delete columns.at.course;
    return columns;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${place}, row ${header.row}: ${error.message}`) : error;
  }
}

/** A sheet with pars but no players is no round: it is the course's card for the other sheets. */
function roundsPlayed(rounds: readonly FileRound[]): FileRound[] {
  const played = rounds.filter((round) => round.number !== undefined || round.cards.names.length > 0);
  const cards = rounds.filter((round) => !played.includes(round) && round.pars.length > 0);
  if (played.length === 0) return (cards.length > 0 ? cards : rounds).slice(0, 1);
  const [card] = cards;
  // Where cards differ, nothing says which round was played from which.
  if (card && cards.every(({ pars }) => pars.join() === card.pars.join())) {
    for (const round of played) inherit(round, card);
  }
  return played;
}

/** An accent left off, or an apostrophe curled by the spreadsheet, splits one player's scores in two. */
function lookalikes(path: string, rounds: readonly FileRound[]): string[] {
  const accented = rounds.flatMap(({ cards }) => cards.keys.filter((key) => key !== withoutAccents(key)));
  const spellings = new Map(accented.map((key) => [withoutAccents(key), new Map<string, string>()]));
  for (const { cards } of rounds) {
    for (const [at, key] of cards.keys.entries()) {
      spellings.get(withoutAccents(key))?.set(key, cards.names[at] ?? '');
    }
  }
  return [...spellings.values()]
    .filter((names) => names.size > 1)
    .slice(0, 10)
    .map((names) => `${path}: ${list([...names.values()].map(quote))} count as different players.`);
}

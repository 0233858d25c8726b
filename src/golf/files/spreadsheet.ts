import { type Notice, notice } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { list, quote } from '../../words.js';
import { looseKey, withoutAccents } from '../scoring/names.js';
import { Faults } from './faults.js';
import { memberIn, unreadHandicaps } from './records/members.js';
import { type ChosenBlock, forEachRecord } from './records/records.js';
import type { Reading } from './records/row.js';
import { Grouping } from './rounds/grouping.js';
import { finishRounds } from './rounds/rounds.js';
import { shareSetups } from './rounds/setups.js';
import { SPLITTERS, type Survey, surveyOf } from './rounds/survey.js';
import type { FileRound, GivenMember, ReadOptions, ScoreFile, TableReading } from './score-file.js';
import { blankFile, blankRound } from './score-file.js';
import type { Sheet } from './sheet.js';
import { chooseTables, type Skipped } from './tables/choose.js';
import { type Explanations, explaining } from './tables/explanations.js';

/** Reads the sheets of a workbook, or the one of a CSV file: cells to tables, to records, to rounds. */
export function readSpreadsheet(
  path: string,
  all: readonly Sheet[],
  explanations: Explanations,
  options: ReadOptions,
): ScoreFile {
  const { sheets, skipped } = chooseTables(path, all, explanations, options);
  if (options.as === 'members') return readMembers(path, sheets, skipped);
  const survey = surveyOf(sheets, options);
  const faults = new Faults();
  const grouping = new Grouping(survey);
  const readings = forEachRecord(sheets, faults, grouping.add);
  shareSetups(grouping, faults);
  faults.refuseAny();

  const { rounds, courses, notices } = finishRounds(grouping);
  // A header alone opens a round, to be scored later.
  if (rounds.length + courses.length === 0 && readings[0]) rounds.push(...emptyRound(readings[0]));
  if (!rounds.some(({ casual }) => casual))
    notices.push(...readings.flatMap((reading) => ignoreIdleColumns(reading, survey, rounds.length)));
  const notes = [...readings.flatMap(({ notes }) => notes.all()), ...lookalikes(path, rounds)];
  return {
    rounds,
    courses,
    entries: grouping.entries,
    contests: readings.flatMap(({ contests }) => contests.all()),
    ignored: readings.map(({ notes }) => notes.unread()),
    notices: [...skipped.map((each) => each.notice), ...notes.map((text) => notice(text)), ...notices],
    tables: [...readings.map(({ notes }) => notes.reading()), ...skipped.map(notRead)],
  };
}

function readMembers(path: string, sheets: ChosenBlock[][], skipped: Skipped[]): ScoreFile {
  const faults = new Faults();
  const members: GivenMember[] = [];
  const readings = forEachRecord(sheets, faults, (record) => {
    if (record.row.table.layout === 'members') members.push(...memberIn(record));
  });
  faults.refuseAny();
  if (members.length === 0)
    throw new Refusal(`${path} lists no members. It needs a Name column, with a row for each.`);
  const notes = readings.flatMap((reading) => reading.notes.all()).map((text) => notice(text));
  return {
    ...blankFile(),
    members,
    ignored: readings.map((reading) => reading.notes.unread()),
    notices: [...skipped.map((each) => each.notice), ...notes, ...readings.flatMap(unreadHandicaps)],
    tables: [...readings.map((reading) => reading.notes.reading()), ...skipped.map(notRead)],
  };
}

function emptyRound({ table: { sheet, layout, scores, options, names } }: Reading): FileRound[] {
  const round = blankRound(sheet.place);
  if (options.casual || (names.length === 0 && options.player)) return [];
  return [layout === 'wide' ? { ...round, holes: scores.length } : { ...round, namesOnly: true }];
}

/** Warns where a column that splits nothing may yet be of several events, whose cards are now ranked together. */
function ignoreIdleColumns({ table }: Reading, { splitters }: Survey, rounds: number): Notice[] {
  const { at, columns, sheet } = table;
  return SPLITTERS.flatMap((meaning) => {
    const column = columns[at[meaning] ?? -1];
    if (!column || (splitters.has(meaning) && !(meaning === 'week' && 'round' in at))) return [];
    delete at[meaning];
    if (meaning === 'year' || splitters.has(meaning) || rounds > 1 || new Set(column.sample).size < 2)
      return [];
    const text = `${sheet.place}: Nobody is under two values of ${quote(column.heading)}, so all its rows are one round.`;
    return notice(text, { ...explaining(column, meaning), to: `make a ${meaning} of each value` });
  });
}

function notRead({ sheet, row }: Skipped): TableReading {
  const nothing = { layout: null, columns: [], skippedRows: [], skippedRowCount: 0 };
  return { place: sheet.place, sheet: sheet.name ?? null, headerRow: row ?? null, ...nothing };
}

/** An accent left off splits one player's scores in two. */
function lookalikes(path: string, rounds: readonly FileRound[]): string[] {
  const accented = rounds.flatMap(({ cards }) => cards.keys.filter((key) => key !== withoutAccents(key)));
  const spellings = new Map(accented.map((key) => [withoutAccents(key), new Map<string, string>()]));
  for (const { cards } of rounds) {
    for (const [at, key] of cards.keys.entries()) {
      spellings.get(withoutAccents(key))?.set(key, cards.names[at] ?? '');
    }
  }
  return [...spellings.values()]
    .filter((names) => new Set([...names.keys()].map(looseKey)).size > 1)
    .slice(0, 10)
    .map((names) => `${path}: ${list([...names.values()].map(quote))} count as different players.`);
}

import { csvRows, map, type Report } from '../../terminal/report.js';
import { columns, streamTable, table } from '../../terminal/table.js';
import { list } from '../../words.js';
import { FORMATS } from '../scoring/format.js';
import type { CourseLine, TournamentLine } from '../store/query/catalogue.js';
import type { Roster } from '../store/query/roster.js';
import type { SqlResult } from '../store/query/sql.js';
import { decimal, headingLines, toParCell } from './notation.js';

export const playersReport: Report<Roster> = {
  *text(roster, paint) {
    yield* headingLines(paint, roster);
    const rows = map(roster.players, ({ name, strokes, toPar }) => [name, strokes ?? '-', toParCell(toPar)]);
    yield* streamTable(columns('<Player', 'Strokes', 'To par'), rows, paint);
  },
  csv: ({ players }) => csvRows(players, ['name', 'strokes', 'toPar']),
};

export const tournamentsReport: Report<{ tournaments: TournamentLine[] }> = {
  text: ({ tournaments }, paint) =>
    table(
      columns('<Tournament', '<Course', '<Date', 'Rounds', 'Players', '<Format'),
      tournaments.map(({ name, course, date, rounds, players, format }) => [
        name,
        course,
        date,
        rounds,
        players,
        FORMATS[format].title,
      ]),
      paint,
    ),
  csv: ({ tournaments }) => csvRows(tournaments, ['name', 'course', 'date', 'rounds', 'players', 'format']),
};

export const coursesReport: Report<{ courses: CourseLine[] }> = {
  text: ({ courses }, paint) =>
    table(
      columns('<Course', 'Tournaments', 'Average', 'Record', '<Held by'),
      courses.map(({ name, tournaments, avgStrokes, record }) => [
        name,
        tournaments,
        decimal(avgStrokes),
        record?.strokes ?? 'n/a',
        list(record?.players ?? [], 2),
      ]),
      paint,
    ),
  csv: ({ courses }) =>
    csvRows(
      courses.map(({ record, ...course }) => ({
        ...course,
        record: record?.strokes ?? null,
        heldBy: record?.players.join('; ') ?? null,
      })),
      ['name', 'tournaments', 'avgStrokes', 'record', 'heldBy'],
    ),
};

export const sqlReport: Report<SqlResult> = {
  text: (result, paint) =>
    streamTable(
      result.columns.map((heading, at) => ({ heading, left: result.isText[at] ?? true })),
      result.rows,
      paint,
    ),
  *csv(result) {
    yield result.columns;
    yield* result.rows;
  },
  json: (result) =>
    map(result.rows, (row) => Object.fromEntries(result.columns.map((name, at) => [name, row[at]]))),
};

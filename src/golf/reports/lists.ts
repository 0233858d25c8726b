import { csvRows, map, type Report } from '../../terminal/report.js';
import { type Cell, columns, streamTable, table } from '../../terminal/table.js';
import type { CourseLine, TournamentLine } from '../operations/read/catalogue.js';
import type { Roster } from '../operations/read/roster.js';
import type { SqlResult } from '../operations/read/sql.js';
import { FORMATS } from '../scoring/format.js';
import { fits, fittedTable } from './layout.js';
import { decimal, headingLines, toParCell } from './notation.js';

export const playersReport: Report<Roster> = {
  *text(roster, paint) {
    yield* headingLines(paint, roster);
    const rows = map(roster.players, ({ name, holes, strokes, toPar }) => [
      name,
      holes,
      strokes ?? '-',
      toParCell(toPar),
    ]);
    yield* streamTable(columns('<Player', 'Holes', 'Strokes', 'To par'), rows, paint);
  },
  csv: ({ players }) => csvRows(players, ['name', 'strokes', 'toPar', 'holes']),
};

export const tournamentsReport: Report<{ tournaments: TournamentLine[] }> = {
  text({ tournaments }, paint) {
    const headings = columns('<Tournament', '<Course', '<Date', 'Rounds', 'Players', '<Format');
    const rows = tournaments.map(({ name, course, date, rounds, players, format }) => {
      return [name, course, date, rounds, players, FORMATS[format].title];
    });
    if (fits(headings, rows)) return table(headings, rows, paint);
    const withoutFormat = rows.map((row) => row.slice(0, -1));
    return fittedTable(headings.slice(0, -1), withoutFormat, paint);
  },
  csv: ({ tournaments }) => csvRows(tournaments, ['name', 'course', 'date', 'rounds', 'players', 'format']),
};

const HOLDERS_NAMED = 5;

/** The record's holders go one below another. */
function courseRows({ name, tournaments, avgStrokes, record }: CourseLine): Cell[][] {
  const holders = record?.players ?? [];
  const unnamed = holders.length - HOLDERS_NAMED;
  const [first = null, ...others] = [
    ...holders.slice(0, HOLDERS_NAMED),
    ...(unnamed > 0 ? [`and ${unnamed} more`] : []),
  ];
  return [
    [name, tournaments, decimal(avgStrokes), record?.strokes ?? 'n/a', first],
    ...others.map((holder) => [null, null, null, null, holder]),
  ];
}

export const coursesReport: Report<{ courses: CourseLine[] }> = {
  text({ courses }, paint) {
    const headings = columns('<Course', 'Tournaments', 'Average', 'Record', '<Held by');
    return fittedTable(headings, courses.flatMap(courseRows), paint);
  },
  csv({ courses }) {
    const rows = courses.map(({ record, ...course }) => ({
      ...course,
      record: record?.strokes ?? null,
      heldBy: record?.players.join('; ') ?? null,
    }));
    return csvRows(rows, ['name', 'tournaments', 'avgStrokes', 'record', 'heldBy']);
  },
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

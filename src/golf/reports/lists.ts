import { type Cell, map, type Report, records, type Table, table, type Value } from '../../report.js';
import type { CourseLine, TournamentLine } from '../operations/read/catalogue.js';
import type { Roster } from '../operations/read/roster.js';
import type { SqlResult } from '../operations/repository.js';
import { FORMATS } from '../scoring/contests/format.js';
import { decimalCell, figureCell, PLAYER, titleOf, toParCell } from './notation.js';

export function playersReport(roster: Roster): Report {
  const players = table(roster.players, [
    PLAYER,
    { heading: 'Holes', value: ({ holes }) => holes },
    { heading: 'Strokes', value: ({ strokes }) => figureCell(strokes) },
    { heading: 'To par', value: ({ toPar }) => toParCell(toPar) },
  ]);
  return {
    ...titleOf(roster),
    sections: [[players]],
    records: records(roster.players, ['name', 'strokes', 'toPar', 'holes']),
  };
}

export function tournamentsTable(tournaments: readonly TournamentLine[]): Table<TournamentLine> {
  return table(tournaments, [
    { heading: 'Tournament', kind: 'name', value: ({ name }) => name, link: ({ name }) => name },
    { key: 'course', heading: 'Course', kind: 'text', value: ({ course }) => course },
    { key: 'date', heading: 'Date', kind: 'text', value: ({ date }) => date },
    { heading: 'Rounds', spare: 'phone', value: ({ rounds }) => rounds },
    { heading: 'Players', value: ({ players }) => players },
    { heading: 'Format', kind: 'text', spare: 'terminal', value: ({ format }) => FORMATS[format].title },
  ]);
}

export function tournamentsReport({ tournaments }: { tournaments: TournamentLine[] }): Report {
  return {
    sections: [[tournamentsTable(tournaments)]],
    records: records(tournaments, ['name', 'course', 'date', 'rounds', 'players', 'format']),
  };
}

const HOLDERS_NAMED = 5;

/** The record's holders go one below another. */
function courseRows(course: CourseLine): { course: CourseLine | null; holder: Cell }[] {
  const holders = course.record?.players ?? [];
  const unnamed = holders.length - HOLDERS_NAMED;
  const [first = null, ...others] = [
    ...holders.slice(0, HOLDERS_NAMED),
    ...(unnamed > 0 ? [`and ${unnamed} more`] : []),
  ];
  return [{ course, holder: first }, ...others.map((holder) => ({ course: null, holder }))];
}

export function coursesReport({ courses }: { courses: CourseLine[] }): Report {
  const list = table(courses.flatMap(courseRows), [
    { heading: 'Course', kind: 'name', value: ({ course }) => course?.name ?? null },
    { heading: 'Tournaments', value: ({ course }) => course?.tournaments ?? null },
    { heading: 'Average', value: ({ course }) => course && decimalCell(course.avgStrokes) },
    { heading: 'Record', value: ({ course }) => course && (course.record?.strokes ?? 'n/a') },
    { heading: 'Held by', kind: 'text', value: ({ holder }) => holder },
  ]);
  const flat = courses.map(({ record, ...course }) => ({
    ...course,
    record: record?.strokes ?? null,
    heldBy: record?.players.join('; ') ?? null,
  }));
  return {
    sections: [[list]],
    records: records(flat, ['name', 'tournaments', 'avgStrokes', 'record', 'heldBy']),
  };
}

export function sqlReport({ columns, isText, rows }: SqlResult): Report {
  const result = table(
    rows,
    columns.map((heading, at) => ({
      heading,
      ...((isText[at] ?? true) && { kind: 'text' as const }),
      value: (row) => row[at] ?? null,
    })),
  );
  function* asStored(): Generator<Value[]> {
    yield columns;
    yield* rows;
  }
  return {
    sections: [[result]],
    records: asStored(),
    json: map(rows, (row) => Object.fromEntries(columns.map((name, at) => [name, row[at]]))),
  };
}

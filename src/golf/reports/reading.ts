import { heading, line, type Report, table } from '../../report.js';
import { count } from '../../words.js';
import type { ColumnReading, TableReading } from '../files/score-file.js';

const isHole = (column: ColumnReading | undefined): boolean => /^Hole \d/.test(column?.meaning ?? '');

/** Holes that follow each other are one line. */
function withHolesJoined(columns: readonly ColumnReading[]): ColumnReading[] {
  const number = (at: number): number =>
    isHole(columns[at]) ? Number(columns[at]?.meaning?.slice(5)) : Number.NaN;
  return columns.flatMap((first, at) => {
    if (number(at) === number(at - 1) + 1) return [];
    let end = at;
    while (number(end + 1) === number(end) + 1) end++;
    const last = columns[end];
    if (!last || end === at) return first;
    const [letter, heading] = [`${first.letter}–${last.letter}`, `${first.heading} to ${last.heading}`];
    return { ...first, letter, heading, meaning: `Holes ${number(at)} to ${number(end)}` };
  });
}

/** How a table's columns and skipped rows were read. */
export function readingSections(reading: TableReading): Report['sections'] {
  const { place, layout, headerRow, columns, skippedRows, skippedRowCount } = reading;
  if (layout === null) return [[heading(`${place}${headerRow ? `, row ${headerRow}` : ''}: skipped`)]];
  const more = skippedRowCount - skippedRows.length;
  return [
    [
      heading(`${place}: ${layout}, ${headerRow ? `header in row ${headerRow}` : 'no header'}`),
      table(withHolesJoined(columns), [
        { heading: 'Column', kind: 'text', value: ({ letter }) => letter },
        { heading: 'Heading', kind: 'name', value: (column) => column.heading },
        { heading: 'Read as', kind: 'text', value: ({ meaning }) => meaning ?? 'ignored' },
        { heading: 'First cells', kind: 'text', value: ({ examples }) => examples.join(', ') },
      ]),
    ],
    [
      skippedRows.length > 0 &&
        table(skippedRows, [
          { heading: 'Skipped row', kind: 'text', value: ({ row }) => row },
          { heading: 'Text', kind: 'name', value: ({ text }) => text },
          { heading: 'Why', kind: 'text', value: ({ why }) => why },
        ]),
      more > 0 && line(`and ${count(more, 'more row')}`),
    ],
  ];
}

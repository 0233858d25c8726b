import { isErrorValue } from '../cell-text.js';
import type { Faults } from '../faults.js';
import type { Block } from '../tables/blocks.js';
import type { Table } from '../tables/table.js';
import { LAYOUTS } from './layouts.js';
import { Reading, Row, type RowReader, type SheetRecord } from './row.js';
import { kindOf, nameIn } from './row-kind.js';
import { rowsOfPlayers } from './seat-rows.js';
import { Summaries } from './summaries.js';

/** A block, with its table if it is to be read. */
export interface ChosenBlock extends Block {
  table: Table | undefined;
}

const PROBLEMS = {
  misplaced: 'The row has scores, but stands above the header. Move the header to the top.',
  tooLong: 'The row has more cells than the header. Put quotes round any cell that holds the separator.',
  noName: "The row has scores but no name. Add the player's name.",
};

/** Visits the records of each sheet's blocks as its rows stream by. Returns how each table was read. */
export function forEachRecord(
  sheets: readonly (readonly ChosenBlock[])[],
  faults: Faults,
  visit: (record: SheetRecord) => void,
): Reading[] {
  const readers = new Map<Table, { reading: Reading; reader: RowReader }>();
  for (const blocks of sheets) {
    const tables = new Set(blocks.flatMap(({ table }) => table ?? []));
    for (const table of tables) {
      readers.set(table, {
        reading: new Reading(table, faults),
        reader: LAYOUTS[table.layout].reader(table),
      });
    }
    let at = 0;
    const summaries = new Summaries();
    [...tables][0]?.sheet.forEachRow((cells, number) => {
      while (number >= (blocks[at + 1]?.start ?? Number.POSITIVE_INFINITY)) at++;
      const block = blocks[at];
      const own = block?.table && readers.get(block.table);
      if (!own || !cells.some(Boolean)) return;
      for (const row of rowsOfPlayers(new Row(own.reading, block, number, cells)))
        for (const record of recordsIn(row, own.reader, summaries)) visit(record);
    });
  }
  return Array.from(readers.values(), ({ reading }) => reading);
}

function recordsIn(row: Row, reader: RowReader, summaries: Summaries): SheetRecord[] {
  const { names } = row.table;
  const { notes } = row.reading;
  const name = nameIn(row);
  const kind = kindOf(row, name);
  if (summaries.take(row, kind === 'player')) return [];
  if (kind === 'player') {
    if (isShifted(row)) return row.fault(undefined, PROBLEMS.tooLong) ?? [];
    if (name === '' && names.length > 0) return row.fault(names[0], PROBLEMS.noName) ?? [];
    const broken = names.find((column) => isErrorValue(row.text(column)));
    if (broken !== undefined) return row.read(broken, () => []) ?? [];
    notes.findUnreadCells(row);
    return reader.player(row, name);
  }
  if (kind === 'pars') row.reading.contests.readSettings(row);
  if (kind === 'misplaced') row.fault(undefined, PROBLEMS.misplaced);
  else if (kind === 'title') notes.passOver(row, 'above the header');
  else if (kind !== 'nothing')
    return reader.labelled?.(row, kind) ?? notes.skip(row, name, 'not a player') ?? [];
  return [];
}

/** In text, a separator in a cell pushes the rest along. Words after a gap or a figure are only a note. */
function isShifted({ table: { columns, header, sheet }, cells }: Row): boolean {
  const width = Math.max(columns.length, header.cells.length);
  if (sheet.name !== undefined || header.row === 0 || cells.length <= width) return false;
  const [last = '', next = ''] = cells.slice(width - 1);
  const isNote = /^\p{L}.*\p{L}{2}/u.test(next) && !/^[fgrbh]+$/i.test(next) && !/\p{L}/u.test(last);
  return next !== '' && !isNote;
}

import { columnLettered } from './sheet.js';
import { type Book, Runs, textOf, type WrittenCell } from './workbook-cells.js';
import { visitXml } from './xml.js';

/** Rows with gaps where a sheet has no cells. */
export type SparseRows = (string | undefined)[][];

/** Told how far the cells reach before room is made for them, so that it can refuse. */
export type OnReach = (rows: number, columns: number) => void;

/** The cells of a sheet that have anything in them. Formatting alone can run to its last row and column. */
export function worksheetRows(xml: Uint8Array, book: Book, onReach: OnReach): SparseRows {
  const rows: SparseRows = [];
  const runs = new Runs();
  let [row, column, width] = [-1, -1, 0];
  let cell: WrittenCell = { attributes: {}, hasFormula: false };
  let isWhole = false;

  const keep = (text: string): void => {
    if (!(row >= 0 && column >= 0)) throw new Error('A cell has no address.');
    width = Math.max(width, column + 1);
    onReach(Math.max(rows.length, row + 1), width);
    const cells = rows[row] ?? [];
    cells[column] = text;
    rows[row] = cells;
  };
  visitXml(xml, {
    open(tag, attributes) {
      if (tag === 'c') {
        cell = { attributes: attributes(), hasFormula: false };
        const { r: address } = cell.attributes;
        column = address ? columnLettered(address) : column + 1;
      } else if (tag === 'row') {
        [row, column] = [Number(attributes().r ?? row + 2) - 1, -1];
      } else if (tag === 'mergeCell') fillDown(rows, attributes().ref ?? '');
      else if (tag === 'f') cell.hasFormula = true;
      else runs.open(tag);
    },
    close(tag, text) {
      if (tag === 'v') cell.value = text;
      else if (tag === 'is') cell.value = runs.take();
      else if (tag === 'c') {
        const shown = textOf(cell, book);
        if (shown !== '') keep(shown);
      } else if (tag.endsWith('sheet')) isWhole = true;
      else runs.close(tag, text);
    },
  });
  if (!isWhole) throw new Error('The sheet is cut short.');
  return rows;
}

/** A name or a team in a cell merged down several rows is stored in the first, but meant for them all. */
function fillDown(rows: SparseRows, range: string): void {
  const [top = 0, bottom = 0] = range.split(':').map((address) => Number(address.replace(/^[A-Z]+/, '')));
  const column = columnLettered(range);
  const text = rows[top - 1]?.[column];
  if (text === undefined) return;
  for (let row = top; row < Math.min(bottom, rows.length); row++) {
    const cells = rows[row] ?? [];
    if (cells[column] !== undefined) return;
    cells[column] = text;
    rows[row] = cells;
  }
}

import { sum } from '../scoring/arithmetic.js';
import { type ColumnName, columnNamed, holeNamed } from './column-names.js';

/** How far down a sheet its header is looked for. */
export const HEADER_ROWS = 100;

/** Where the names' heading may stand, from the holes' numbers: yards, pars and the like come between. */
const NEARBY_ROWS = [-1, 1, 2, 3, 4, 5, 6, -2];

export type Shape = 'wide' | 'long' | 'start sheet';
type Cells = readonly string[];

/** A header as it was found. */
export interface Header {
  shape: Shape;
  /** Counted from 1. */
  row: number;
  /** The other row of a header that has two. */
  namesRow?: number;
  cells: Cells;
}

/** The header among a sheet's first rows: one for scores if there is one, else a start sheet's. */
export function findHeader(rows: readonly Cells[]): Header | undefined {
  const headers = rows.flatMap((cells, at) => {
    const shape = shapeOf(cells);
    return shape ? [{ shape, row: at + 1, cells }] : [];
  });
  const ofScores = headers.filter(({ shape }) => shape !== 'start sheet');
  return (
    ofScores.find(({ shape, cells }) => shape === 'long' || numbersHoles(cells)) ??
    printedHeader(rows) ??
    ofScores[0] ??
    headers[0]
  );
}

/** Whether a row heads any column otherwise than the header does, as a second table's would. */
export function contradicts(cells: Cells, header: Header): boolean {
  const meaning = numbersHoles(cells) ? (cell: string) => holeNamed(cell) ?? subject(cell) : subject;
  return cells.some((cell, column) => {
    const meant = meaning(cell);
    return meant !== undefined && meant !== meaning(header.cells[column] ?? '');
  });
}

/** What a cell says of the column below it. "Hole" and "Par" may instead speak of the row beside them. */
function subject(cell: string): ColumnName | undefined {
  const name = columnNamed(cell);
  return name === 'hole' || name === 'par' ? undefined : name;
}

function shapeOf(cells: Cells): Shape | undefined {
  const names = new Set(cells.map(columnNamed));
  if (!names.has('name') && !(names.has('firstName') && names.has('lastName'))) return undefined;
  if (cells.filter((cell) => holeNamed(cell) !== undefined).length > 1) return 'wide';
  // With Par, it is meant for scores even if their column is missing. Hole alone is a shotgun start's tee.
  const hasScores = (['strokes', 'score', 'gross', 'par'] as const).some((name) => names.has(name));
  return names.has('hole') && hasScores ? 'long' : 'start sheet';
}

export function numbersHoles(cells: Cells): boolean {
  const holes = cells.flatMap((cell) => holeNamed(cell) ?? []).join();
  return /\b1,2,3,4,5,6,7,8,9\b|\b10,11,12,13,14,15,16,17,18\b/.test(holes);
}

/** A printed card numbers the holes in a row of their own, and heads the names in another or not at all. */
function printedHeader(rows: readonly Cells[]): Header | undefined {
  const at = rows.findIndex(numbersHoles);
  const holes = rows[at];
  if (!holes) return undefined;
  const header = { shape: 'wide', row: at + 1 } as const;
  for (const offset of NEARBY_ROWS) {
    const other = rows[at + offset] ?? [];
    const cells = Array.from({ length: Math.max(holes.length, other.length) }, (_, column) => {
      const [own = '', theirs = ''] = [holes[column], other[column]];
      return holeNamed(own) === undefined && !subject(own) && subject(theirs) ? theirs : own;
    });
    if (shapeOf(cells)) return { ...header, namesRow: header.row + offset, cells };
  }
  const names = unheadedNames(holes, rows.slice(at + 1));
  return names < 0 ? undefined : { ...header, cells: holes.with(names, 'Name') };
}

/** Of the columns before the holes that are headed "Hole" or nothing, the one with most letters, or -1. */
function unheadedNames(holes: Cells, below: readonly Cells[]): number {
  const firstHole = holes.findIndex((cell) => holeNamed(cell) !== undefined);
  const letters = holes.slice(0, firstHole).map((heading, column) => {
    if (heading !== '' && columnNamed(heading) !== 'hole') return 0;
    return sum(below.map((cells) => cells[column]?.replace(/\P{L}/gu, '').length ?? 0));
  });
  return letters.indexOf(letters.reduce((most, count) => Math.max(most, count), 1));
}

import { Refusal } from '../../refusal.js';
import { list, quote } from '../../words.js';
import { upTo } from '../scoring/arithmetic.js';
import { columnLetters } from './column-letters.js';
import { type ColumnName, columnNamed, holeNamed } from './column-names.js';
import { type Header, numbersHoles, type Shape } from './header.js';

/** Where each thing is in a sheet's rows, counted from 0. */
export interface Columns {
  at: Partial<Record<ColumnName, number>>;
  /** One column, or those of the first and last names. */
  name: number[];
  /** A wide sheet's holes, hole 1 first, or a long sheet's one column of strokes. */
  results: number[];
  isBackNine: boolean;
  /** The headings of the columns that are not read. */
  ignored: string[];
}

const ONLY_LONG: ColumnName[] = ['hole', 'par', 'strokeIndex', 'strokes', 'score'];
const TOTALS: ColumnName[] = ['out', 'in', 'total', 'gross', 'net', 'points'];
const UNUSED: Record<Shape, ColumnName[]> = {
  wide: ONLY_LONG,
  long: ['out', 'in', 'total', 'net', 'points'],
  'start sheet': [...ONLY_LONG, ...TOTALS],
};

const HEAD_THE_HOLES = 'Head the holes 1 to 18, or 1 to 9.';

export function columnsOf({ shape, cells }: Header): Columns {
  const at: Columns['at'] = {};
  const holes = new Map<number, number>();
  for (const [column, heading] of cells.entries()) {
    const hole = shape === 'wide' ? holeNamed(heading) : undefined;
    const name = columnNamed(heading);
    if (hole !== undefined) {
      refuseRepeat(holes.get(hole), column, heading, 'Give each round its own rows, with a Round column.');
      holes.set(hole, column);
    } else if (name && !UNUSED[shape].includes(name)) {
      if (!TOTALS.includes(name)) refuseRepeat(at[name], column, heading, 'Rename one of them.');
      at[name] ??= column;
    }
  }
  // Otherwise "Loch 1" to "Loch 18" would be a start sheet with some columns to ignore.
  if (shape === 'start sheet' && numbersHoles(cells.map((heading) => /\d+/.exec(heading)?.[0] ?? ''))) {
    throw new Refusal(`The header numbers its columns in a way that is not known. ${HEAD_THE_HOLES}`);
  }

  const isBackNine = holes.size > 0 && [...holes.keys()].every((hole) => hole > 9);
  const name = nameColumns(at, cells);
  const results =
    shape === 'wide' ? holeColumns(holes, isBackNine) : shape === 'long' ? [strokesColumn(at)] : [];
  const { firstName, lastName, strokes, score, gross, ...others } = at;
  if (shape === 'wide') others.total = at.gross ?? at.total;
  const used = new Set([...Object.values(others), ...name, ...results]);
  const ignored = cells.filter((heading, column) => heading !== '' && !used.has(column));
  return { at: others, name, results, isBackNine, ignored };
}

function refuseRepeat(earlier: number | undefined, column: number, heading: string, fix: string): void {
  if (earlier === undefined) return;
  const both = `${columnLetters(earlier)} and ${columnLetters(column)}`;
  throw new Refusal(`Columns ${both} are both for ${quote(heading)}. ${fix}`);
}

/** Beside Surname or First name alone, Name is the other half. A bare First or Last could be anything. */
function nameColumns({ name, firstName, lastName }: Columns['at'], headings: readonly string[]): number[] {
  const halves = [firstName, lastName].filter((column) => column !== undefined);
  if (name === undefined) return halves;
  const [half] = halves;
  if (half === undefined || halves.length > 1 || !/name/i.test(headings[half] ?? '')) return [name];
  return half === firstName ? [half, name] : [name, half];
}

function holeColumns(holes: ReadonlyMap<number, number>, isBackNine: boolean): number[] {
  const hasBothNines = !isBackNine && [...holes.keys()].some((hole) => hole > 9);
  const expected = upTo(hasBothNines ? 18 : 9).map((hole) => (isBackNine ? hole + 9 : hole));
  const missing = expected.filter((hole) => !holes.has(hole));
  const extra = [...holes.keys()].filter((hole) => !expected.includes(hole));
  if (extra.length > 0) throw new Refusal(`The header has a hole ${list(extra)}. ${HEAD_THE_HOLES}`);
  if (missing.length > 0) {
    throw new Refusal(`The header has no column for hole ${list(missing)}. ${HEAD_THE_HOLES}`);
  }
  return expected.flatMap((hole) => holes.get(hole) ?? []);
}

function strokesColumn({ strokes, score, gross }: Columns['at']): number {
  // Beside Gross, Strokes are the ones that the handicap gives.
  const column = gross ?? strokes ?? score;
  if (column !== undefined) return column;
  throw new Refusal('The header has Hole and Par, but no column for the scores. Head it Strokes.');
}

import { Refusal } from '../../refusal.js';
import { list, quote } from '../../words.js';
import { upTo } from '../scoring/arithmetic.js';

/** Each column's headings, in lower case and without spaces or punctuation. */
const HEADINGS = {
  name: 'name player golfer playername golfername fullname competitor',
  firstName: 'firstname forename givenname first',
  lastName: 'lastname surname familyname last',
  round: 'round rd',
  course: 'course coursename',
  date: 'date playedon',
  rating: 'rating courserating',
  slope: 'slope sloperating',
  closed: 'closed',
  status: 'status',
  handicap: 'handicap hcp hcap hdcp coursehandicap',
  index: 'index handicapindex',
  division: 'division flight',
  team: 'team',
  amateur: 'amateur',
  out: 'out',
  in: 'in',
  total: 'total tot gross',
  hole: 'hole holeno holenumber',
  par: 'par',
  strokeIndex: 'si strokeindex',
  strokes: 'strokes',
  score: 'score',
} as const;

export type ColumnName = keyof typeof HEADINGS;

const COLUMN_BY_HEADING = new Map(
  Object.entries(HEADINGS).flatMap(([column, headings]) =>
    headings.split(' ').map((heading) => [heading, column as ColumnName]),
  ),
);

const ONLY_LONG: ColumnName[] = ['hole', 'par', 'strokeIndex', 'strokes', 'score'];
const ONLY_WIDE: ColumnName[] = ['out', 'in', 'total'];

export type Shape = 'wide' | 'long' | 'start sheet';

/** A header row as it was found. */
export interface Heading {
  shape: Shape;
  /** Counted from 1. */
  row: number;
  cells: readonly string[];
}

/** Where each thing is in a sheet's rows, counted from 0. */
export interface Columns {
  at: Partial<Record<ColumnName, number>>;
  /** One column, or those of the first and last names. */
  name: number[];
  /** Hole 1 first. */
  holes: number[];
  isBackNine: boolean;
  ignored: string[];
}

function columnOf(heading: string): ColumnName | undefined {
  return COLUMN_BY_HEADING.get(
    heading
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, ''),
  );
}

function holeOf(heading: string): number | undefined {
  const number = /^(?:hole|h)?[\s_.#-]*(\d\d?)(?:[.,]0*)?(?:\s*\(.*\))?$/is.exec(
    heading.normalize('NFKC'),
  )?.[1];
  return number === undefined ? undefined : Number(number);
}

function shapeOf(cells: readonly string[]): Shape | undefined {
  const has = (...names: ColumnName[]): boolean =>
    cells.some((cell) => names.some((name) => columnOf(cell) === name));
  if (!has('name') && !(has('firstName') && has('lastName'))) return undefined;
  if (cells.filter((cell) => holeOf(cell) !== undefined).length > 1) return 'wide';
  return has('hole') && has('strokes', 'score') ? 'long' : 'start sheet';
}

/** The header among a sheet's first rows: one for scores if there is one, else a start sheet's. */
export function findHeading(rows: readonly (readonly string[])[]): Heading | undefined {
  const headings = [...rows.entries(), ...printedHeadings(rows)].flatMap(([at, cells]) => {
    const shape = shapeOf(cells);
    return shape ? [{ shape, row: at + 1, cells }] : [];
  });
  return headings.find(({ shape }) => shape !== 'start sheet') ?? headings[0];
}

/** A printed card numbers the holes under its other headings, or has "Hole" or nothing over the names. */
function printedHeadings(rows: readonly (readonly string[])[]): [at: number, cells: string[]][] {
  const at = rows.findIndex((cells) =>
    /\b1,2,3,4,5,6,7,8,9\b|\b10,11,12,13,14\b/.test(cells.map(holeOf).join()),
  );
  const cells = rows[at];
  if (!cells) return [];
  const named = cells.findIndex((cell) => holeOf(cell) !== undefined) - 1;
  const isOverNames = (cell: string, column: number): boolean =>
    column === named && /^(holes?)?$/i.test(cell);
  return [
    [at, cells.map((cell, column) => cell || (rows[at - 1]?.[column] ?? ''))],
    [at, cells.map((cell, column) => (isOverNames(cell, column) ? 'Name' : cell))],
  ];
}

export function columnsOf({ shape, cells }: Heading): Columns {
  const at: Columns['at'] = {};
  const holes = new Map<number, number>();
  const ignored: string[] = [];
  const unused = { wide: ONLY_LONG, long: ONLY_WIDE, 'start sheet': [...ONLY_LONG, ...ONLY_WIDE] }[shape];
  cells.forEach((heading, column) => {
    const hole = shape === 'wide' ? holeOf(heading) : undefined;
    const found = columnOf(heading);
    const name = found && unused.includes(found) ? undefined : found;
    const earlier = hole === undefined ? name && at[name] : holes.get(hole);
    if (earlier !== undefined && !(name && ONLY_WIDE.includes(name))) {
      throw new Refusal(
        `Columns ${columnLetters(earlier)} and ${columnLetters(column)} are both for ${quote(heading)}. ` +
          (hole === undefined ? 'Rename one of them.' : 'Give each round its own rows, with a Round column.'),
      );
    }
    if (hole !== undefined) holes.set(hole, column);
    else if (name) at[name] ??= column;
    else if (heading) ignored.push(heading);
  });

  const isBackNine = holes.size > 0 && [...holes.keys()].every((hole) => hole > 9);
  const expected = upTo(isBackNine || Math.max(...holes.keys()) <= 9 ? 9 : 18).map(
    (n) => n + (isBackNine ? 9 : 0),
  );
  const missing = expected.filter((hole) => !holes.has(hole));
  if (shape === 'wide' && (missing.length > 0 || holes.size > expected.length)) {
    const problem = missing.length
      ? `no column for hole ${list(missing)}`
      : 'a column for a hole that no round has';
    throw new Refusal(`The header has ${problem}. Head the holes 1 to 18, or 1 to 9.`);
  }

  const parts = [at.firstName ?? at.name, at.lastName ?? at.name];
  const name = at.name === undefined || parts.includes(at.name) ? parts : [at.name];
  return {
    at,
    name: [...new Set(name)].flatMap((column) => column ?? []),
    holes: expected.flatMap((hole) => holes.get(hole) ?? []),
    isBackNine,
    ignored,
  };
}

/** A, B, … Z, AA. */
export function columnLetters(column: number): string {
  return (
    (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
  );
}

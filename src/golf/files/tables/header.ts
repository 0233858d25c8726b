import { TOTAL_NAMES } from '../../scoring/cards/card.js';
import { numberOf } from '../../scoring/values.js';
import type { Cells } from '../sheet.js';
import { holeNamed, meaningOf, roundHeaded, seatHeaded } from './headings.js';
import { labelOf } from './labels.js';
import type { Meaning } from './meanings.js';

/** Where the names' heading may stand, from the holes' numbers: yards, pars and the like come between. */
export const NEARBY_ROWS = [-1, 1, 2, 3, 4, 5, 6, -2];

/** From the surest sign of a header to the least. */
export const SIGNS = ['holes', 'headings', 'names', 'words', 'none'] as const;

export interface Header {
  sign: (typeof SIGNS)[number];
  /** Counted from 1, and 0 where there is none. */
  row: number;
  /** The other row of a header that has two. */
  namesRow?: number;
  cells: Cells;
}

/** Puts the user's meanings in place of a row's headings. */
export type Explain = (cells: Cells) => Cells;

const SCORES: readonly (Meaning | undefined)[] = ['hole', 'holes', ...TOTAL_NAMES, 'adjusted', 'toPar'];

/** The header among a sheet's first rows: the first that shows the surest sign. */
export function findHeader(rows: readonly Cells[], explain: Explain): Header {
  const read = rows.map(explain);
  const first = (sign: Header['sign'], test: (cells: Cells, at: number) => boolean): Header | undefined => {
    const at = read.findIndex(test);
    return at < 0 ? undefined : { sign, row: at + 1, cells: rows[at] ?? [] };
  };
  const printed =
    first('holes', headsHoles) ??
    first(
      'holes',
      (cells) =>
        numbersHoles(cells.toReversed()) &&
        !cells.some((text) => labelOf(text) === 'strokeIndexes' && !hasNames(cells)),
    );
  const widest = Math.max(0, ...rows.map(filledIn));
  return (
    first(
      'holes',
      (cells, at) =>
        hasNames(cells) && (numbersHoles(cells) || (isLong(cells) && !numbersHoles(read[at + 1] ?? []))),
    ) ??
    (printed && withNames(printed, (row) => rows[row - 1], explain)) ??
    first('holes', (cells) => hasNames(cells) && holesIn(cells).length > 1) ??
    first(
      'headings',
      (cells) => isPlain(cells) && knownIn(cells) > 1 && (hasNames(cells) || hasScores(cells)),
    ) ??
    first('names', (cells) => hasNames(cells) && filledIn(cells) > widest / 2) ??
    first('names', hasNames) ??
    first('words', (cells, at) => filledIn(cells) > widest / 2 && isUnlike(cells, read[at + 1] ?? [])) ?? {
      sign: 'none',
      row: 0,
      cells: [],
    }
  );
}

/** A printed card numbers the holes in a row of their own, and may head the names in another. */
export function withNames(
  header: Header,
  rowAt: (row: number) => Cells | undefined,
  explain: Explain,
): Header {
  const holes = explain(header.cells);
  if (hasNames(holes)) return header;
  for (const offset of NEARBY_ROWS) {
    const other = rowAt(header.row + offset) ?? [];
    const theirs = explain(other);
    const cells = Array.from({ length: Math.max(holes.length, other.length) }, (_, column) => {
      const own = holes[column] ?? '';
      const isTheirs = holeNamed(own) === undefined && !subjectOf(own) && subjectOf(theirs[column] ?? '');
      return (isTheirs ? other : header.cells)[column] ?? '';
    });
    if (hasNames(explain(cells))) return { ...header, namesRow: header.row + offset, cells };
  }
  return header;
}

/** Whether a row heads any column otherwise than a header does, as another table's would. */
export function contradicts(cells: Cells, header: Cells): boolean {
  const countsHoles = numbersHoles(cells);
  const meaning = (text: string): unknown =>
    (countsHoles ? holeNamed(text) : undefined) ??
    subjectOf(text) ??
    (roundHeaded(text) && `R${roundHeaded(text)}`);
  return cells.some((text, column) => {
    const meant = meaning(text);
    return meant !== undefined && meant !== meaning(header[column] ?? '');
  });
}

/** What a cell says of the column below it. "Hole" and "Par" may instead speak of the row beside them. */
function subjectOf(text: string): Meaning | undefined {
  const meaning = meaningOf(text);
  return meaning === 'hole' || meaning === 'holes' || meaning === 'par' ? undefined : meaning;
}

export function hasNames(cells: Cells): boolean {
  const meanings = cells.map(meaningOf);
  return (
    meanings.includes('name') ||
    (meanings.includes('firstName') && meanings.includes('lastName')) ||
    cells.filter((text) => meaningOf(seatHeaded(text)?.heading ?? '') === 'name').length > 1
  );
}

export function numbersHoles(cells: Cells): boolean {
  return /\b1,2,3,4,5,6,7,8,9\b|\b10,11,12,13,14,15,16,17,18\b/.test(holesIn(cells).join());
}

/** Stroke indexes may run 1 to 9 too. */
export function headsHoles(cells: Cells): boolean {
  return numbersHoles(cells) && (hasNames(cells) || !cells.some((text) => isIndexLabel(text, cells)));
}

function isIndexLabel(text: string, cells: Cells): boolean {
  return (
    labelOf(text) === 'strokeIndexes' && /^s/i.test(text) && cells.indexOf(text) < cells.findIndex(holeNamed)
  );
}

export const holesIn = (cells: Cells): number[] => cells.flatMap((text) => holeNamed(text) ?? []);
export const knownIn = (cells: Cells): number =>
  cells.filter((text) => meaningOf(text) ?? roundHeaded(text)).length;
export const filledIn = (cells: Cells): number => cells.filter(Boolean).length;

const hasScores = (cells: Cells): boolean =>
  cells.some((text) => SCORES.includes(meaningOf(text)) || roundHeaded(text));

/** A title may pair labels with their values, as in `Name:,Medal,Par:,72`. */
const isPlain = (cells: Cells): boolean =>
  !cells.some((text) => !Number.isNaN(numberOf(text)) || /^\d+[/.-]\w+[/.-]\d+/.test(text));

/** With Par, it is meant for scores even if their column is missing. Hole alone is a shotgun start's tee. */
function isLong(cells: Cells): boolean {
  const meanings = cells.filter((text) => !/tot/i.test(text)).map(meaningOf);
  return (
    meanings.includes('hole') &&
    (['total', 'adjusted', 'par'] as const).some((each) => meanings.includes(each))
  );
}

/** Headings in any language are words, years or holes, or at least something else than the figures under them. */
function isUnlike(cells: Cells, below: Cells): boolean {
  const isOverFigure = (text: string, at: number): boolean =>
    /\p{L}{3}|\d\/\d/u.test(text) && !Number.isNaN(numberOf(below[at] ?? ''));
  const isYear = (text: string): boolean => /^(19|20)\d\d$/.test(text);
  return (
    isPlain(cells.filter((text) => !isYear(text))) ||
    cells.some(isOverFigure) ||
    /^1,2,3\b/.test(holesIn(cells).join())
  );
}

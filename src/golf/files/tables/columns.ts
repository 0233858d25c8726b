import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { numberOf } from '../../scoring/values.js';
import { isEmpty, isEmptyOrZero, isErrorValue } from '../cell-text.js';
import { attempt, canRead, holeCountIn, LOWEST_TOTAL } from '../cell-values.js';
import { type Cells, columnLetters } from '../sheet.js';
import { type Explanations, IGNORE } from './explanations.js';
import { headingNamed, holeNamed, roundHeaded, seatHeaded } from './headings.js';
import { BY_HOLE, type Definition, MEANINGS, type Meaning } from './meanings.js';

/** A column, with what its heading and its cells show it to hold. One with none of these is ignored. */
export interface Column {
  /** Counted from 0. */
  at: number;
  heading: string;
  /** The first rows' cells that have anything in them. */
  sample: string[];
  meaning?: Meaning;
  hole?: number;
  /** The round whose totals it holds. */
  round?: number;
  /** Which of a row's players its heading is numbered for, and that heading without the number. */
  seated?: { seat: number; heading: string };
  /** It holds for another player what that column holds, and is read as that one is. */
  twinOf?: number;
  /** Its own cells, where `sample` has those of its twins too. */
  ownSample?: string[];
  isFirm?: boolean;
  /** The user said what it holds. */
  isExplained?: boolean;
  rank?: number;
  /** Why its heading's meaning was not taken. */
  misfit?: string;
}

/** How many columns with no heading are looked at, past the last that has one. */
const SPARE_COLUMNS = 100;

/** What each heading says, before the cells are looked at. */
export function headedColumns(header: Cells, body: readonly Cells[], explanations: Explanations): Column[] {
  const width = Math.max(header.length, ...body.map((cells) => cells.length));
  const explained = explanations.meaningsIn(header, width);
  // Excel may pad every row to its last column.
  const padded = Math.min(header.length - 1, header.findLastIndex(Boolean) + SPARE_COLUMNS);
  const last = Math.max(padded, ...explained.keys());
  return Array.from({ length: last + 1 }, (_, at) => {
    const heading = header[at] ?? '';
    const sample = body.map((cells) => cells[at] ?? '').filter((text) => !isEmpty(text));
    const text = explained.get(at) ?? heading;
    const column = {
      at,
      heading,
      sample,
      hole: holeNamed(text),
      round: roundHeaded(text),
      seated: seatHeaded(text),
      ...headingNamed(text),
    };
    if (!explained.has(at)) return column;
    return { ...column, isExplained: true, isFirm: text !== IGNORE, rank: -1 };
  });
}

/** Gives the headings that mean something else beside a Hole column that meaning. Returns whether they do. */
export function readByHole(columns: readonly Column[], hasNames: boolean): boolean {
  const has = (meaning: Meaning): boolean => columns.some((column) => column.meaning === meaning);
  const counted = columns.find(({ meaning, isExplained }) => meaning === 'holes' && !isExplained);
  const isHole = (text: string): boolean => !canRead(holeCountIn, text);
  if (counted && !has('hole') && counted.sample.filter(isHole).length > counted.sample.length / 2) {
    counted.meaning = 'hole';
  }
  const strokes = columns.filter(
    ({ meaning, heading, isExplained }) => meaning === 'total' && (isExplained || !/tot/i.test(heading)),
  );
  if (!has('hole') || (hasNames && strokes.length === 0 && !has('par'))) return false;
  for (const column of strokes) column.meaning = 'strokes';
  for (const column of columns) {
    if (column.meaning === 'par' && /^par$/i.test(column.heading)) column.isFirm = true;
  }
  return true;
}

/** Takes their meaning from loosely headed columns whose cells do not fit it. */
export function dropMisfits(columns: readonly Column[], isByHole: boolean): void {
  for (const column of columns) {
    const misfit = column.isFirm ? undefined : misfitOf(column, isByHole);
    if (misfit) Object.assign(column, { meaning: undefined, round: undefined, misfit });
  }
}

function misfitOf({ meaning, round, sample }: Column, isByHole: boolean): string | undefined {
  const definition: Definition = round === undefined ? (meaning ? MEANINGS[meaning] : {}) : MEANINGS.total;
  const figure = isByHole ? Object.values(BY_HOLE).find((each) => each.meaning === meaning) : undefined;
  const parse = figure?.parse ?? definition.parse;
  if (!parse) return undefined;
  const isScore = definition.of === 'total';
  const cells = sample.filter(
    (text) => !((isScore && isErrorValue(text)) || (figure && isEmptyOrZero(text))),
  );
  const values = cells.map((text) => attempt(parse, text));
  const wrong = cells.filter((text, at) => values[at] instanceof Refusal || isErrorValue(text));
  // One slip in a column of scores is a fault to mend, and no reason to lose the rest.
  if (wrong.length > (isScore ? cells.length / 2 : 0))
    return `${quote(wrong[0] ?? '')} does not fit its heading`;
  if (isScore && meaning !== 'points') {
    const low = cells.filter((text) => numberOf(text) < LOWEST_TOTAL && numberOf(text) !== 0);
    return low.length > cells.length / 3 ? `${quote(low[0] ?? '')} is too low for a total` : undefined;
  }
  const saysNothing =
    cells.some((text) => !isEmptyOrZero(text)) && values.every((value) => value === undefined);
  return saysNothing && !isScore ? `${quote(cells[0] ?? '')} does not fit its heading` : undefined;
}

/** The best column for each meaning. The others are ignored, unless two are equally firm. */
export function chooseColumns(columns: readonly Column[]): Partial<Record<Meaning, number>> {
  const best = new Map<Meaning, Column>();
  const rankOf = ({ rank = 0, isFirm, sample }: Column): number =>
    rank + (isFirm || sample.length > 0 ? 0 : 100);
  for (const column of columns.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const better = column.meaning && best.get(column.meaning);
    if (better && column.isFirm && better.isExplained === column.isExplained) {
      refuseRepeat(
        [better, column].sort((a, b) => a.at - b.at),
        'Rename one of them.',
      );
    }
    if (better) column.meaning = undefined;
    else if (column.meaning) best.set(column.meaning, column);
  }
  return Object.fromEntries(Array.from(best, ([meaning, { at }]) => [meaning, at]));
}

export function refuseRepeat(columns: readonly Column[], fix: string): never {
  const both = columns.map(({ at }) => columnLetters(at)).join(' and ');
  throw new Refusal(`Columns ${both} are both for ${quote(columns.at(-1)?.heading ?? '')}. ${fix}`);
}

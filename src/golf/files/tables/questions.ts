import type { Advice } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { sum } from '../../scoring/arithmetic.js';
import { numberOf } from '../../scoring/values.js';
import { isEmptyOrZero } from '../cell-text.js';
import { LOWEST_EIGHTEEN } from '../cell-values.js';
import { contestHeaded } from '../contest-cells.js';
import { type Cells, columnLetters } from '../sheet.js';
import type { Column } from './columns.js';
import { asking, explaining, explainingRun, IGNORE } from './explanations.js';
import {
  areLengths,
  couldBePars,
  couldBeStrokes,
  couldBeTotals,
  figuresOf,
  headsOtherFigures,
  isMostlyIn,
} from './figures.js';
import { meaningOf } from './headings.js';
import { headingKey } from './name-headings.js';
import { hasRowPerShot, ROW_PER_SHOT } from './shots.js';
import type { Table } from './table.js';

// A reading must account for its columns: each is read, or known to be something else, or asked about here.

interface Question {
  problem: string;
  advice: Advice[];
}

type Check = (table: Table, unread: Column[]) => Question | undefined;

/** So many columns of strokes side by side are a card's holes. */
const FEWEST_HOLES = 5;

/** The refusal of a table whose reading would be a guess. */
export function questionAbout(table: Table): Refusal | undefined {
  const { layout, options, sheet, header } = table;
  if (layout === 'members' || options.as === 'courses') return undefined;
  const unread = unreadIn(table);
  for (const check of [shots, playersAcross, unreadHoles, numberedAlike, unreadTotals, unreadStrokes]) {
    const question = check(table, unread);
    if (question) return new Refusal(`${sheet.place}, row ${header.row || 1}: ${question.problem}`, question);
  }
  return undefined;
}

function unreadIn({ columns, at, scores, names }: Table): Column[] {
  const read = new Set([...Object.values(at), ...scores, ...names]);
  return columns.filter(
    ({ at, twinOf = at, heading, isExplained, sample }) =>
      !read.has(twinOf) && !isExplained && sample.length > 0 && !contestHeaded(heading),
  );
}

const shots: Check = (table) => (hasRowPerShot(table) ? { problem: ROW_PER_SHOT, advice: [] } : undefined);

/** An unknown heading is a player's name only in a plain table. */
const playersAcross: Check = (table, unread) => {
  const isAcross = table.seating?.kind === 'across';
  if (table.layout !== 'tall' && !isAcross) return undefined;
  const players = table.columns.filter(({ at, twinOf = at }) => table.scores.includes(twinOf));
  const unknown = unread.filter((column) =>
    column.heading
      ? !isKnown(column) && !areLengths(column)
      : (isAcross ? couldBeTotals : couldBeStrokes)(column),
  );
  if (unknown.length > 0) {
    return {
      problem: `${named(players)} could be players, but only if it is known what ${named(unknown)} ${holds(unknown)}.`,
      advice: unknown.flatMap((column) => [asking(column), explaining(column, IGNORE)]),
    };
  }
  const pars = table.at.par === undefined && !table.options.pars ? players.find(couldBePars) : undefined;
  return (
    pars && {
      problem: `${named([pars])} could be a player or the pars. If it is a player, add a Par column.`,
      advice: [explaining(pars, 'par')],
    }
  );
};

/** Holes under headings such as `Loch 1`, where none or only nine are read. */
const unreadHoles: Check = (table, unread) => {
  const holesRead = table.layout === 'wide' ? table.scores.length : 0;
  if (table.isByHole || holesRead > 9 || table.layout === 'totals') return undefined;
  const unknown = table.columns.filter(
    (column) => !column.isExplained && !column.round && column.hole === undefined && !isKnown(column),
  );
  // A start sheet's holes are still empty.
  const isFirst = ({ heading }: Column, index: number): boolean => numberIn(heading) === index + 1;
  const numbered = unknown.filter(({ heading }) => /\d/.test(heading));
  const holes =
    holesRead === 0 && numbered.length >= 9 && numbered.slice(0, 9).every(isFirst)
      ? numbered
      : unread.filter((column) => unknown.includes(column) && couldBeStrokes(column));
  if (holes.length < FEWEST_HOLES) return undefined;
  const runs = [...groupBy(holes, (column) => column.at - holes.indexOf(column)).values()];
  const nines = runs.every(({ length }) => length % 9 === 0) && holesRead + holes.length <= 18 ? runs : [];
  return {
    problem: `${named(holes)} could be holes, but are not read. Head the holes 1 to 18, or 1 to 9.`,
    advice: [
      ...nines.map((run) => explainingRun(run, 'holes')),
      ...runs.map((run) => explainingRun(run, IGNORE)),
    ],
  };
};

/** `Score 2` beside `Score` or `Score 1` is more of the same. */
const numberedAlike: Check = (table, unread) => {
  const { layout, at } = table;
  if (layout !== 'totals' && layout !== 'long') return undefined;
  // A countback's "Back 6" is no second "Back 9".
  const read = scoreColumns(table).filter((column) => column.at !== at.out && column.at !== at.in);
  const isAlike = ({ heading }: Column): boolean =>
    read.some((other) => other.heading !== heading && stemOf(other.heading) === stemOf(heading)) ||
    (/\d/.test(heading) && meaningOf(stemOf(heading)) === 'total');
  const left = unread.filter((column) => column.heading && figuresOf(column).length > 0 && isAlike(column));
  if (left.length === 0) return undefined;
  const problem = `${named(left)} would be left out, though headed like the scores in ${named(read)}.`;
  const ignoring = left.map((column) => explaining(column, IGNORE));
  if (layout === 'totals' && read.some(({ round }) => round))
    return { problem, advice: [...asRounds(table, left), ...ignoring] };
  const how = layout === 'long' ? 'Name,Round,Hole,Strokes' : 'Name,Round,Total, or head the rounds R1, R2';
  return { problem: `${problem} Give each card its own rows, as in ${how}.`, advice: ignoring };
};

const unreadTotals: Check = (table, unread) => {
  const rounds = scoreColumns(table).filter(({ round }) => round);
  const hasNone = !hasScores(table);
  if (table.isByHole || (table.layout !== 'totals' && !hasNone)) return undefined;
  const isScores = (column: Column): boolean =>
    couldBeTotals(column) && (hasNone || !(isKnown(column) || isSumOf(table, column, rounds)));
  const totals = unread.filter(isScores);
  const isBesideCards = !hasNone && rounds.length === 0 && hasWholeCards(table);
  if (totals.length === 0 || (isBesideCards && !couldBeOtherRounds(table, totals))) return undefined;
  const ignoring = totals.map((column) => explaining(column, IGNORE));
  const gross = totals.filter(({ heading }) => !/\bnett?o?\b/i.test(heading));
  const problem = `${named(totals)} could be totals, but would not be read.`;
  if (gross.length === 0)
    return {
      problem: `${problem} Net scores alone cannot be: add the gross, as in Name,Gross,Net.`,
      advice: ignoring,
    };
  const areRounds = rounds.length > 0 || isBesideCards || gross.length > 2 || areNumbered(gross);
  const asOne = areRounds ? [] : gross.flatMap((column) => asOneScore(table, column));
  const total = table.columns[table.at.total ?? -1];
  if (isBesideCards && total?.isExplained)
    return {
      problem: `${problem} If they are rounds, as ${named([total])} is, call them R1, R2 and so on.`,
      advice: ignoring,
    };
  return {
    problem,
    advice: [...asOne, ...(areRounds || gross.length > 1 ? asRounds(table, gross) : []), ...ignoring],
  };
};

/** Strokes with no hole or no name, or scores that are not strokes, in a table that would store none. */
const unreadStrokes: Check = (table, unread) => {
  if (hasScores(table)) return undefined;
  const { layout, names, columns } = table;
  const players = columns[names.at(-1) ?? -1]?.sample ?? [];
  const isByHole = layout === 'courses' || new Set(players).size * FEWEST_HOLES <= players.length;
  // On a start sheet, Strokes are those that a handicap gives.
  const isHeadedScores = (column: Column): boolean =>
    meaningOf(column.seated?.heading ?? column.heading) === 'total' &&
    (isByHole || !/^(strokes|shots)$/i.test(column.heading));
  const strokes = unread.filter((column) =>
    isHeadedScores(column)
      ? figuresOf(column).length > 0
      : isByHole && !isKnown(column) && couldBeStrokes(column),
  );
  if (strokes.length === 0) return undefined;
  const problem = `${named(strokes)} could be scores, but would not be read.`;
  const each = (meaning: string): Advice[] => strokes.map((column) => explaining(column, meaning));
  if (layout === 'courses') return { problem, advice: [...each('strokes'), ...each(IGNORE)] };
  if (!isByHole)
    return { problem: `${problem} Give each card's strokes, as in Ann,85.`, advice: each(IGNORE) };
  return {
    problem: `${problem} Strokes by hole need a Hole column, as in Name,Hole,Strokes.`,
    advice: [explaining(undefined, 'hole'), ...each(IGNORE)],
  };
};

const scoreColumns = ({ scores, columns }: Table): Column[] => scores.flatMap((at) => columns[at] ?? []);

function hasScores(table: Table): boolean {
  const { layout, at, columns } = table;
  const totals = layout === 'wide' ? [at.total, at.out, at.in, at.points] : [];
  return [...table.scores, ...totals].some((column) =>
    columns[column ?? -1]?.sample.some((text) => !isEmptyOrZero(text)),
  );
}

/** Points or one nine may stand beside the card's total. */
function hasWholeCards(table: Table): boolean {
  const { at, columns } = table;
  if (missingTotal(table)) return false;
  const isFilled = (column = -1): boolean => (columns[column]?.sample.length ?? 0) > 0;
  return isFilled(at.total) || (isFilled(at.out) && isFilled(at.in));
}

const isKnown = ({ heading, meaning, twinOf }: Column): boolean =>
  (meaningOf(heading) ?? meaning ?? twinOf) !== undefined || headsOtherFigures(heading);

/** A total may be their sum, though not as of its two nines. One that had to be named may be one of several. */
function couldBeOtherRounds(table: Table, columns: readonly Column[]): boolean {
  const total = table.columns[table.at.total ?? -1];
  const areNines =
    columns.length === 2 && columns.every((column) => isMostlyIn(column, [1, LOWEST_EIGHTEEN]));
  return (
    areNumbered(columns) || (!!total && !areNines && (!!total.isExplained || isSumOf(table, total, columns)))
  );
}

const areNumbered = (columns: readonly Column[]): boolean =>
  columns.length > 1 &&
  new Set(columns.map(({ heading }) => stemOf(heading))).size === 1 &&
  columns.every(({ heading }) => /\d/.test(heading));

function isSumOf({ sample }: Table, column: Column, rounds: readonly Column[]): boolean {
  const figureIn = (cells: Cells, { at }: Column): number => numberOf(cells[at] ?? '') || 0;
  const addsUp = (cells: Cells): boolean =>
    [0, sum(rounds.map((round) => figureIn(cells, round)))].includes(figureIn(cells, column));
  return rounds.length > 1 && sample.every(addsUp);
}

/** Numbers the columns as they stand among those of the rounds that are read. */
function asRounds(table: Table, columns: readonly Column[]): Advice[] {
  const read = scoreColumns(table).filter(({ round }) => round);
  const taken = new Set(read.map(({ round }) => round));
  return columns.map((column) => {
    let round = read.findLast(({ at }) => at < column.at)?.round ?? 1;
    while (taken.has(round)) round++;
    taken.add(round);
    return explaining(column, `R${round}`);
  });
}

/** The heading, such as `Score2`, that one of several players on a row lacks. */
function missingTotal({ at: { total = -1 }, columns, seating }: Table): string | undefined {
  const heading = columns[total]?.seated?.heading;
  const seat = seating?.seats.findIndex(({ from }) => from.get(total) === undefined) ?? -1;
  return heading && seat >= 0 ? `${heading}${seat + 1}` : undefined;
}

function asOneScore(table: Table, column: Column): Advice[] {
  const { at } = table;
  const missing = missingTotal(table);
  if (missing) return [explaining(column, missing)];
  if (figuresOf(column).every((each) => each >= LOWEST_EIGHTEEN)) return [explaining(column, 'total')];
  const half = at.out === undefined ? (at.in === undefined ? undefined : 'out') : 'in';
  const meanings = half ? [half] : ['total', ...(at.points === undefined ? ['points'] : [])];
  return meanings.map((meaning) => explaining(column, meaning));
}

const stemOf = (heading: string): string => headingKey(heading).replace(/\d/g, '');
const numberIn = (heading: string): number => Number(/\d+/.exec(heading)?.[0]);
const holds = (columns: readonly Column[]): string => (columns.length > 1 ? 'hold' : 'holds');

const named = (columns: readonly Column[]): string =>
  list(
    columns.map(({ heading, at }) => (heading ? quote(heading) : `column ${columnLetters(at)}`)),
    6,
  );

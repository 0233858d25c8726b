import { nameKey } from '../scoring/names.js';
import { isEmptyOrZero, unescapeText } from './cell-text.js';
import { columnNamed, headsNames } from './column-names.js';
import { contradicts, numbersHoles } from './header.js';
import { isCaption, type Label, labelOf } from './labels.js';
import type { Row } from './row.js';

/** `other` is a row with something in it that is not read, such as the yards. */
export type RowKind = Label | Misplaced | 'player' | 'nothing';
export type Misplaced = 'second header' | 'misplaced scores';

/** No hole is this short in yards or metres, and no score is this high. */
const SHORTEST_HOLE = 50;
const RESULT = /^(\d\d?|[fgrb]*h|x|nr)$/i;

/** The name in a row, put together from its halves, or `''`. */
export function nameIn(row: Row): string {
  const { name: columns, at } = row.table.columns;
  const halves = columns.map((column) => row.text(column)).filter((text) => !isEmptyOrZero(text));
  if (halves.length < 2) return halves[0] ?? '';
  // Surname may be there only to sort by, beside a Name that is whole.
  const name = row.text(at.name);
  const words = ` ${nameKey(name.replace(',', ' '))} `;
  const isWhole = halves.some((half) => half !== name && words.includes(` ${nameKey(half)} `));
  return isWhole ? name : halves.map(unescapeText).join(' ');
}

export function kindOf(row: Row, name: string): RowKind {
  const { header, columns } = row.table;
  const results = columns.results.map((column) => row.text(column)).filter((text) => !isEmptyOrZero(text));
  if (row.number === header.namesRow || repeatsHeadings(row, results)) return kindOfHeadings(row, results);
  const label = name === '' ? labelBeside(row) : labelOf(name);
  if (row.number < header.row) return kindAboveHeader(label, name, results);
  if (label) return label;
  if (areLengths(results)) return 'other';
  if (name === '') return results.some((text) => /\d/.test(text) || RESULT.test(text)) ? 'player' : 'nothing';
  const isAlone = results.length === 0 && row.cells.filter(Boolean).length === 1;
  return isAlone && isCaption(name) ? 'other' : 'player';
}

/** A header comes again on each printed page. Someone called Player has scores, and no hole numbers. */
function repeatsHeadings(row: Row, results: readonly string[]): boolean {
  const { header, columns } = row.table;
  const isHeading = (column: number): boolean => headsNames(row.text(column));
  if (!columns.name.every((column) => row.text(column) === '' || isHeading(column))) return false;
  if (numbersHoles(results)) return true;
  if (!columns.name.every(isHeading)) return false;
  const hasOtherHeadings = row.cells.some(
    (text, column) => !columns.name.includes(column) && columnNamed(text),
  );
  const isMergedDown =
    row.number === header.row + 1 && columns.name.every((at) => row.text(at) === header.cells[at]);
  return hasOtherHeadings || results.length === 0 || isMergedDown;
}

/** A header's second row may hold the pars, beside the heading of the names. */
function kindOfHeadings(row: Row, results: readonly string[]): RowKind {
  const { header } = row.table;
  const label = labelBeside(row);
  const hasFigures = !numbersHoles(results) && results.some((text) => RESULT.test(text));
  if (label && label !== 'other' && results.length >= 9 && (hasFigures || nameIn(row) === '')) return label;
  const isFurtherDown = row.number > Math.max(header.row, header.namesRow ?? 0);
  if (isFurtherDown && contradicts(row.cells, header)) return 'second header';
  return hasFigures ? 'other' : 'nothing';
}

function kindAboveHeader(label: Label | undefined, name: string, results: readonly string[]): RowKind {
  // A title may well say "Par, 72".
  if (label) return results.length >= 9 ? label : 'nothing';
  // Sorting a sheet by name can carry its header down among the players.
  const isCard = name !== '' && results.length >= 3 && results.every((text) => RESULT.test(text));
  return isCard ? 'misplaced scores' : 'nothing';
}

function areLengths(results: readonly string[]): boolean {
  return results.length >= 9 && results.every((text) => Number.parseFloat(text) >= SHORTEST_HOLE);
}

/** With no name in the row, its label may stand in any column that is not a hole's. */
function labelBeside(row: Row): Label | undefined {
  const { header, columns } = row.table;
  const beside = row.cells.filter(
    (text, column) => text !== '' && text !== header.cells[column] && !columns.results.includes(column),
  );
  return beside.map(labelOf).find(Boolean);
}

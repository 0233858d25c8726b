import { nameKey } from '../../scoring/names.js';
import { isEmptyOrZero, unescapeText } from '../cell-text.js';
import { numbersHoles } from '../tables/header.js';
import { isCaption, type Label, labelOf } from '../tables/labels.js';
import { headsNames } from '../tables/name-headings.js';
import type { Row } from './row.js';

/** `other` is a row with something in it that is not read, such as the field's averages. */
export type RowKind = Label | 'player' | 'misplaced' | 'title' | 'nothing';

/** No hole is this short in yards or metres, and no score is this high. */
const SHORTEST_HOLE = 50;
const RESULT = /^(\d\d?|[fgrb]*h|x|nr)$/i;

/** The name in a row, put together from its halves, or `''`. */
export function nameIn(row: Row): string {
  if (row.seat?.name) return row.seat.name;
  const { names, at } = row.table;
  const halves = names.map((column) => row.text(column)).filter((text) => !isEmptyOrZero(text));
  if (halves.length < 2) return halves[0] ?? '';
  // Surname may be there only to sort by, beside a Name that is whole.
  const name = row.text(at.name);
  const words = ` ${nameKey(name.replace(',', ' '))} `;
  const isWhole = halves.some((half) => half !== name && words.includes(` ${nameKey(half)} `));
  return isWhole ? name : halves.map(unescapeText).join(' ');
}

export function kindOf(row: Row, name: string): RowKind {
  const { names, isByHole, layout } = row.table;
  const { header } = row.block;
  if (row.number === header.row || row.number === header.namesRow || repeatsHeadings(row, name)) {
    return kindOfHeadings(row);
  }
  if (isByHole && names.length === 0) return row.number < header.row ? 'title' : 'player';
  const label = name === '' ? labelBeside(row) : (labelOf(name) ?? labelBefore(row));
  if (row.number < header.row) return kindAboveHeader(label, name, scoresIn(row));
  if (label) return label;
  if (layout === 'wide' && areLengths(row)) return 'other';
  if (layout === 'wide' && areIndexes(row, name)) return 'strokeIndexes';
  if (name !== '')
    return row.cells.every((text) => text === '' || text === name) && isCaption(name) ? 'other' : 'player';
  if (scoresIn(row).some((text) => /\p{Nd}/u.test(text) || RESULT.test(text))) return 'player';
  return names.length === 0 ? 'other' : 'nothing';
}

const scoresIn = (row: Row): string[] =>
  row.table.scores.map((column) => row.text(column)).filter((text) => !isEmptyOrZero(text));

/** The heading of the names may come again by itself, or be merged down beside the pars. */
function repeatsHeadings(row: Row, name: string): boolean {
  const { header, names, scores } = row.table;
  const isMergedDown =
    row.number === row.block.header.row + 1 &&
    names.every((column) => row.text(column) === header.cells[column]);
  // Someone called Player has scores.
  const mayRepeat = isMergedDown || scores.every((column) => isEmptyOrZero(row.text(column)));
  return (
    name !== '' && names.length > 0 && mayRepeat && names.every((column) => headsNames(row.text(column)))
  );
}

/** A header's second row may hold the pars, beside the heading of the names. */
function kindOfHeadings(row: Row): RowKind {
  const scores = scoresIn(row);
  if (row.table.layout !== 'wide' || numbersHoles(row.cells) || !scores.some((text) => RESULT.test(text))) {
    return 'nothing';
  }
  const labels = row.cells.slice(0, Math.min(...row.table.scores)).map(labelOf);
  if (scores.length >= 9 && labels.includes('pars')) return 'pars';
  if (row.number === row.block.header.row && row.block.header.sign !== 'headings') return 'nothing';
  return scores.length >= 9 && labelBeside(row) === 'strokeIndexes' ? 'strokeIndexes' : 'other';
}

function kindAboveHeader(label: Label | undefined, name: string, scores: readonly string[]): RowKind {
  // A title may well say "Par, 72".
  if (label) return scores.length >= 9 ? label : 'title';
  // Sorting a sheet by name can carry its header down among the players.
  const isCard = name !== '' && scores.length >= 3 && scores.every((text) => RESULT.test(text));
  return isCard ? 'misplaced' : 'title';
}

function areLengths(row: Row): boolean {
  const isLength = (text: string): boolean => text.length > 1 && Number.parseFloat(text) >= SHORTEST_HOLE;
  if (!row.table.scores.some((column) => isLength(row.text(column)))) return false;
  const scores = scoresIn(row);
  return scores.length >= 9 && scores.every(isLength);
}

/** "HC" may be a player's initials, but no card has another score on every hole. */
function areIndexes(row: Row, name: string): boolean {
  if (!/^(hc|handi|hndcp)$/i.test(name || (row.cells.find(Boolean) ?? ''))) return false;
  const scores = scoresIn(row);
  return scores.length >= 9 && new Set(scores).size === scores.length;
}

/** With no name in the row, its label may stand in any column that is not for scores, or for remarks. */
function labelBeside(row: Row): Label | undefined {
  const { header, scores, at } = row.table;
  const beside = row.cells.filter(
    (text, column) =>
      text !== '' && text !== header.cells[column] && !scores.includes(column) && column !== at.notes,
  );
  return beside.map(labelOf).find(Boolean);
}

/** Beside a name, a label counts only in a column that is there for labels. Under Award, "Best" is none. */
function labelBefore({ table, cells }: Row): Label | undefined {
  for (const column of table.labels) {
    const label = labelOf(cells[column] ?? '');
    if (label && label !== 'gross') return label;
  }
  return undefined;
}

import { isEmptyOrZero, isErrorValue } from '../cell-text.js';
import { canRead, remarkIn, resultIn } from '../cell-values.js';
import { holeNamed, meaningOf } from '../tables/headings.js';
import type { Row } from './row.js';

/** Fewer holes than this, in a summary, could be counts of anything. */
const FEWEST_HOLES = 5;

const isResult = (text: string): boolean => canRead(resultIn, text);
const isWords = (text: string): boolean =>
  /\p{L}{2}/u.test(text) &&
  !/^(\d|[fgrbh]+$|(na|none|abs(ent)?|dnp|bye)$)/i.test(text) &&
  !remarkIn(text) &&
  !isErrorValue(text);

/** Words that no name has. `Best` and `Low` are surnames too, so small letters must follow them. */
const sumsUp = (text: string): boolean =>
  /\b(averages?|avg|winners?|played|summary|entries|statistics|number of)\b/i.test(text) ||
  /^([Bb]est|[Ww]orst|[Tt]otal|[Ll]ow(est)?|[Hh]igh(est)?|[Mm]ost|[Nn]earest|[Ll]ongest) \p{Ll}/u.test(text);

/** A `label` speaks for its own row, `words` may head more, and `figures` could be a card or a summary's. */
type Look = 'card' | 'label' | 'words' | 'figures' | 'no card';

function lookOf(row: Row): Look {
  const { scores, layout, isByHole, at, names } = row.table;
  const cells = scores.map((column) => row.text(column)).filter((text) => !isEmptyOrZero(text));
  if (cells.length > 0 && cells.every(isWords) && holeNamed(row.text(at.hole)) === undefined) return 'words';
  if (layout === 'wide' && cells.filter(isResult).length >= FEWEST_HOLES) return 'card';
  if (hasLabel(row)) return 'label';
  if (isByHole) {
    const hole = row.text(at.hole);
    if (holeNamed(hole) !== undefined || meaningOf(hole) === 'handicap') return 'card';
    if (cells.length === 0 && names.length === 0) return 'words';
  }
  return cells.length > 0 && (layout !== 'wide' || cells.every(isResult)) ? 'figures' : 'no card';
}

/** In a log with no names, a label stands where the date would. */
function hasLabel(row: Row): boolean {
  const { names, at } = row.table;
  const first = row.cells.find(Boolean) ?? '';
  if (names.length === 0) return first === row.text(at.date) && isWords(first) && !/\d/.test(first);
  return first === row.text(names[0]) && !first.startsWith("'") && sumsUp(first);
}

/** Knows the rows of a note or a summary, which stand between an empty row and the next card. */
export class Summaries {
  private lastRow = 0;
  private isSetApart = false;
  /** The row of words that the summary began with. */
  private start: number | undefined;

  /** Takes every row that is not empty, in order. Returns whether it dealt with the row. */
  take(row: Row, isPlayer: boolean): boolean {
    this.isSetApart ||= row.number > this.lastRow + 1;
    this.lastRow = row.number;
    if (row.number <= row.block.header.row) return this.end();
    if (!isPlayer || !this.isSetApart) return false;
    const look = lookOf(row);
    if (look === 'words') this.start ??= row.number;
    if (look === 'card' || (look !== 'label' && this.start === undefined)) return this.end();
    if (look === 'figures' && !row.table.isByHole) {
      row.fault(
        undefined,
        `The row could be a card, or part of a summary that begins at row ${this.start}. ` +
          'Remove that row if cards follow it, or else the whole summary.',
      );
    } else row.reading.notes.skip(row, row.cells.find(Boolean) ?? '', 'a note or a summary');
    return true;
  }

  private end(): false {
    this.isSetApart = false;
    this.start = undefined;
    return false;
  }
}

import { Refusal } from '../../../refusal.js';
import { isEmptyOrZero, isErrorValue } from '../cell-text.js';
import { attempt, remarkIn, resultIn } from '../cell-values.js';
import type { Block } from '../tables/blocks.js';
import { holeNamed, meaningOf } from '../tables/headings.js';
import type { Row } from './row.js';

/** Fewer holes than this, in a summary, could be counts of anything. */
const FEWEST_HOLES = 5;

const isResult = (text: string): boolean => !(attempt(resultIn, text) instanceof Refusal);
const isWords = (text: string): boolean =>
  /\p{L}{2}/u.test(text) &&
  !/^(\d|[fgrbh]+$|(na|none|abs(ent)?|dnp|bye)$)/i.test(text) &&
  !remarkIn(text) &&
  !isErrorValue(text);

/** Knows the rows of a summary or a note: one begins below an empty row, with words where scores should be. */
export class Summaries {
  private lastRow = 0;
  private begun: { block: Block; row: number } | undefined;

  /** Takes every row that is not empty, in order. Returns whether it dealt with the row. */
  take(row: Row, isPlayer: boolean): boolean {
    const isSetApart = row.number > this.lastRow + 1;
    this.lastRow = row.number;
    if (this.begun?.block !== row.block) this.begun = undefined;
    if (!isPlayer || !(isSetApart || this.begun)) return false;
    const { scores, layout, isByHole, at, names } = row.table;
    const cells = scores.map((column) => row.text(column)).filter((text) => !isEmptyOrZero(text));
    const hole = row.text(at.hole);
    if (isByHole && (holeNamed(hole) !== undefined || meaningOf(hole) === 'handicap')) return this.end();

    const isNote = cells.length > 0 ? cells.every(isWords) : isByHole && names.length === 0;
    if (isNote) this.begun ??= { block: row.block, row: row.number };
    if (!this.begun) return false;
    const mayBeCard = !isNote && cells.length > 0 && (layout !== 'wide' || cells.every(isResult));
    if (mayBeCard && layout === 'wide' && cells.length >= FEWEST_HOLES) return this.end();
    if (mayBeCard && !isByHole) {
      row.fault(
        undefined,
        `The row could be a card, or part of a summary that begins at row ${this.begun.row}. ` +
          'Remove that row if cards follow it, or else the whole summary.',
      );
    } else if (layout === 'wide' && cells.filter(isResult).length >= FEWEST_HOLES) return this.end();
    else row.reading.notes.skip(row, row.cells.find(Boolean) ?? '', 'a note or a summary');
    return true;
  }

  private end(): false {
    this.begun = undefined;
    return false;
  }
}

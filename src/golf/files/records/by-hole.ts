import { Refusal } from '../../../refusal.js';
import { TOTAL_NAMES } from '../../scoring/cards/card.js';
import { parseHole } from '../../scoring/values.js';
import { isEmptyOrZero } from '../cell-text.js';
import { attempt } from '../cell-values.js';
import { holeNamed, meaningOf } from '../tables/headings.js';
import { labelOf } from '../tables/labels.js';
import { BY_HOLE, type ByHole, isOfTee, type Meaning, TEE_FIGURES } from '../tables/meanings.js';
import { OF_TEE, type Row, type SheetRecord } from './row.js';

// What the layouts with a row for each hole share.

export const NOT_BY_HOLE: readonly Meaning[] = [...TOTAL_NAMES, 'net'];

/** A sum under the table has its label first. */
export const isSummary = ({ cells }: Row): boolean => labelOf(cells.find(Boolean) ?? '') === 'other';

export const NO_HOLE = 'The row has a score but no hole. Add its number.';

const THIRD_NINE =
  "A hole past 18 cannot be read. Number each round's holes from 1, and give a third nine a Course of its own.";

/** The row's hole. A row of totals has none. */
export function holeIn(row: Row): number | undefined {
  return row.read(row.table.at.hole, (text) => {
    if (/^([1-9]|1[0-8])$/.test(text)) return Number(text);
    const hole = attempt(parseHole, String(holeNamed(text) ?? text));
    if (!(hole instanceof Refusal)) return hole;
    if ((holeNamed(text) ?? 0) > 18 && (holeNamed(text) ?? 0) <= 36) throw new Refusal(THIRD_NINE);
    if (!NOT_BY_HOLE.includes(meaningOf(text) ?? 'hole') && !labelOf(text) && !isSummary(row)) throw hole;
    row.reading.notes.passOver(row, 'a summary');
    return undefined;
  });
}

export function figuresIn(row: Row, figures: readonly ByHole[]): NonNullable<SheetRecord['figures']> {
  const read: SheetRecord['figures'] = {};
  for (const figure of figures) {
    const { meaning, parse } = BY_HOLE[figure];
    const column = row.table.at[meaning];
    if (column !== undefined && !(isOfTee(figure) && isEmptyOrZero(row.text(column))))
      read[figure] = [row.read(column, parse)];
  }
  return read;
}

/** What a row says of its hole, with no player. */
export function teeRecords(row: Row): SheetRecord[] {
  const firstHole = holeIn(row);
  if (firstHole === undefined) return [];
  return [{ row, given: row.given(OF_TEE), firstHole, figures: figuresIn(row, TEE_FIGURES) }];
}

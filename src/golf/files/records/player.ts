import { withId } from '../../scoring/handicaps/member.js';
import { BRACKETED, isEmpty, unescapeText } from '../cell-text.js';
import { remarkIn } from '../cell-values.js';
import { MEANINGS } from '../tables/meanings.js';
import { OF_PLAYER, type Row, type SheetRecord } from './row.js';

/** What a row says of its player, beside the scores. */
export function playerRecord(row: Row, written: string): SheetRecord {
  const { at, brackets, options, names } = row.table;
  const given: SheetRecord['given'] = row.given(OF_PLAYER);
  if (row.seat) Object.assign(given, row.seat.implied);
  const marks = row.reading.contests.marksIn(row);
  if (marks) given.marks = marks;
  const remark = remarkUnder(row, at.position) ?? remarkUnder(row, at.notes);
  if (remark) given.status ??= remark;
  const bracketed = brackets && !written.startsWith("'") ? BRACKETED.exec(written) : null;
  if (brackets && bracketed) {
    given[brackets] ??= row.attempt(names.at(-1), MEANINGS[brackets].parse, bracketed[1] ?? '');
  }
  const name = bracketed ? written.slice(0, bracketed.index).trimEnd() : unescapeText(written);
  return { row, name: cardName(name || (options.player ?? ''), given), given };
}

/** Rows are told apart by their names, so the name takes in any Member ID. */
export function cardName(name: string, { memberId }: SheetRecord['given']): string {
  return name && memberId ? withId(name, memberId) : name;
}

export function remarkUnder(row: Row, column: number | undefined): ReturnType<typeof remarkIn> {
  const text = row.text(column);
  return isEmpty(text) || /^\d/.test(text) ? undefined : remarkIn(text);
}

/** A Stableford card with a pick-up has NR for its total too, so that counts only where there is nothing else. */
export function readStatusUnderTotals({ row, given }: SheetRecord, hasHoles: boolean): void {
  const { total, out, in: home, net, points, toPar } = row.table.at;
  for (const column of [total, out, home, net, points, toPar, ...row.table.asides]) {
    const status = column === undefined ? undefined : remarkUnder(row, column);
    const hasScore = hasHoles || given.points !== undefined || given.total !== undefined;
    if (status && !(status === 'incomplete' && hasScore)) given.status ??= status;
  }
}

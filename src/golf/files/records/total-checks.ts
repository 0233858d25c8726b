import { Tally } from '../../../tally.js';
import { sum } from '../../scoring/arithmetic.js';
import { type Result, strokesOf } from '../../scoring/cards/result.js';
import { numberOf } from '../../scoring/values.js';
import { isEmpty } from '../cell-text.js';
import type { Given } from '../tables/meanings.js';
import type { SheetRow } from '../tables/table.js';

type Checked = { row: SheetRow; name?: string; given: Given & { gross?: number } };
type Results = readonly (Result | null)[];

const MAX_LISTED = 20;

/** Holds a table's own totals against its scores, which shows both slips and holes that are net. */
export class TotalChecks {
  private readonly wrong = { sums: new Tally(MAX_LISTED), gross: new Tally(MAX_LISTED) };
  private readonly rows = { net: 0, notNet: 0 };

  /** Whether every finished row's holes add up to Net, and not all of them to Total. */
  get areHolesNet(): boolean {
    return this.rows.net > 0 && this.rows.notNet === 0;
  }

  check(record: Checked, results: Results): void {
    const { at, columns, scores } = record.row.table;
    if (at.out === undefined && at.in === undefined && at.total === undefined) return;
    const turn = columns[scores[0] ?? -1]?.hole === 10 ? 0 : 9;
    compare(this.wrong.sums, record, at.out, addedUp(results.slice(0, turn)));
    compare(this.wrong.sums, record, at.in, addedUp(results.slice(turn)));
    const added = addedUp(results);
    compare(this.wrong.gross, record, at.total, added);

    const { row, given } = record;
    const gross = given.net === undefined ? Number.NaN : numberOf(row.text(at.total));
    const filled = scores.filter((column) => !isEmpty(row.text(column))).length;
    if (!(gross > 0) || added === undefined || (filled !== 9 && filled !== 18)) return;
    if (added !== given.net) this.rows.notNet++;
    else if (added !== gross) {
      this.rows.net++;
      given.gross = gross;
    }
  }

  checkHalves(record: Checked): void {
    const { given, row, name } = record;
    const halves = given.out && given.in && given.out + given.in;
    if (!halves || !given.total || halves === given.total) return;
    this.wrong.sums.add(
      () =>
        `${row.place(row.table.at.total)}: ${name} has ${given.total}, but Out and In add up to ${halves}. The total counts.`,
    );
    delete given.out;
    delete given.in;
  }

  checkRounds(record: Checked, added: number): void {
    compare(this.wrong.sums, record, record.row.table.at.total, added || undefined, 'rounds');
  }

  warnings(place: string): string[] {
    const all = this.areHolesNet ? [this.wrong.sums] : [this.wrong.sums, this.wrong.gross];
    const count = sum(all.map((each) => each.count));
    const listed = all.flatMap((each) => each.examples).slice(0, MAX_LISTED);
    return count > MAX_LISTED ? [...listed, `${place}: More totals differ, ${count} in all.`] : listed;
  }
}

function compare(
  wrong: Tally,
  { row, name }: Checked,
  column: number | undefined,
  added: number | undefined,
  parts = 'holes',
): void {
  const text = row.text(column);
  if (added === undefined || text === '' || text === String(added)) return;
  const written = numberOf(text);
  if (Number.isNaN(written) || written === added) return;
  wrong.add(
    () =>
      `${row.place(column)}: ${name} has ${written}, but the ${parts} add up to ${added}. The ${parts} count.`,
  );
}

/** A pick-up leaves no total. */
function addedUp(results: Results): number | undefined {
  return results.includes('X') ? undefined : sum(results.map(strokesOf)) || undefined;
}

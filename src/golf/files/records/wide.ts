import { Refusal } from '../../../refusal.js';
import { list } from '../../../words.js';
import { upTo } from '../../scoring/arithmetic.js';
import type { Result } from '../../scoring/cards/result.js';
import { isEmpty, isEmptyOrZero, isErrorValue } from '../cell-text.js';
import { attempt, pointsIn, resultIn } from '../cell-values.js';
import { type Column, refuseRepeat } from '../tables/columns.js';
import { type Label, labelOf } from '../tables/labels.js';
import { BY_HOLE, type ByHole, MEANINGS } from '../tables/meanings.js';
import type { Table } from '../tables/table.js';
import { BestBalls } from './best-ball.js';
import { LowRows, mayBeTooLow } from './low-rows.js';
import { cardName, playerRecord, readStatusUnderTotals } from './player.js';
import { type Layout, OF_TEE, type Row, type RowReader, type SheetRecord } from './row.js';

const HEAD_THE_HOLES = 'Head the holes 1 to 18, or 1 to 9.';

const NOBODYS = "No player is named for these scores. Write the player's name in this cell.";

/** A row for each card, and a column for each hole. */
export const wide: Layout = {
  claim({ columns }) {
    const holes = columns.filter(({ hole }) => hole !== undefined);
    return holes.length > 1 ? inOrder(holes) : undefined;
  },
  mayHoldCourses: true,
  ignores: ['hole', 'strokeIndex', 'yards'],
  reader: (table) => new WideReader(table),
};

function inOrder(columns: readonly Column[]): number[] {
  const holes = new Map<number | undefined, Column>();
  for (const column of columns) {
    const earlier = holes.get(column.hole);
    if (earlier) refuseRepeat([earlier, column], 'Give each round its own rows, with a Round column.');
    holes.set(column.hole, column);
  }
  const numbers = columns.map(({ hole = 0 }) => hole);
  const expected = upTo(18).slice(Math.min(...numbers) > 9 ? 9 : 0, Math.max(...numbers) > 9 ? 18 : 9);
  const missing = expected.filter((hole) => !holes.has(hole));
  const extra = numbers.filter((hole) => !expected.includes(hole));
  if (extra.length > 0) throw new Refusal(`The header has a hole ${list(extra)}. ${HEAD_THE_HOLES}`);
  if (missing.length > 0) {
    throw new Refusal(`The header has no column for hole ${list(missing)}. ${HEAD_THE_HOLES}`);
  }
  return expected.flatMap((hole) => holes.get(hole)?.at ?? []);
}

class WideReader implements RowReader {
  private readonly known = new Map<string, Result | null>([['', null]]);
  private readonly lowRows: LowRows;
  private readonly bestBalls = new BestBalls();
  /** The card that rows of putts and the like would be about, and the labels that it has had. */
  private above: { record: SheetRecord; labels?: Set<Label> } | undefined;

  constructor(private readonly table: Table) {
    this.lowRows = new LowRows(table);
  }

  player(row: Row, name: string): SheetRecord[] {
    if (this.table.options.as === 'courses') return this.teeRecord(row, 'pars');
    const results = this.resultsIn(row);
    const isKept = name.startsWith("'");
    const why = isKept ? undefined : this.whyNoCard(row, name, results);
    if (why) {
      row.reading.notes.skip(row, name, why);
      return [];
    }
    this.bestBalls.note(results);
    const record = playerRecord(row, name);
    if (isKept && mayBeTooLow(results)) record.name = cardName(name.slice(1), record.given);
    this.above = { record };
    return [this.withCard(record, results)];
  }

  labelled(row: Row, label: Label): SheetRecord[] | undefined {
    const bare = row.without((text) => labelOf(text) === label);
    if (label === 'pars' || label === 'strokeIndexes') return this.teeRecord(bare, label);
    if (label === 'yards')
      return this.table.options.as === 'courses' ? this.teeRecord(bare, label) : undefined;
    if (label === 'gross' && this.table.names.length === 0) return this.player(bare, '');
    const { above } = this;
    if (label === 'gross' && above?.record.row.block !== row.block && this.resultsIn(row).some(Boolean))
      return row.fault(this.table.names[0], NOBODYS) ?? [];
    if (label === 'other' || !above || above.record.row.block !== row.block || above.labels?.has(label))
      return undefined;
    above.labels = new Set(above.labels).add(label);
    const record: SheetRecord = { row, name: above.record.name, isOfCardAbove: true, given: {} };
    if (label !== 'gross') return this.withFigures(record, label);
    // The name may have a row to itself, above those of its scores.
    return above.record.results?.some(Boolean) ? undefined : [this.withCard(record, this.resultsIn(row))];
  }

  private whyNoCard(row: Row, name: string, results: readonly (Result | null)[]): string | undefined {
    if (this.lowRows.isTooLow(row, results)) return 'no golfer could have scored it';
    return this.bestBalls.isOne(name, results) ? 'the best ball of the cards above' : undefined;
  }

  private resultsIn(row: Row): (Result | null)[] {
    return this.table.scores.map((column) => {
      const text = row.cells[column] ?? '';
      const known = this.known.get(text);
      if (known !== undefined) return known;
      const result = isEmpty(text) ? null : row.read(column, resultIn);
      if (result !== undefined) this.known.set(text, result);
      return result ?? null;
    });
  }

  private withCard(record: SheetRecord, results: (Result | null)[]): SheetRecord {
    const { row } = record;
    const hasHoles = results.some(Boolean);
    record.results = results;
    if (hasHoles) {
      row.reading.notes.totals.check(record, results);
      const points =
        this.table.at.points === undefined ? undefined : attempt(pointsIn, row.text(this.table.at.points));
      if (typeof points === 'number') record.given.statedPoints = points;
    } else {
      // A template's sums are not calculated until it has scores.
      Object.assign(record.given, row.without(isErrorValue).given(['total']));
    }
    readStatusUnderTotals(record, hasHoles);
    return record;
  }

  private teeRecord(row: Row, figure: ByHole): SheetRecord[] {
    const { scores, at } = this.table;
    const { parse } = BY_HOLE[figure];
    const values = scores.map((column) =>
      isEmptyOrZero(row.text(column)) ? undefined : row.read(column, parse),
    );
    const given = row.given(OF_TEE);
    if (figure === 'pars' && values.some(Boolean)) this.lowRows.notePars(values);
    else if (figure === 'pars') given.par ??= row.read(at.total, MEANINGS.par.parse);
    return [{ row, given, figures: { [figure]: values } }];
  }

  /** A row whose cells do not fit its label is about something else, such as the whole field. */
  private withFigures(record: SheetRecord, figure: ByHole): SheetRecord[] | undefined {
    const cells = this.table.scores.map((column) => record.row.text(column));
    const values = cells.map((text) => (isEmpty(text) ? undefined : attempt(BY_HOLE[figure].parse, text)));
    const isFigure = (value: number | Refusal | undefined): value is number | undefined =>
      !(value instanceof Refusal);
    return values.every(isFigure) ? [{ ...record, figures: { [figure]: values } }] : undefined;
  }
}

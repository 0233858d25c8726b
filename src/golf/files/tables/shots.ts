import type { Cells } from '../sheet.js';
import type { Column } from './columns.js';
import type { Draft } from './table.js';

export const ROW_PER_SHOT =
  'There is a row for each shot, which cannot be read. Give each hole one row, as in Date,Hole,Strokes.';

/** Whether one hole of one card takes several rows, which a column counts up or down, or names the clubs of. */
export function hasRowPerShot({ isByHole, at, names, columns, sample }: Draft): boolean {
  if (!isByHole) return false;
  const card = [at.hole, at.round, at.week, at.date, at.tee, ...names];
  const keyOf = (cells: Cells = []): string => card.map((column) => cells[column ?? -1]).join('\n');
  const repeats = sample.flatMap((cells, row) =>
    row > 0 && keyOf(cells) === keyOf(sample[row - 1]) ? row : [],
  );
  if (repeats.length < Math.max(3, sample.length * 0.4)) return false;
  const stepIn = (at: number, row: number): number =>
    Number(sample[row]?.[at]) - Number(sample[row - 1]?.[at]);
  const counts = ({ at, heading }: Column): boolean =>
    /shot|stroke|swing/i.test(heading) &&
    [1, -1].some((step) => repeats.filter((row) => stepIn(at, row) === step).length > repeats.length * 0.8);
  const namesClubs = ({ sample }: Column): boolean =>
    sample.filter((text) => /^putter$/i.test(text)).length > 2;
  return columns.some((column) => counts(column) || namesClubs(column));
}

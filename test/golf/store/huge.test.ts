import { expect, test } from 'vitest';
import { Committee, CourseRepository } from '../../../src/golf/index.js';
import { storeBatch } from '../../../src/golf/operations/import/importer.js';
import { readBatch } from '../../../src/golf/operations/import/sources.js';
import { ResultGrid } from '../../../src/golf/scoring/cards/result-grid.js';
import { databaseWith, fixture } from '../support.js';

test('a grid keeps its results when they outgrow two bytes', () => {
  const grid = new ResultGrid();
  const results = Array.from({ length: 70_000 }, (_, row) => `result ${row}`);
  for (const [row, result] of results.entries()) grid.record(row, 1 + (row % 2), grid.idOf(result));
  expect(results.filter((result, row) => grid.get(row, 1 + (row % 2)) !== result)).toEqual([]);
});

test('an import that is written unchecked, as a huge one is, passes the check', async () => {
  const db = await databaseWith();
  const files = ['start-sheet', 'saturday'].map((name) => fixture(`championship/${name}.csv`));
  for (const file of files) {
    const batch = await readBatch([file], { tournament: 'Cup' }, () => {});
    await storeBatch(db, { ...batch, isHuge: true }, () => {});
  }
  expect(await new Committee(db).check()).toEqual({ repaired: [] });
  expect((await new CourseRepository(db).leaders({ top: 1 })).players).toMatchObject([{ strokes: 73 }]);
});

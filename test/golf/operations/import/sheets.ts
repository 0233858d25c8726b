import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { Committee, CourseRepository } from '../../../../src/golf/index.js';
import type { ImportOptions } from '../../../../src/golf/operations/import/sources.js';
import { Refusal } from '../../../../src/refusal.js';
import { scratchFolder, worded } from '../../../support/run.js';
import { databaseWith } from '../../support.js';

/** An empty database, and a file called club.csv that can be written again and imported. */
export async function desk() {
  const db = await databaseWith();
  const [committee, repository] = [new Committee(db), new CourseRepository(db)];
  const path = join(scratchFolder(), 'club.csv');
  const load = (lines: string[], options: ImportOptions = {}) => {
    writeFileSync(path, lines.join('\n'));
    return committee.import([path], options);
  };
  const rows = (query: string) =>
    db.sqlite
      .prepare(query)
      .raw()
      .all()
      .map((row) => (row as unknown[]).join(' '));
  return {
    committee,
    repository,
    load,
    rows,
    async refusal(lines: string[], options: ImportOptions = {}) {
      const error = await load(lines, options).catch((error) => error);
      expect(error).toBeInstanceOf(Refusal);
      return worded(error);
    },
    /** Those columns of every card, by date and then by strokes. */
    async cards(columns: string) {
      await committee.check();
      return rows(`select ${columns} from round_results order by played_on, course, strokes`);
    },
  };
}

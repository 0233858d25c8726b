import type { GolfDatabase } from '../../store/database.js';
import { recordCommand } from '../write/journal.js';
import type { EarlierImport } from './earlier.js';
import { importFile } from './import-file.js';
import type { ImportedRound } from './import-round.js';
import { numberRounds, planImport } from './plan.js';
import { type Batch, type ImportOptions, type OnProgress, readBatch, shareProgress } from './sources.js';

export interface ImportSummary {
  dryRun: boolean;
  imported: ImportedRound[];
  skipped: EarlierImport[];
  /** Warnings, and what was created or overwritten. */
  notes: string[];
}

/**
 * Imports course files and spreadsheets as `golf import` does: all of them, or none.
 *
 * @example
 * await importFiles(db, ['saturday.csv', 'sunday.csv'], { tournament: 'Club Championship', cut: 8 });
 */
export async function importFiles(
  db: GolfDatabase,
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<ImportSummary> {
  return storeBatch(db, await readBatch(paths, options, () => {}), () => {});
}

export function storeBatch(db: GolfDatabase, batch: Batch, onProgress: OnProgress): Promise<ImportSummary> {
  const { sources, options } = batch;
  const dryRun = options.dryRun ?? false;
  const sizes = sources.map((source) => source.bytes);
  const store = (): ImportSummary => {
    const summary: ImportSummary = { dryRun, imported: [], skipped: [], notes: [] };
    const { imported, skipped, notes } = summary;
    const created = new Set<number>();
    let command: number | undefined;
    for (const [at, source] of numberRounds(batch).entries()) {
      const plan = planImport(db, source, options);
      notes.push(...plan.notes);
      if (plan.skipped) {
        skipped.push(plan.skipped);
        continue;
      }
      command ??= recordCommand(db, options.replace ? 'import --replace' : 'import');
      const job = { db, command, options, source, notes, created };
      imported.push(...importFile(job, plan, shareProgress(sizes, at, onProgress)));
    }
    return summary;
  };
  return db.write(store, { dryRun, unchecked: batch.isHuge });
}

import type { Notice } from '../../../advice.js';
import type { TableReading } from '../../files/score-file.js';
import type { Change } from '../../store/changes.js';
import type { GolfDatabase } from '../../store/database.js';
import { getRow } from '../../store/rows.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { type Job, record } from '../write/command.js';
import type { EarlierImport } from './earlier.js';
import { importFile, overwrittenNotices } from './import-file.js';
import type { ImportedRound } from './import-round.js';
import { numberRounds, planImport } from './plan.js';
import { type Batch, type OnProgress, shareProgress } from './sources.js';

export interface ImportSummary {
  dryRun: boolean;
  imported: ImportedRound[];
  skipped: EarlierImport[];
  /** Warnings, and what was created or overwritten. */
  notes: string[];
  /** How each table of each spreadsheet was read. */
  tables: TableReading[];
}

/** Stores files that have been read, as one command: all of them, or none. */
export function storeBatch(db: GolfDatabase, batch: Batch, onProgress: OnProgress): Noted<ImportSummary> {
  const { sources, options } = batch;
  const sizes = sources.map((source) => source.bytes);
  const imported: ImportedRound[] = [];
  const skipped: EarlierImport[] = [];
  const created = new Set<number>();
  let overwritten: Notice[] = [];

  const work = (job: Job) => {
    for (const [at, source] of numberRounds(batch).entries()) {
      const plan = planImport(db, source, options);
      job.notices.push(...plan.notices);
      if (plan.skipped) skipped.push(plan.skipped);
      else
        imported.push(
          ...importFile({ ...job, options, source, created }, plan, shareProgress(sizes, at, onProgress)),
        );
    }
    return { tournament: null };
  };
  const worded = (changes: Change[], command: number): Change[] => {
    const kept = withoutNewcomers(db, changes, command);
    overwritten = overwrittenNotices(
      db,
      kept.filter(({ tournament_id }) => !created.has(tournament_id ?? 0)),
    );
    return kept;
  };
  const edit = record(db, options.replace ? 'import --replace' : 'import', work, {
    worded,
    skipsHoles: true,
  });
  const { notices } = noted({}, [...edit.notices, ...overwritten]);
  return noted(
    {
      dryRun: options.dryRun ?? false,
      imported,
      skipped,
      notes: textsOf(notices),
      tables: sources.flatMap(({ tables }) => tables),
    },
    notices,
  );
}

/** The details of a player whom the import entered have overwritten nothing. */
function withoutNewcomers(db: GolfDatabase, changes: Change[], command: number): Change[] {
  return changes.filter(({ subject, tournament_id, player_id }) => {
    if (subject === 'players') return false;
    return player_id === null || getRow(db, 'entries', { player_id, tournament_id })?.entered_by !== command;
  });
}

import { existsSync } from 'node:fs';
import { ProgressBar } from '../../terminal/progress.js';
import { printable } from '../../terminal/text.js';
import { count, quote } from '../../words.js';
import type { ImportSummary } from '../operations/import/importer.js';
import type { ImportOptions } from '../operations/import/sources.js';
import { exportedTournament } from '../operations/read/export.js';
import { importReport } from '../reports/edits.js';
import { parseRoundNumber } from '../scoring/values.js';
import { type Selector, selectTournament } from '../store/tournaments.js';
import type { Context } from './context.js';
import { option, RULES, SELECTORS } from './options.js';
import { type OutputFlags, PRINT_AS, showNotices, showReport } from './output.js';

/** Reading takes about this share of a large import's time. */
const READING = 0.25;
/** The commit, which cannot report its progress, takes the rest. */
const WRITING = 0.65;

export function defineFiles(context: Context): void {
  const { terminal } = context;

  context
    .command('import <files...>', {
      summary: 'Load course files and spreadsheets',
      options: [
        option('--tournament <name>', "the files are its rounds (default: each file's name)"),
        option('--round <number>', "the first file's round (default: 1)", parseRoundNumber),
        option('--course <name>', "the course, in place of the file's"),
        option('--date <date>', "the day of play as YYYY-MM-DD, in place of the file's"),
        option('--replace', "take the file's side where it differs from what is stored"),
        option('--dry-run', 'say what would happen, and write nothing'),
        ...PRINT_AS,
        ...RULES,
      ],
      examples: [
        'golf import torrey-pines.txt',
        'golf import saturday.xlsx sunday.xlsx --tournament "Club Cup" --format net',
      ],
    })
    .action(async (paths: string[], flags: ImportOptions & OutputFlags) => {
      const summary = await importWithProgress(context, paths, flags);
      for (const note of summary.notes) terminal.note(note);
      await showReport(terminal, flags, importReport, summary);
    });

  context
    .command('export <file>', {
      summary: 'Write a tournament as .csv or .xlsx, to edit and import again',
      options: SELECTORS,
      examples: ['golf export cup.xlsx --tournament "Club Cup"'],
    })
    .action(async (path: string, selector: Selector) => {
      const { writeTournament } = await import('../files/export.js');
      await context.withDatabase((db) =>
        db.readSlowly(async () => {
          const tournament = selectTournament(db, selector);
          showNotices(terminal, await writeTournament(path, exportedTournament(db, tournament)));
          const contents = `${count(tournament.rounds.length, 'round')}, ${count(tournament.entryCount, 'player')}`;
          terminal.print(printable(`Exported ${quote(tournament.name)} (${contents}) to ${path}`));
        }),
      );
    });
}

async function importWithProgress(
  context: Context,
  paths: string[],
  options: ImportOptions,
): Promise<ImportSummary> {
  const { readBatch } = await import('../operations/import/sources.js');
  const { storeBatch } = await import('../operations/import/importer.js');
  const bar = new ProgressBar('Importing', context.terminal.streams);
  const path = options.dryRun && !existsSync(context.path) ? ':memory:' : context.path;
  const onNote = (message: string): void => {
    bar.clear();
    context.terminal.note(message);
  };
  try {
    const batch = await readBatch(paths, options, (share) => bar.update(share * READING));
    const onProgress = (share: number): void => bar.update(READING + share * WRITING);
    return await context.withDatabase((db) => storeBatch(db, batch, onProgress), {
      path,
      create: true,
      onNote,
    });
  } finally {
    bar.clear();
  }
}

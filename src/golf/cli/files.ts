import { existsSync } from 'node:fs';
import { ProgressBar } from '../../terminal/progress.js';
import { printable } from '../../terminal/text.js';
import { count, quote } from '../../words.js';
import { Committee } from '../operations/committee.js';
import type { ImportSummary } from '../operations/import/importer.js';
import { answersAt } from '../operations/import/remembered.js';
import type { ImportOptions } from '../operations/import/sources.js';
import { TEE_FIGURES } from '../operations/options/courses.js';
import { READING } from '../operations/options/reading.js';
import { CourseRepository } from '../operations/repository.js';
import type { Selector } from '../operations/select.js';
import { importReport } from '../reports/import.js';
import type { Context } from './context.js';
import { flag, flagsOf, RULE_FLAGS, SELECTORS } from './options.js';
import { type OutputFlags, PRINT_AS, showNotices, showReport } from './output.js';

/** Reading takes about this share of a large import's time. */
const READING_SHARE = 0.25;
/** The commit, which cannot report its progress, takes the rest. */
const WRITING_SHARE = 0.65;

export function defineFiles(context: Context): void {
  const { terminal } = context;

  context
    .command('import <files...>', {
      summary: 'Load course files and spreadsheets',
      options: [
        flag('tournament', "the files are its rounds (default: each file's name)", { takes: 'name' }),
        flag('round', "the first file's round (default: 1)"),
        flag('course', "the course, in place of the file's", { takes: 'name' }),
        flag('date', "the day of play as YYYY-MM-DD, in place of the file's"),
        flag('tee', 'the tee of the rows that name none'),
        flag('nine'),
        flag('replace', "take the file's side where it differs from what is stored"),
        flag('dryRun'),
        ...PRINT_AS,
        ...flagsOf(READING, 'Reading a spreadsheet:'),
        ...flagsOf(TEE_FIGURES, 'The tee:'),
        ...RULE_FLAGS,
      ],
      examples: [
        'golf import torrey-pines.txt',
        'golf import saturday.xlsx sunday.xlsx --tournament "Club Cup" --format net',
      ],
    })
    .action(async (paths: string[], flags: ImportOptions & OutputFlags) => {
      const summary = await importWithProgress(context, paths, flags);
      await showReport(terminal, flags, importReport, summary);
    });

  context
    .command('export <file>', {
      summary: 'Write a tournament as .csv or .xlsx, to edit and import again',
      options: SELECTORS,
      examples: ['golf export cup.xlsx --tournament "Club Cup"'],
    })
    .action(async (path: string, selector: Selector) => {
      const { tournament, rounds, players, notices } = await context.withDatabase((db) =>
        new CourseRepository(db).export(path, selector),
      );
      showNotices(terminal, notices);
      terminal.print(
        printable(
          `Exported ${quote(tournament)} (${count(rounds, 'round')}, ${count(players, 'player')}) to ${path}`,
        ),
      );
    });
}

async function importWithProgress(
  context: Context,
  paths: string[],
  options: ImportOptions,
): Promise<ImportSummary> {
  const { areHuge, readBatch } = await import('../operations/import/sources.js');
  // Left to itself, V8 lets a large heap grow fourfold before it collects the garbage.
  if (areHuge(paths)) (await import('node:v8')).setFlagsFromString('--heap-growing-percent=20');
  const bar = new ProgressBar('Importing', context.terminal);
  const path = options.dryRun && !existsSync(context.path) ? ':memory:' : context.path;
  const onNote = (message: string): void => {
    bar.clear();
    context.terminal.note(message);
  };
  try {
    const onRead = (share: number): void => bar.update(share * READING_SHARE);
    const batch = await readBatch(paths, options, onRead, await answersAt(context.path));
    const onProgress = (share: number): void => bar.update(READING_SHARE + share * WRITING_SHARE);
    return await context.withDatabase((db) => new Committee(db).importRead(batch, onProgress), {
      path,
      onNote,
    });
  } finally {
    bar.clear();
  }
}

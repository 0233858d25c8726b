import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { ProgressBar } from '../../terminal/progress.js';
import { printable } from '../../terminal/text.js';
import { count, quote } from '../../words.js';
import { Committee } from '../operations/committee.js';
import type { ImportSummary } from '../operations/import/importer.js';
import type { ImportOptions } from '../operations/import/sources.js';
import { CourseRepository } from '../operations/repository.js';
import type { Selector } from '../operations/select.js';
import { importReport } from '../reports/import.js';
import type { Context } from './context.js';
import { NINE, option, RULES, SELECTORS, TEE_FIGURES, value } from './options.js';
import { type OutputFlags, PRINT_AS, showNotices, showReport } from './output.js';

/** Reading takes about this share of a large import's time. */
const READING = 0.25;
/** The commit, which cannot report its progress, takes the rest. */
const WRITING = 0.65;

const repeatable = (flags: string, description: string): Option =>
  new Option(flags, description).argParser((text: string, earlier: string[] = []) => [...earlier, text]);

const READING_FLAGS = [
  repeatable('--column <heading=meaning>', 'what a column holds, or ignore; may be repeated'),
  repeatable('--sheet <name>', 'a tab to read, hidden or not; may be repeated'),
  value('--dates <order>', 'dmy or mdy'),
  option('--player <name>', 'whose scores a file with no names holds'),
  option('--casual', 'the cards belong to no tournament'),
  value('--as <kind>', 'scores, courses or members'),
].map((each) => each.helpGroup('Reading a spreadsheet:'));

export function defineFiles(context: Context): void {
  const { terminal } = context;

  context
    .command('import <files...>', {
      summary: 'Load course files and spreadsheets',
      options: [
        option('--tournament <name>', "the files are its rounds (default: each file's name)"),
        value('--round <number>', "the first file's round (default: 1)"),
        option('--course <name>', "the course, in place of the file's"),
        value('--date <date>', "the day of play as YYYY-MM-DD, in place of the file's"),
        value('--tee <name>', 'the tee of the rows that name none'),
        NINE,
        option('--replace', "take the file's side where it differs from what is stored"),
        option('--dry-run', 'say how the files are read and what would happen, and write nothing'),
        ...PRINT_AS,
        ...READING_FLAGS,
        ...TEE_FIGURES,
        ...RULES,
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
    const batch = await readBatch(paths, options, (share) => bar.update(share * READING));
    const onProgress = (share: number): void => bar.update(READING + share * WRITING);
    return await context.withDatabase((db) => new Committee(db).importRead(batch, onProgress), {
      path,
      onNote,
    });
  } finally {
    bar.clear();
  }
}

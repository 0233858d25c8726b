import { resolve } from 'node:path';
import { Option } from 'commander';
import { printable } from '../../terminal/text.js';
import { backupsAt, copyDatabase, describeBackup, restoreDatabase } from '../operations/backups.js';
import { Committee } from '../operations/committee.js';
import { type GolfDatabase, inspect } from '../operations/database.js';
import { CourseRepository } from '../operations/repository.js';
import { backupsReport, restoredReport } from '../reports/backups.js';
import { sqlReport } from '../reports/lists.js';
import { confirm } from './confirm.js';
import type { Context } from './context.js';
import { flag } from './options.js';
import { OUTPUT, type OutputFlags, showReport } from './output.js';

export function defineDatabase(context: Context): void {
  const { terminal } = context;
  const say = (...lines: string[]): void => terminal.print(...lines.map(printable));

  context
    .command('sql <query>', {
      summary: 'Run one SQL statement that only reads',
      options: OUTPUT,
      examples: ['golf sql "select player, avg(putts) from hole_results group by player"'],
    })
    .action((query: string, flags: OutputFlags) =>
      context.withDatabase((db) => {
        const result = new CourseRepository(db).lazily.sql(query);
        return showReport(terminal, flags, sqlReport, result).finally(result.close);
      }),
    );

  context
    .command('path', { summary: 'Print where the database is', examples: ['sqlite3 "$(golf path)"'] })
    .action(() => say(resolve(context.path)));

  context
    .command('backup <file>', {
      summary: 'Copy the database safely, even while it is in use',
      examples: ['golf backup june.db'],
    })
    .action(async (path: string) => {
      await copyDatabase(context.path, path, context.openOptions());
      say(`Copied ${context.path} to ${path}.`);
    });

  context
    .command('backups', {
      summary: 'List the copies that were made each day, and before each restore',
      options: OUTPUT,
      examples: ['golf backups'],
    })
    .action((flags: OutputFlags) => showReport(terminal, flags, backupsReport, backupsAt(context.path)));

  context
    .command('restore <file>', {
      summary: "Put a backup in the database's place, and keep the present state among the backups",
      options: [new Option('--yes', 'do not ask first')],
      examples: ['golf restore june.db'],
    })
    .action(async (file: string, { yes }: { yes?: boolean }) => {
      const { path } = context;
      if (!yes) await confirm(terminal, 'Restore', `${await describeBackup(path, file)} in place of ${path}`);
      await showReport(
        terminal,
        {},
        restoredReport,
        await restoreDatabase(path, file, context.openOptions()),
      );
    });

  context
    .command('check', {
      summary: 'Verify the database and its stored totals',
      options: [flag('repair')],
      examples: ['golf check --repair'],
    })
    .action(async ({ repair = false }: { repair?: boolean }) => {
      const check = (db: GolfDatabase) => new Committee(db).check({ repair, name: context.path });
      const { repaired } = await (repair
        ? context.withDatabase(check)
        : inspect(context.path, context.openOptions(), check));
      say(...repaired.map((what) => `Recomputed ${what}.`), `${context.path} is sound.`);
    });
}

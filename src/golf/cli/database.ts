import { resolve } from 'node:path';
import { backUp } from '../../sqlite/backup.js';
import { printable } from '../../terminal/text.js';
import { check } from '../operations/check.js';
import { runQuery } from '../operations/read/sql.js';
import { sqlReport } from '../reports/lists.js';
import type { Context } from './context.js';
import { option } from './options.js';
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
        const result = runQuery(db, query);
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
      await context.withDatabase((db) => backUp(db, path));
      say(`Copied ${context.path} to ${path}.`);
    });

  context
    .command('check', {
      summary: 'Verify the database and its stored totals',
      options: [option('--repair', 'recompute the totals from the scores')],
      examples: ['golf check --repair'],
    })
    .action(async ({ repair = false }: { repair?: boolean }) => {
      const repaired = await context.withDatabase((db) => check(db, repair));
      say(...repaired.map((what) => `Recomputed ${what}.`), `${context.path} is sound.`);
    });
}

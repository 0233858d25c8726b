import { resolve } from 'node:path';
import { printable } from '../../terminal/text.js';
import { Committee } from '../operations/committee.js';
import { type GolfDatabase, inspect } from '../operations/database.js';
import { CourseRepository } from '../operations/repository.js';
import { sqlReport } from '../reports/lists.js';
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
      await context.withDatabase((db) => new Committee(db).backup(path));
      say(`Copied ${context.path} to ${path}.`);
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

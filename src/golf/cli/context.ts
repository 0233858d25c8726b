import type { Command, Option } from 'commander';
import type { Reporter } from '../../report.js';
import { explain } from '../../sqlite/failure.js';
import { databasePath } from '../../sqlite/location.js';
import { examples } from '../../terminal/program.js';
import type { Terminal } from '../../terminal/terminal.js';
import { type GolfDatabase, openGolf } from '../store/database.js';
import { type OutputFlags, showReport } from './output.js';

export interface CommandHelp {
  summary: string;
  options?: Option[];
  examples: string[];
}

/** What every command needs: its place in the program, the database and the terminal. */
export class Context {
  constructor(
    private readonly program: Command,
    readonly terminal: Terminal,
  ) {}

  /** Adds a command, such as `scorecard <name>`. */
  command(usage: string, help: CommandHelp): Command {
    const command = this.program
      .command(usage)
      .description(help.summary)
      .addHelpText('after', examples(...help.examples));
    for (const option of help.options ?? []) command.addOption(option);
    return command;
  }

  get path(): string {
    return databasePath('golf', this.program.opts<{ db?: string }>().db, this.terminal.streams.env);
  }

  /** Runs work on the database, which only an import creates. */
  async withDatabase<Result>(
    work: (db: GolfDatabase) => Result | Promise<Result>,
    {
      path = this.path,
      create = false,
      onNote = (message: string): void => this.terminal.note(message),
    } = {},
  ): Promise<Result> {
    const ifMissing = create ? undefined : `There is no database at ${path} yet. Run: golf import FILE`;
    const db = await openGolf(path, { ifMissing, onNote });
    try {
      return await work(db);
    } catch (error) {
      throw explain(error, path);
    } finally {
      await db.close();
    }
  }

  /** Prints a report on one snapshot of the database, and its warnings. */
  report<Data extends object>(
    flags: OutputFlags,
    report: Reporter<Data>,
    query: (db: GolfDatabase) => Data | Promise<Data>,
  ): Promise<void> {
    return this.withDatabase((db) =>
      db.readSlowly(async () => showReport(this.terminal, flags, report, await query(db))),
    );
  }
}

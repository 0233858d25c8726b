import type { Command, Option } from 'commander';
import { Refusal } from '../../refusal.js';
import type { Reporter } from '../../report.js';
import { explain } from '../../sqlite/failure.js';
import { databasePath } from '../../sqlite/location.js';
import type { OpenOptions } from '../../sqlite/open.js';
import { examples } from '../../terminal/program.js';
import type { Terminal } from '../../terminal/terminal.js';
import { Committee } from '../operations/committee.js';
import { type GolfDatabase, openGolf } from '../operations/database.js';
import { CourseRepository } from '../operations/repository.js';
import { FIRST_STEPS } from '../operations/select.js';
import { OUTPUT, type OutputFlags, showReport } from './output.js';

export interface CommandHelp {
  summary: string;
  options?: Option[];
  examples: string[];
}

type Question = Exclude<keyof CourseRepository, 'lazily'>;
type Answer<Name extends Question> = Awaited<ReturnType<CourseRepository[Name]>> & object;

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

  /** Adds a command that only shows what the repository's method of the same name answers. */
  shows<Name extends Question>(
    usage: Name | `${Name} ${string}`,
    report: Reporter<Answer<NoInfer<Name>>>,
    help: CommandHelp,
  ): Command {
    const command = this.command(usage, { ...help, options: [...(help.options ?? []), ...OUTPUT] });
    const ask = (repository: CourseRepository): Promise<Answer<Name>> =>
      Reflect.apply(repository[command.name() as Name], repository, [
        ...command.processedArgs,
        command.opts(),
      ]);
    return command.action(() => this.report(command.opts(), report, ask));
  }

  get path(): string {
    return databasePath('golf', this.program.opts<{ db?: string }>().db, this.terminal.streams.env);
  }

  /** How to open the database. Only the commands that begin something may create it. */
  openOptions(create = false): OpenOptions {
    const ifMissing = new Refusal(`There is no database at ${this.path} yet.`, { advice: FIRST_STEPS });
    return { ifMissing: create ? undefined : ifMissing, onNote: (message) => this.terminal.note(message) };
  }

  async withDatabase<Result>(
    work: (db: GolfDatabase) => Result | Promise<Result>,
    { path = this.path, ...options }: OpenOptions & { path?: string } = this.openOptions(),
  ): Promise<Result> {
    const db = await openGolf(path, options);
    try {
      return await work(db);
    } catch (error) {
      throw explain(error, path);
    } finally {
      await db.close();
    }
  }

  /** Asks one thing of one snapshot of the database, and shows the answer. */
  report<Data extends object>(
    flags: OutputFlags,
    report: Reporter<Data>,
    ask: (repository: CourseRepository) => Promise<Data>,
  ): Promise<void> {
    return this.withDatabase((db) =>
      db.readSlowly(async () =>
        showReport(this.terminal, flags, report, await ask(new CourseRepository(db))),
      ),
    );
  }

  /** Does one thing to the database, and shows what came of it. */
  async write<Data extends object>(
    act: (committee: Committee) => Promise<Data>,
    { report, flags = {}, create }: { report: Reporter<Data>; flags?: OutputFlags; create?: boolean },
  ): Promise<void> {
    const outcome = await this.withDatabase((db) => act(new Committee(db)), this.openOptions(create));
    await showReport(this.terminal, flags, report, outcome);
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { type Compilable, Kysely, type RawBuilder, SqliteDialect, sql } from 'kysely';
import { codeOf, explain } from './failure.js';

/** How long SQLite itself may block, for the brief locks of a checkpoint or a recovery. */
export const BUSY_TIMEOUT_MS = 10_000;
export const RETRY_MS = 25;
export const PATIENCE_MS = 500;
const LARGE_CACHE_KB = 48_000;
const FEW_ROWS = 2000;

export const waitingFor = (path: string): string =>
  `Waiting for another program to finish writing to ${path}...`;

export interface Prepared<Row = unknown> {
  get(values: object): Row | undefined;
  run(values: object): number;
}

export interface WriteOptions {
  dryRun?: boolean;
  /** Leaves foreign keys and checks unenforced, for speed. Only for rows that have been validated. */
  unchecked?: boolean;
}

/** A named value of a prepared query. */
export function placeholder<Value>(name: string): RawBuilder<Value> {
  return sql.raw(`@${name}`);
}

/**
 * An open database. Kysely builds and types the queries, and better-sqlite3 runs them
 * synchronously, so nothing else can slip into the middle of a transaction.
 *
 * @example
 * const rows = await db.kysely.selectFrom('round_results').selectAll().execute();
 */
export class Database<Schema> {
  readonly kysely: Kysely<Schema>;
  private readonly statements = new Map<string, Sqlite.Statement>();
  private hasWritten = false;

  /** @internal */
  constructor(
    /** @internal */
    readonly sqlite: Sqlite.Database,
    /** Tells the user something in passing. @internal */
    readonly note: (message: string) => void,
    private readonly beforeCommit: () => void = () => {},
  ) {
    this.kysely = new Kysely({ dialect: new SqliteDialect({ database: sqlite }) });
  }

  /** @internal */
  all<Row>(query: Compilable<Row>): Row[] {
    const { sql, parameters } = query.compile();
    return this.statement<Row>(sql).all(parameters);
  }

  /** @internal */
  get<Row>(query: Compilable<Row>): Row | undefined {
    const { sql, parameters } = query.compile();
    return this.statement<Row>(sql).get(parameters);
  }

  /** The row of a query that always gives one. @internal */
  one<Row>(query: Compilable<Row>): Row {
    const row = this.get(query);
    if (row === undefined) throw new Error(`No row from: ${query.compile().sql}`);
    return row;
  }

  /** Rows one at a time. Nothing may be written until the last is read. @internal */
  iterate<Row>(query: Compilable<Row>): IterableIterator<Row> {
    const { sql, parameters } = query.compile();
    return this.idle<Row>(sql).iterate(parameters);
  }

  /**
   * Wide rows of text and short numbers, each as a list of these columns. They come as JSON, since the driver takes
   * longer to hand over a value than V8 takes to parse it: a few as one text, and many in turn. @internal
   */
  lists<List>(columns: string, from: string, ...parameters: unknown[]): Iterable<List> {
    const rows = `select json_array(${columns}) as list from ${from}`;
    const first = this.statement<string | null>(`select group_concat(list) from (${rows} limit ${FEW_ROWS})`);
    const few: List[] = JSON.parse(`[${first.pluck().get(parameters) ?? ''}]`);
    return few.length < FEW_ROWS ? few : parsed(this.idle<string>(rows).pluck().iterate(parameters));
  }

  /** A statement whose rows nobody is still reading. */
  private idle<Row>(sql: string): Sqlite.Statement<unknown[], Row> {
    const kept = this.statement<Row>(sql);
    return kept.busy ? this.sqlite.prepare<unknown[], Row>(sql) : kept;
  }

  /** Runs a statement and returns the number of rows that it changed. @internal */
  run(query: Compilable): number {
    const { sql, parameters } = query.compile();
    return this.statement(sql).run(parameters).changes;
  }

  /** Compiles a query once, to be run many times with values for its `placeholder`s. @internal */
  prepare<Row>(query: Compilable<Row>): Prepared<Row> {
    const { sql, parameters } = query.compile();
    const statement = this.statement<Row>(sql);
    return {
      get: (values) => statement.get(parameters, values),
      run: (values) => statement.run(parameters, values).changes,
    };
  }

  /** Preparing a small query takes longer than running it, and a server repeats the same few. @internal */
  statement<Row>(sql: string): Sqlite.Statement<unknown[], Row> {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement as Sqlite.Statement<unknown[], Row>;
  }

  /** Runs queries on one snapshot. It never waits for a writer. @internal */
  read<Result>(work: () => Result): Result {
    try {
      return this.sqlite.inTransaction ? work() : this.sqlite.transaction(work)();
    } catch (error) {
      throw explain(error, this.sqlite.name);
    }
  }

  /** Like `read`, for work that awaits. Nothing else may use the database meanwhile. @internal */
  async readSlowly<Result>(work: () => Promise<Result>): Promise<Result> {
    this.sqlite.exec('begin');
    try {
      return await work();
    } finally {
      if (this.sqlite.inTransaction) this.sqlite.exec('rollback');
    }
  }

  /** Runs synchronous work as one transaction, once no other program is writing. @internal */
  async write<Result>(work: () => Result, { dryRun, unchecked }: WriteOptions = {}): Promise<Result> {
    // Foreign keys cannot be switched inside a transaction.
    if (unchecked) this.enforceConstraints(false);
    // Such a write fills indexes in no order, and a page that leaves the cache is logged again.
    if (unchecked) this.sqlite.pragma(`cache_size = -${LARGE_CACHE_KB}`);
    try {
      return await this.whenFree('begin immediate', () => {
        try {
          const result = work();
          if (dryRun) return result;
          this.beforeCommit();
          this.sqlite.exec('commit');
          this.hasWritten = true;
          return result;
        } finally {
          if (this.sqlite.inTransaction) this.sqlite.exec('rollback');
        }
      });
    } finally {
      if (unchecked) this.enforceConstraints(true);
    }
  }

  /** @internal */
  enforceConstraints(on: boolean): void {
    this.sqlite.exec(`pragma foreign_keys = ${on}; pragma ignore_check_constraints = ${!on}`);
  }

  /** Retries a statement that needs the write lock, without blocking, then goes on. @internal */
  async whenFree<Result>(statement: string, next: () => Result): Promise<Result> {
    try {
      for (let waited = 0; !this.attempt(statement); waited += RETRY_MS) {
        if (waited === PATIENCE_MS) this.note(waitingFor(this.sqlite.name));
        await sleep(RETRY_MS);
      }
      return await next();
    } catch (error) {
      throw explain(error, this.sqlite.name);
    }
  }

  private attempt(statement: string): boolean {
    this.sqlite.pragma('busy_timeout = 0');
    try {
      this.sqlite.exec(statement);
      return true;
    } catch (error) {
      if (codeOf(error).startsWith('SQLITE_BUSY')) return false;
      throw error;
    } finally {
      this.sqlite.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  /** Moves what is in the log into the file, as the last connection to close does by itself. @internal */
  checkpoint(): void {
    try {
      this.sqlite.pragma('wal_checkpoint(passive)');
    } catch {
      // On a full disk the log keeps the changes, and the next program moves them.
    }
  }

  async close(): Promise<void> {
    if (this.hasWritten) this.checkpoint();
    this.sqlite.close();
  }
}

function* parsed<List>(texts: Iterable<string>): Generator<List> {
  for (const text of texts) yield JSON.parse(text);
}

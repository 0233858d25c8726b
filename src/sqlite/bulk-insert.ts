import type Sqlite from 'better-sqlite3';
import { type Kysely, sql } from 'kysely';
import type { Database } from './database.js';

type Value = string | number | null;

const ROWS_A_STATEMENT = 250;

export interface BulkInsert<Row> {
  /** Columns with one value for all rows. */
  fixed?: Partial<Row>;
  /** The columns that `add` gives values for, in order. */
  columns: (keyof Row & string)[];
  /** What to do when a row's key is taken. Never `abort`: that journals every statement. */
  or?: 'fail' | 'ignore' | 'replace';
}

/**
 * Inserts the rows that `produce` adds, many to a statement that is compiled once: several times
 * faster than a query for each. It must run in a transaction.
 */
export function bulkInsert<Schema, Table extends keyof Schema & string>(
  db: Database<Schema>,
  table: Table,
  { fixed = {}, columns, or = 'fail' }: BulkInsert<Schema[Table]>,
  produce: (add: (...values: Value[]) => void) => void,
): void {
  const row = Object.fromEntries([
    ...Object.entries(fixed).map(([column, value]) => [column, sql.lit(value)]),
    ...columns.map((column) => [column, sql.raw('?')]),
  ]);
  const prepare = (rows: number): Sqlite.Statement<Value[]> => {
    const into = (db.kysely as unknown as Kysely<Record<string, object>>).insertInto(table as string);
    const insert = or === 'fail' ? into.orFail() : or === 'ignore' ? into.orIgnore() : into.orReplace();
    return db.sqlite.prepare(insert.values(Array(rows).fill(row)).compile().sql);
  };

  const batch: Value[] = Array(ROWS_A_STATEMENT * columns.length).fill(null);
  let filled = 0;
  let full: Sqlite.Statement<Value[]> | undefined;
  produce((...values) => {
    for (let at = 0; at < values.length; at++) batch[filled++] = values[at] as Value;
    if (filled < batch.length) return;
    full ??= prepare(ROWS_A_STATEMENT);
    full.run(...batch);
    filled = 0;
  });
  if (filled > 0) prepare(filled / columns.length).run(...batch.slice(0, filled));
}

import type Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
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
  const names = sql.join([...Object.keys(fixed), ...columns].map((column) => sql.ref(column)));
  const values = sql.join([...Object.values(fixed).map(sql.lit), ...columns.map(() => sql`?`)]);
  const insert = sql`insert or ${sql.raw(or)} into ${sql.table(table)} (${names}) values`.compile(
    db.kysely,
  ).sql;
  const row = sql`(${values})`.compile(db.kysely).sql;
  const prepare = (rows: number): Sqlite.Statement<Value[]> =>
    db.sqlite.prepare(`${insert} ${Array(rows).fill(row).join()}`);

  const batch: Value[] = Array(ROWS_A_STATEMENT * columns.length).fill(null);
  let filled = 0;
  let full: Sqlite.Statement<Value[]> | undefined;
  produce((...given) => {
    for (let at = 0; at < given.length; at++) batch[filled++] = given[at] as Value;
    if (filled < batch.length) return;
    full ??= prepare(ROWS_A_STATEMENT);
    full.run(...batch);
    filled = 0;
  });
  if (filled > 0) prepare(filled / columns.length).run(...batch.slice(0, filled));
}

import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { GolfDatabase } from './database.js';
import type { Tables } from './schema.js';

// One row by its key, in any table. The SQL is put together here, since building a query for each of
// a million rows would take longer than running it.

export type Value = string | number | null;
export type Row = Record<string, Value>;
type Values<Table extends keyof Tables> = { [Column in keyof Tables[Table]]?: Value | undefined };

const isGiven = (column: [string, unknown]): column is [string, Value] => column[1] !== undefined;
const each = (row: object, text: (column: string) => string, between: string): string =>
  Object.keys(row).map(text).join(between);
const matching = (key: object): string => each(key, (column) => `"${column}" = ?`, ' and ');

export function getRow<Table extends keyof Tables>(
  db: GolfDatabase,
  table: Table,
  key: Values<Table>,
): Row | undefined {
  return db.statement<Row>(`select * from ${table} where ${matching(key)}`).get(Object.values(key));
}

/** Every row with these values. */
export function getRows<Table extends keyof Tables>(
  db: GolfDatabase,
  table: Table,
  key: Values<Table>,
): Selectable<Tables[Table]>[] {
  return db
    .statement<Selectable<Tables[Table]>>(`select * from ${table} where ${matching(key)}`)
    .all(Object.values(key));
}

export function insertRow<Table extends keyof Tables>(
  db: GolfDatabase,
  table: Table,
  values: Values<Table>,
): number {
  const row = Object.fromEntries(Object.entries(values).filter(isGiven));
  const insert = `insert into ${table} (${each(row, (column) => `"${column}"`, ',')}) values (${each(row, () => '?', ',')})`;
  return Number(db.statement(insert).run(Object.values(row)).lastInsertRowid);
}

/** Sets the columns that are given. Returns whether the row is there. */
export function updateRow<Table extends keyof Tables>(
  db: GolfDatabase,
  table: Table,
  key: Values<Table>,
  values: Values<Table>,
): boolean {
  const row = Object.fromEntries(Object.entries(values).filter(isGiven));
  if (Object.keys(row).length === 0) return getRow(db, table, key) !== undefined;
  const update = `update ${table} set ${each(row, (column) => `"${column}" = ?`, ',')} where ${matching(key)}`;
  return db.statement(update).run(Object.values(row), Object.values(key)).changes > 0;
}

export function putRow<Table extends keyof Tables>(
  db: GolfDatabase,
  table: Table,
  key: Values<Table>,
  values: Values<Table>,
): void {
  if (!updateRow(db, table, key, values)) insertRow(db, table, { ...key, ...values });
}

/** Deletes every row with these values. */
export function deleteRows<Table extends keyof Tables>(
  db: GolfDatabase,
  table: Table,
  key: Values<Table>,
): void {
  db.statement(`delete from ${table} where ${matching(key)}`).run(Object.values(key));
}

/** Plain values under the names of their columns. Those with no column are passed over. */
export function toColumns(columns: Record<string, string>, values: object): Row {
  const row: Row = {};
  for (const name in values) {
    const [column, value] = [columns[name], values[name as keyof object] as Value | boolean | undefined];
    if (column && value !== undefined) row[column] = typeof value === 'boolean' ? Number(value) : value;
  }
  return row;
}

/** A list for `in`, of any length. */
export function among<Item extends number | string>(values: readonly Item[]): RawBuilder<Item> {
  return sql`(select value from json_each(${JSON.stringify(values)}))`;
}

/** For plain SQL: a test that a column is among some ids, and its parameter. With no ids given, anything passes. */
export const whereAmong = (
  column: string,
  ids: readonly number[] | undefined,
): [test: string, ...list: string[]] =>
  ids ? [`and ${column} in (select value from json_each(?))`, JSON.stringify(ids)] : [''];

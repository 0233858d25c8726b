import { type Kysely, sql } from 'kysely';

export async function run(db: Kysely<unknown>, statements: readonly string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}

/**
 * SQLite changes a table's checks only by building it again. The new definition must have every old column.
 * The table keeps its rows, its indexes and triggers, its last id and what the planner was told about it.
 */
export async function rebuild(db: Kysely<unknown>, table: string, definition: string): Promise<void> {
  const texts = async (query: string): Promise<string[]> =>
    (await sql.raw<{ text: string }>(query).execute(db)).rows.map(({ text }) => text);
  const columns = (
    await texts(`select '"' || name || '"' as text from pragma_table_info('${table}')`)
  ).join();
  const attached = await texts(`select sql as text from sqlite_schema
    where tbl_name = '${table}' and type in ('index', 'trigger') and sql is not null`);
  await run(db, [
    `create temp table last_id as select * from sqlite_sequence where name = '${table}'`,
    `create temp table planned as select * from sqlite_stat1 where tbl = '${table}'`,
    `create table new_${table} ${definition}`,
    `insert into new_${table} (${columns}) select ${columns} from ${table}`,
    `drop table ${table}`,
    // Otherwise the rename is refused, since the views name a table that is missing for the moment.
    'pragma legacy_alter_table = on',
    `alter table new_${table} rename to ${table}`,
    'pragma legacy_alter_table = off',
    ...attached,
    // The history may still name a deleted row, so its id must not be given out again.
    'delete from sqlite_sequence where name in (select name from last_id)',
    'insert into sqlite_sequence select * from last_id',
    'insert into sqlite_stat1 select * from planned',
    'drop table last_id',
    'drop table planned',
  ]);
}

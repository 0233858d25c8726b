/** SQLite changes a table's keys and checks only by building it again. `rows` fills it from the old one. */
export function rebuilt(table: string, definition: string, rows: string): string[] {
  return [
    `create table new_${table} ${definition}`,
    `insert into new_${table} ${rows}`,
    `drop table ${table}`,
    `alter table new_${table} rename to ${table}`,
  ];
}

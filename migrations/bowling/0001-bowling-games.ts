import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  // With autoincrement, a sheet still open on a discarded game can never write to a later one.
  await sql`
    create table games (
      id integer primary key autoincrement,
      started_at text not null
    ) strict`.execute(db);

  await sql`
    create table players (
      game_id integer not null references games (id) on delete cascade,
      position integer not null check (position between 1 and 4),
      name text not null check (name <> ''),
      primary key (game_id, position)
    ) strict, without rowid`.execute(db);

  await sql`
    create table throws (
      game_id integer not null references games (id) on delete cascade,
      number integer not null check (number >= 1),
      pins integer not null check (pins between 0 and 10),
      mark text check (mark is null or (mark in ('F', 's') and pins = 0)),
      primary key (game_id, number)
    ) strict, without rowid`.execute(db);
}

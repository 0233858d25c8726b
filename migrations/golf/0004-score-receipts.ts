import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table score_receipts ( -- the scores that phones have sent, so that each counts once
  id text primary key,
  outcome text not null check (outcome in ('stored', 'unchanged'))
) strict, without rowid`.execute(db);
}

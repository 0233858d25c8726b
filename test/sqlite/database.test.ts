import { join } from 'node:path';
import { type Kysely, sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { bulkInsert } from '../../src/sqlite/bulk-insert.js';
import { open } from '../../src/sqlite/open.js';
import { scratchFolder } from '../support/run.js';

const migration = (...statements: string[]) => ({
  async up(db: Kysely<unknown>) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
});

const FIRST = {
  '0001-darts': migration(
    'create table legs (id integer primary key)',
    'create table throws (leg integer references legs, points integer check (points <= 60))',
    'insert into legs values (1)',
  ),
};

async function darts(path = ':memory:', migrations = FIRST) {
  const db = await open<{ throws: { leg: number; points: number } }>(
    { game: 'darts', applicationId: 1, migrations },
    path,
  );
  onTestFinished(() => db.close());
  return db;
}

test('a later migration applies by itself and keeps what was stored', async () => {
  const path = join(scratchFolder(), 'darts.db');
  (await darts(path)).sqlite.exec('insert into throws values (1, 60)');
  const later = { ...FIRST, '0002-darts': migration('alter table throws add ring default 3') };
  const db = await darts(path, later);
  expect(db.all(db.kysely.selectFrom('throws').selectAll())).toEqual([{ leg: 1, points: 60, ring: 3 }]);
});

test('a migration that fails halfway leaves the database as it was', async () => {
  const path = join(scratchFolder(), 'darts.db');
  (await darts(path)).sqlite.exec('insert into throws values (1, 60)');
  const broken = { ...FIRST, '0002-darts': migration('drop table throws', 'drop table missing') };
  await expect(darts(path, broken)).rejects.toThrow(/missing/);
  const db = await darts(path);
  expect(db.all(db.kysely.selectFrom('throws').selectAll())).toEqual([{ leg: 1, points: 60 }]);
});

test('constraints hold again after an unchecked write, even one that fails', async () => {
  const db = await darts();
  const insert = (leg: number, points: number) =>
    db.run(db.kysely.insertInto('throws').values({ leg, points }));
  expect(await db.write(() => insert(2, 61), { unchecked: true })).toBe(1);
  await expect(db.write(() => db.sqlite.exec('nonsense'), { unchecked: true })).rejects.toThrow(/syntax/);
  expect(() => insert(2, 1)).toThrow(/FOREIGN KEY/);
  expect(() => insert(1, 61)).toThrow(/CHECK/);
});

test.each([0, 1, 249, 250, 251, 1000])(
  'a bulk insert of %i rows stores each once, in order',
  async (rows) => {
    const db = await darts();
    const points = Array.from({ length: rows }, (_, at) => at % 61);
    await db.write(() =>
      bulkInsert(db, 'throws', { fixed: { leg: 1 }, columns: ['points'] }, (add) => {
        for (const each of points) add(each);
      }),
    );
    expect(db.sqlite.prepare('select points from throws where leg = 1').pluck().all()).toEqual(points);
  },
);

import { sql } from 'kysely';
import type { GolfDatabase } from './database.js';
import { shapeOf } from './journal.js';
import { deleteRows, type Row } from './rows.js';
import { LOCATORS, type Locator, type Subject } from './schema.js';
import { isSetAside } from './whole-scores.js';

/** One row that a command changed. `null` stands for no row. */
export interface Change extends Record<Locator, number | null> {
  id: number;
  subject: Subject;
  before: Row | null;
  after: Row | null;
}

/** A change, with the last command of its chain of undos. */
export interface LaterChange extends Change {
  command: number;
  kind: string;
}

type Stored<Read extends Change> = Omit<Read, 'before' | 'after'> & {
  before: string | null;
  after: string | null;
};

function parsed<Read extends Change>(row: Stored<Read>): Read {
  return {
    ...row,
    before: JSON.parse(row.before ?? 'null'),
    after: JSON.parse(row.after ?? 'null'),
  } as unknown as Read;
}

const PAGE_LENGTH = 20_000;

/** In pages, because nothing can be written while a query is being read. */
function* lastFirst(db: GolfDatabase, from: string, ...values: number[]): Generator<Stored<Change>> {
  const query = `select * from ${from} and id < ? order by id desc limit ${PAGE_LENGTH}`;
  let page = db.statement<Stored<Change>>(query).all(...values, Number.MAX_SAFE_INTEGER);
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield* page;
    page = db.statement<Stored<Change>>(query).all(...values, last.id);
  }
}

/** Every entry that a command made, last first. */
export function* changesToRevert(db: GolfDatabase, command: number): Generator<Change> {
  for (const change of lastFirst(db, 'changes where command_id = ?', command)) yield parsed(change);
}

/** Whether an entry stands for all the rows of its table in a round or a tournament. */
export const isWhole = ({ before, after }: Change): boolean => before === null && after === null;

/** Whether a tournament has been changed between two commands, even if that was undone. */
export function isChangedBetween(
  db: GolfDatabase,
  tournamentId: number | null,
  first: number,
  last: number,
): boolean {
  const query = 'select 1 from changes where tournament_id is ? and command_id > ? and command_id < ?';
  return db.statement(query).get(tournamentId, first, last) !== undefined;
}

/** The rows that one entry stands for, as they were then: as set aside, as now, or as the next change to them found them. */
export function* rowsOfWhole(db: GolfDatabase, command: number, whole: Change): Generator<Change> {
  const { id, subject, tournament_id: tournament, round_id: round } = whole;
  const { locators, json, columns, key } = shapeOf(db, subject);
  const hole = key.some(([column]) => column === 'hole') ? 't.hole' : 'null';
  const changedSince = `select 1 from changes l where l.player_id = t.player_id and l.round_id = t.round_id
    and l.subject = @subject and l.id > @id and l.hole is`;
  const added = columns.includes('entered_by')
    ? `select ${locators('t')}, ${json('t')} from ${subject} t
      where tournament_id = @tournament and entered_by = @command`
    : `select ${locators('t')}, ${json('t')} from ${subject} t
      where round_id = @round and not exists (${changedSince} ${hole})
      union all select ${LOCATORS.join(', ')}, before from changes t
      where tournament_id is @tournament and round_id = @round and subject = @subject and id > @id
        and before is not null and not exists (${changedSince} t.hole and l.id < t.id)`;
  const removed = `select ${locators('t')}, ${json('t')}
    from (select @round as round_id, * from deleted_scores where change_id = @id) t`;
  const [side, rows] = isSetAside(db, whole) ? ['before', removed] : ['after', added];
  db.sqlite.exec(
    `create temp table if not exists whole (id integer primary key, subject, ${LOCATORS.join(', ')}, before, after);
    delete from whole`,
  );
  db.statement(
    `insert into whole (subject, ${LOCATORS.join(', ')}, ${side}) select @subject, * from (${rows})`,
  ).run({ id, subject, tournament, round, command });
  deleteRows(db, 'deleted_scores', { change_id: id });
  for (const row of lastFirst(db, 'whole where true')) yield parsed(row);
}

/**
 * The changes in a place since a command, latest first, but for those that have been undone again.
 * A locator that is left out matches any.
 */
export function standingChanges(
  db: GolfDatabase,
  since: number,
  before: number,
  place: Partial<Record<Locator, number | null>>,
): LaterChange[] {
  const chain = 'from commands o where o.origin = m.origin and o.id > @since and o.id < @before';
  const query = `select c.*, (select max(o.id) ${chain}) as command, (select kind from commands where id = m.origin) as kind
    from changes c join commands m on m.id = c.command_id
    where ${Object.keys(place)
      .map((locator) => `c.${locator} is @${locator}`)
      .join(' and ')}
      and c.command_id > @since and c.command_id < @before and (select count(*) ${chain}) % 2 = 1
    order by c.id desc`;
  return db
    .statement<Stored<LaterChange>>(query)
    .all({ ...place, since, before })
    .map(parsed);
}

/** What a command changed but for holes, in order. */
export function* detailChanges(db: GolfDatabase, command: number): Generator<Change> {
  const query = db.kysely
    .selectFrom('changes')
    .selectAll()
    .where('command_id', '=', command)
    .where('subject', '!=', 'hole_scores')
    .where(sql<boolean>`coalesce(before, after) is not null`)
    .orderBy('id');
  for (const row of db.iterate(query)) yield parsed<Change>(row);
}

/** The id of the journal's last entry. */
export function lastChange(db: GolfDatabase): number {
  return db.one(db.kysely.selectFrom('changes').select(sql<number>`coalesce(max(id), 0)`.as('id'))).id;
}

/** What has been changed in one round, or outside the rounds of a tournament. */
export interface Touched {
  tournamentId: number | null;
  roundId: number | null;
  /** Whether any card may be other than it was: its holes or their pars have changed, or all its scores have come or gone. */
  movesAll: boolean;
  inEntries: boolean;
  playerIds: number[];
}

export function touchedSince(db: GolfDatabase, change: number): Touched[] {
  const rows = db.statement<Record<keyof Touched, number | null>>(
    `select tournament_id as tournamentId, round_id as roundId, max(subject = 'rounds' and before ->> 'holes' is not after ->> 'holes'
        or subject = 'tees' and (before ->> 'pars', before ->> 'par') is not (after ->> 'pars', after ->> 'par')
        or subject = 'hole_scores' and coalesce(hole, import_id) is null) as movesAll,
      max(subject = 'entries') as inEntries, json_group_array(distinct player_id) filter (where player_id) as playerIds
    from changes not indexed where id > ? group by 1, 2`,
  );
  return rows.all(change).map((row) => ({
    ...row,
    movesAll: row.movesAll === 1,
    inEntries: row.inEntries === 1,
    playerIds: JSON.parse(String(row.playerIds)),
  }));
}

/** The rounds and tournaments that a command added or removed, last first. */
export function placesMovedBy(db: GolfDatabase, command: number): Change[] {
  const query = db.kysely
    .selectFrom('changes')
    .selectAll()
    .where('command_id', '=', command)
    .where('subject', 'in', ['tournaments', 'rounds'])
    .where((eb) => eb('before', 'is', null).or('after', 'is', null));
  return db.all(query.orderBy('id', 'desc')).map((row) => parsed<Change>(row));
}

/** The latest command to have removed a round or a tournament that an earlier one changed, and that is still gone. */
export function removerOfPlace(db: GolfDatabase, command: number): number | undefined {
  const query = `with places as (select distinct tournament_id, round_id from changes where command_id = @command)
    select max(c.command_id) from places p cross join changes c on c.tournament_id = p.tournament_id and c.command_id > @command
    where c.before is not null and c.after is null
      and (c.subject = 'tournaments' and not exists (select 1 from tournaments where id = c.tournament_id)
        or c.subject = 'rounds' and c.round_id = p.round_id and not exists (select 1 from rounds where id = c.round_id))`;
  return db.statement<number | null>(query).pluck().get({ command }) ?? undefined;
}

import { sql } from 'kysely';
import type { GolfDatabase } from './database.js';
import { deleteRows, insertRow } from './rows.js';
import { type CommandKind, JOURNALED, LOCATORS, type Locator, type Subject } from './schema.js';

// Triggers copy each row that a command changes into `changes`, so no write can pass the journal by.
// They are temporary: the file stays plain for other programs, and a new column needs nothing here.

const OWN_LOCATORS: Partial<Record<Subject, Locator>> = {
  tournaments: 'tournament_id',
  rounds: 'round_id',
  players: 'player_id',
};
const CACHES = ['entry_count', 'card_count'];

/** A table as the journal sees it. */
export interface Shape {
  /** Each column of the primary key, with the locator that holds it. */
  key: [column: string, locator: Locator][];
  columns: string[];
  /** SQL for the locators, and for the other columns as JSON, of a row with this alias. */
  locators(row: string): string;
  json(row: string): string;
}

export function shapeOf(db: GolfDatabase, subject: Subject): Shape {
  const all = db
    .statement<{ name: string; pk: number }>('select name, pk from pragma_table_info(?)')
    .all(subject);
  const locatorOf = (column: string): string =>
    column === 'id' ? (OWN_LOCATORS[subject] ?? 'row_id') : column === 'contest' ? 'row_id' : column;
  const columns = all.filter(({ name, pk }) => !pk && !CACHES.includes(name)).map(({ name }) => name);
  const value = (row: string, locator: Locator): string => {
    const column = all.find(({ name }) => locatorOf(name) === locator);
    if (column) return `${row}.${column.name}`;
    const isOfRound = locator === 'tournament_id' && all.some(({ name }) => name === 'round_id');
    return isOfRound ? `(select tournament_id from rounds where id = ${row}.round_id)` : 'null';
  };
  return {
    key: all.filter(({ pk }) => pk).map(({ name }) => [name, locatorOf(name) as Locator]),
    columns,
    locators: (row) => LOCATORS.map((locator) => value(row, locator)).join(', '),
    json: (row) => `json_object(${columns.map((column) => `'${column}', ${row}."${column}"`).join(', ')})`,
  };
}

function createTriggers(db: GolfDatabase, subject: Subject): void {
  const { locators, json } = shapeOf(db, subject);
  const trigger = (event: string, row: string, before: string, after: string): string =>
    `create temp trigger if not exists ${subject}_${event} after ${event} on main.${subject}
    ${event === 'update' ? `when ${before} != ${after}` : ''} begin
      insert into changes (command_id, import_id, subject, ${LOCATORS.join(', ')}, before, after)
      select command_id, import_id, '${subject}', ${locators(row)}, ${before}, ${after} from recording where is_on;
    end;`;
  db.sqlite.exec(
    trigger('insert', 'new', 'null', json('new')) +
      trigger('update', 'new', json('old'), json('new')) +
      trigger('delete', 'old', json('old'), 'null'),
  );
}

const hasTriggers = (db: GolfDatabase): boolean =>
  db.statement("select 1 from sqlite_temp_schema where name = 'recording'").get() !== undefined;

const LAST_CHANGE = '(select coalesce(max(id), 0) from changes)';

/** The entry after which the command in hand has changed what the caches do not know of. The caller must refresh them. */
export function takeUnsettled(db: GolfDatabase): number | undefined {
  if (!hasTriggers(db)) return undefined;
  const since = db
    .statement<number>(`select settled from recording where settled < ${LAST_CHANGE}`)
    .pluck()
    .get();
  if (since !== undefined) db.statement(`update recording set settled = ${LAST_CHANGE}`).run();
  return since;
}

/** Gives a command its ID, and records what it changes from here on. Call it in a transaction. */
export function beginCommand(
  db: GolfDatabase,
  kind: CommandKind,
  undoes?: { id: number; origin: number },
): number {
  if (!hasTriggers(db)) {
    db.sqlite.exec('create temp table recording (command_id, import_id, is_on, settled)');
    for (const subject of JOURNALED) createTriggers(db, subject);
  }
  const { id } = db.one(
    db.kysely.selectFrom('commands').select(sql<number>`coalesce(max(id), 0) + 1`.as('id')),
  );
  insertRow(db, 'commands', {
    id,
    at: new Date().toISOString(),
    kind,
    undoes: undoes?.id,
    origin: undoes?.origin ?? id,
  });
  db.statement(`insert into recording values (?, null, true, ${LAST_CHANGE})`).run(id);
  return id;
}

/** Stops recording. A command that left no trace gives its ID back, and `false` is returned. */
export function endCommand(db: GolfDatabase, id: number): boolean {
  db.statement('delete from recording').run();
  const traces = `select 1 from changes where command_id = @id union all select 1 from notes where command_id = @id
    union all select 1 from commands where id = @id and undoes
    union all select 1 from imports where id = (select max(id) from imports) and command_id = @id`;
  if (db.statement(traces).get({ id })) return true;
  deleteRows(db, 'commands', { id });
  return false;
}

/** Says which file the changes from here on come from. */
export function recordFile(db: GolfDatabase, importId: number | null): void {
  db.statement('update recording set import_id = ?').run(importId);
}

/** Above this many rows, even a trigger that records nothing costs more than taking it off. */
const MANY_ROWS = 5000;

/** Runs work that the journal does not record: what is final, or what `recordWhole` stands for. */
export function unrecorded<Result>(db: GolfDatabase, work: () => Result, rows = 0): Result {
  const wasOn = db.statement<number>('select is_on from recording').pluck().get() ?? 0;
  const bared = rows > MANY_ROWS ? JOURNALED : [];
  for (const subject of bared) {
    for (const event of ['insert', 'update', 'delete'])
      db.sqlite.exec(`drop trigger if exists ${subject}_${event}`);
  }
  db.statement('update recording set is_on = false').run();
  const result = work();
  db.statement('update recording set is_on = ?').run(wasOn);
  for (const subject of bared) createTriggers(db, subject);
  return result;
}

/** Records, as one entry, all the rows of a table in a round or a tournament. Returns its id. */
export function recordWhole(
  db: GolfDatabase,
  subject: Subject,
  tournamentId: number | null,
  roundId: number | null,
): number {
  const insert = `insert into changes (command_id, import_id, subject, tournament_id, round_id)
    select command_id, import_id, ?, ?, ? from recording`;
  return Number(db.statement(insert).run(subject, tournamentId, roundId).lastInsertRowid);
}

import { sql } from 'kysely';
import type { GolfDatabase } from './database.js';
import type { CommandKind } from './schema.js';

/** A command. An undo can itself be undone, so each other command begins a chain. */
export interface Command {
  id: number;
  /** The command that began its chain, and that one's kind. */
  origin: number;
  kind: CommandKind;
  /** The latest command of the chain. */
  last: number;
  /** Undone, and not brought back. */
  isUndone: boolean;
}

export interface Recorded {
  /** The command's, which `undo` takes. */
  id: number;
  at: string;
  /** `score`, `web`, `undo 3`, `import medal.csv` and so on. */
  source: string;
}

// These three are of `commands as m`, and the last of `imports as i` too.
export const IS_UNDONE = sql<number>`(select count(*) % 2 from commands where origin = m.origin and id > m.id)`;

/** A merge is a kind of its own, since it moves scores without changing them. */
export const SOURCE = sql<string>`replace(m.kind, 'merge', 'rename') || coalesce(' ' || m.undoes, '')`;

export const SOURCE_WITH_FILE = sql<string>`${SOURCE} || coalesce(' ' || i.file, '')`;

export function findCommand(db: GolfDatabase, id: number): Command | undefined {
  const row = db.get(
    db.kysely
      .selectFrom('commands as m')
      .innerJoin('commands as first', 'first.id', 'm.origin')
      .select(['m.id', 'm.origin', 'first.kind', IS_UNDONE.as('undone')])
      .select(sql<number>`(select max(id) from commands where origin = m.origin)`.as('last'))
      .where('m.id', '=', id),
  );
  return row && { ...row, isUndone: row.undone === 1 };
}

/** The commands that changed a tournament, latest first. Each is looked up only when it is reached. */
export function* commandsIn(db: GolfDatabase, tournamentId: number): Generator<Command> {
  const latest = db.kysely
    .selectFrom('changes')
    .select(sql<number | null>`max(command_id)`.as('id'))
    .where('tournament_id', '=', tournamentId);
  for (let { id } = db.one(latest); id !== null; { id } = db.one(latest.where('command_id', '<', id))) {
    const command = findCommand(db, id);
    if (command) yield command;
  }
}

/** The latest commands before one, of a tournament or of the database. */
export function latestCommands(
  db: GolfDatabase,
  most: number,
  { before, tournamentId }: { before?: number | undefined; tournamentId?: number | undefined },
): Command[] {
  let query = db.kysely.selectFrom('commands').select('id').orderBy('id', 'desc').limit(most);
  if (before !== undefined) query = query.where('id', '<', before);
  if (tournamentId !== undefined) {
    query =
      query.where(sql<boolean>`id in (select command_id from changes where tournament_id = ${tournamentId}
      union select command_id from notes where tournament_id = ${tournamentId}
      union select command_id from imports join rounds on rounds.id = round_id where tournament_id = ${tournamentId})`);
  }
  return db.all(query).flatMap(({ id }) => findCommand(db, id) ?? []);
}

/** The tournaments that a command changed, with `null` for anything outside them all. */
export function tournamentsChangedBy(db: GolfDatabase, command: number): (number | null)[] {
  const changed = db.kysely.selectFrom('changes').select('tournament_id').where('command_id', '=', command);
  const imported = db.kysely
    .selectFrom('imports as i')
    .innerJoin('rounds as r', 'r.id', 'i.round_id')
    .select('r.tournament_id')
    .where('i.command_id', '=', command);
  return db.all(changed.union(imported)).map((row) => row.tournament_id);
}

/** The names of the tournaments that a command's history is in. */
export function tournamentsOf(db: GolfDatabase, command: number): string[] {
  const ids = sql<number>`(select tournament_id from notes where command_id = ${command}
    union select tournament_id from (select tournament_id from changes where command_id = ${command} limit 1))`;
  return db
    .all(db.kysely.selectFrom('tournaments').select('name').where('id', 'in', ids))
    .map(({ name }) => name);
}

/** Whether a command is the first that a tournament's history tells of. */
export function beganWith(db: GolfDatabase, tournamentId: number, command: number): boolean {
  const changes = db.kysely.selectFrom('changes').select('id').where('tournament_id', '=', tournamentId);
  const imports = db.kysely
    .selectFrom('imports as i')
    .innerJoin('rounds as r', 'r.id', 'i.round_id')
    .select('i.id')
    .where('r.tournament_id', '=', tournamentId);
  return (
    !db.get(changes.where('command_id', '<', command)) && !db.get(imports.where('i.command_id', '<', command))
  );
}

/** When a tournament was last changed, if the history tells of it. Viewers see this, so posted money does not count. */
export function lastChangeTo(db: GolfDatabase, tournamentId: number): string | undefined {
  const changed = sql<number>`(select max(command_id) from changes
    where tournament_id = ${tournamentId} and subject is not 'postings')`;
  const imported = sql<number>`(select max(command_id) from imports
    where round_id in (select id from rounds where tournament_id = ${tournamentId}))`;
  const commands = db.kysely.selectFrom('commands').select('at').where('id', 'in', [changed, imported]);
  return db.get(commands.orderBy('id', 'desc'))?.at;
}

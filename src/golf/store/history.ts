import { sql } from 'kysely';
import { bulkInsert } from '../../sqlite/bulk-insert.js';
import type { Result } from '../scoring/result.js';
import type { GolfDatabase } from './database.js';
import { among, insertRow } from './rows.js';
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

export interface Note extends Recorded {
  text: string;
}

/** One hole's change. */
export interface ScoreChange {
  player: string;
  round: number;
  hole: number;
  /** The number on the flag. */
  number: number;
  before: Result | null;
  after: Result | null;
}

const IS_UNDONE = sql<number>`(select count(*) % 2 from commands where origin = m.origin and id > m.id)`;
/** A merge is a kind of its own, since it moves scores without changing them. */
const SOURCE = sql<string>`replace(m.kind, 'merge', 'rename') || coalesce(' ' || m.undoes, '')`;
const SOURCE_WITH_FILE = sql<string>`${SOURCE} || coalesce(' ' || i.file, '')`;

const resultIn = (row: 'c.before' | 'c.after') =>
  sql<Result | null>`case when ${sql.ref(row)} is not null
    then coalesce(${sql.ref(row)} ->> 'shots', cast(${sql.ref(row)} ->> 'strokes' as text), 'X') end`;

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

export function saveNotes(
  db: GolfDatabase,
  command: number,
  notes: [tournamentId: number | null, text: string][],
): void {
  bulkInsert(db, 'notes', { fixed: { command_id: command }, columns: ['tournament_id', 'text'] }, (add) => {
    for (const note of notes) add(...note);
  });
}

export function notesOn(db: GolfDatabase, tournamentId: number): Note[] {
  return db.all(
    db.kysely
      .selectFrom('notes as n')
      .innerJoin('commands as m', 'm.id', 'n.command_id')
      .select(['m.id', 'm.at', SOURCE.as('source'), 'n.text'])
      .where('n.tournament_id', '=', tournamentId)
      .orderBy('n.id'),
  );
}

export interface ScoreFilter {
  command?: number | undefined;
  tournamentId?: number | undefined;
  roundIds?: number[] | undefined;
  playerId?: number | undefined;
}

/** Changes to holes, oldest first, under the name that each player has now. */
export function scoreChanges(
  db: GolfDatabase,
  filter: ScoreFilter,
): IterableIterator<Recorded & ScoreChange> {
  const { command, tournamentId, roundIds, playerId } = filter;
  let query = db.kysely
    .selectFrom('changes as c')
    .innerJoin('commands as m', 'm.id', 'c.command_id')
    .innerJoin('commands as first', 'first.id', 'm.origin')
    .innerJoin('players as then', 'then.id', 'c.player_id')
    .innerJoin('players as p', (join) =>
      join.on(sql<boolean>`p.id = coalesce("then".merged_into, "then".id)`),
    )
    .innerJoin('rounds as r', 'r.id', 'c.round_id')
    .leftJoin('imports as i', 'i.id', 'c.import_id')
    .select(['m.id', 'm.at', SOURCE_WITH_FILE.as('source'), 'p.name as player', 'r.number as round'])
    .select([sql<number>`c.hole`.as('hole'), sql<number>`c.hole + iif(r.nine is 'back', 9, 0)`.as('number')])
    .select([resultIn('c.before').as('before'), resultIn('c.after').as('after')])
    .where('c.subject', '=', 'hole_scores')
    .where('first.kind', '!=', 'merge');
  if (command !== undefined) query = query.where('c.command_id', '=', command);
  if (tournamentId !== undefined) query = query.where('c.tournament_id', '=', tournamentId);
  if (roundIds) query = query.where('c.round_id', 'in', roundIds);
  if (playerId !== undefined) query = query.where('p.id', '=', playerId);
  // An import writes hole by hole, but is read card by card.
  return db.iterate(
    query.orderBy(sql`c.command_id, c.import_id, iif(c.import_id, c.player_id, c.id), c.hole`),
  );
}

export function countScoreChanges(db: GolfDatabase, command: number): number {
  const holes = db.kysely
    .selectFrom('changes')
    .where('command_id', '=', command)
    .where('hole', 'is not', null);
  return db.one(holes.select(sql<number>`count(*)`.as('count'))).count;
}

/** Whether the history tells of any hole of a round. */
export function hasScoreChanges(db: GolfDatabase, tournamentId: number | null, roundId: number): boolean {
  const changes = db.kysely.selectFrom('changes').select('id').where('tournament_id', 'is', tournamentId);
  return db.get(changes.where('round_id', '=', roundId).where('hole', 'is not', null)) !== undefined;
}

export interface ImportedFile extends Recorded {
  tournament: string | null;
  round: number;
  scores: number;
  listed: number;
}

/** The files that went into these rounds, or into any. */
export function filesImported(db: GolfDatabase, roundIds?: number[]): ImportedFile[] {
  const files = db.kysely
    .selectFrom('imports as i')
    .innerJoin('commands as m', 'm.id', 'i.command_id')
    .innerJoin('rounds as r', 'r.id', 'i.round_id')
    .leftJoin('tournaments as t', 't.id', 'r.tournament_id')
    .select(['m.id', 'm.at', SOURCE_WITH_FILE.as('source'), 't.name as tournament', 'r.number as round'])
    .select(['i.scores', 'i.listed'])
    .orderBy('i.id');
  return db.all(roundIds ? files.where('i.round_id', 'in', roundIds) : files);
}

export function saveImport(
  db: GolfDatabase,
  file: { command: number; roundId: number; name: string; sha256: string; scores: number; listed: boolean },
): number {
  const { command, roundId, name, sha256, scores, listed } = file;
  return insertRow(db, 'imports', {
    command_id: command,
    round_id: roundId,
    file: name,
    sha256,
    scores,
    listed: Number(listed),
  });
}

/** The rounds that hold a file's bytes. An import that was undone holds none. */
export function roundsHolding(db: GolfDatabase, sha256: string): { tournament: string; round: number }[] {
  return db.all(
    db.kysely
      .selectFrom('imports as i')
      .innerJoin('commands as m', 'm.id', 'i.command_id')
      .innerJoin('rounds as r', 'r.id', 'i.round_id')
      .innerJoin('tournaments as t', 't.id', 'r.tournament_id')
      .select(['t.name as tournament', 'r.number as round'])
      .distinct()
      .where('i.sha256', '=', sha256)
      .where(IS_UNDONE, '=', 0)
      .orderBy('t.id')
      .orderBy('r.number'),
  );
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

/** Every command or only some, oldest first, with how many notes it has and the first few. */
export function allCommands(
  db: GolfDatabase,
  mostNotes: number,
  ids?: readonly number[],
): (Recorded & { notes: string[]; noteCount: number })[] {
  const notes = sql<string>`(select json_group_array(text) from (
    select text from notes where command_id = m.id group by text order by id limit ${mostNotes}))`;
  const noteCount = sql<number>`(select count(distinct text) from notes where command_id = m.id)`;
  return db
    .all(
      db.kysely
        .selectFrom('commands as m')
        .select(['m.id', 'm.at', SOURCE.as('source'), notes.as('notes'), noteCount.as('noteCount')])
        .$if(ids !== undefined, (query) => query.where('m.id', 'in', among(ids ?? [])))
        .orderBy('m.id'),
    )
    .map((row) => ({ ...row, notes: JSON.parse(row.notes) }));
}

/** When a tournament was last changed, if the history tells of it. */
export function lastChangeTo(db: GolfDatabase, tournamentId: number): string | undefined {
  const changed = sql<number>`(select max(command_id) from changes where tournament_id = ${tournamentId})`;
  const imported = sql<number>`(select max(command_id) from imports
    where round_id in (select id from rounds where tournament_id = ${tournamentId}))`;
  const commands = db.kysely.selectFrom('commands').select('at').where('id', 'in', [changed, imported]);
  return db.get(commands.orderBy('id', 'desc'))?.at;
}

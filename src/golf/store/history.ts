import { sql } from 'kysely';
import { bulkInsert } from '../../sqlite/bulk-insert.js';
import type { Result } from '../scoring/cards/result.js';
import { type Recorded, SOURCE, SOURCE_WITH_FILE } from './commands.js';
import type { GolfDatabase } from './database.js';
import { among } from './rows.js';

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

const resultIn = (row: 'c.before' | 'c.after') =>
  sql<Result | null>`case when ${sql.ref(row)} is not null
    then coalesce(${sql.ref(row)} ->> 'shots', cast(${sql.ref(row)} ->> 'strokes' as text), 'X') end`;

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

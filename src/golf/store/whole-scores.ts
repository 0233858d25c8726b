import type { GolfDatabase } from './database.js';
import { recordWhole, unrecorded } from './journal.js';
import { deleteRows, getRow } from './rows.js';

// A round's scores go and come back as one entry of the journal, since one for each would take minutes.

const SCORE = 'hole, player_id, strokes, shots';

/** Takes out all of a round's scores, and keeps them for an undo. Returns how many there were. */
export function setScoresAside(db: GolfDatabase, roundId: number): number {
  if (!getRow(db, 'hole_scores', { round_id: roundId })) return 0;
  const change = recordWhole(db, 'hole_scores', tournamentOf(db, roundId), roundId);
  const keep = `insert or fail into deleted_scores select ?, ${SCORE} from hole_scores where round_id = ?`;
  const scores = db.statement(keep).run(change, roundId).changes;
  unrecorded(db, () => deleteRows(db, 'hole_scores', { round_id: roundId }), scores);
  return scores;
}

/** Puts back those that an entry set aside. Returns how many. */
export function restoreScores(db: GolfDatabase, id: number, roundId: number): number {
  const tournamentId = tournamentOf(db, roundId);
  // A player's entry may have gone while they had no scores.
  const enter = `insert or ignore into entries (tournament_id, player_id)
    select distinct ?, player_id from deleted_scores where change_id = ?`;
  if (tournamentId !== null) db.statement(enter).run(tournamentId, id);
  const scores = db
    .statement<number>('select count(*) from deleted_scores where change_id = ?')
    .pluck()
    .get(id);
  const restore = `insert or fail into hole_scores (round_id, ${SCORE})
    select ?, ${SCORE} from deleted_scores where change_id = ?`;
  unrecorded(db, () => db.statement(restore).run(roundId, id), scores);
  recordWhole(db, 'hole_scores', tournamentId, roundId);
  deleteRows(db, 'deleted_scores', { change_id: id });
  return scores ?? 0;
}

/** Whether an entry took its scores out, rather than put them in. */
export const isSetAside = (db: GolfDatabase, { id }: { id: number }): boolean =>
  getRow(db, 'deleted_scores', { change_id: id }) !== undefined;

/** Whether any that it set aside are of a player who has been merged into another. */
export function hasMergedPlayer(db: GolfDatabase, { id }: { id: number }): boolean {
  const query = `select 1 from deleted_scores
    where change_id = ? and +player_id in (select id from players where merged_into is not null)`;
  return db.statement(query).get(id) !== undefined;
}

const tournamentOf = (db: GolfDatabase, id: number): number | null =>
  (getRow(db, 'rounds', { id })?.tournament_id ?? null) as number | null;

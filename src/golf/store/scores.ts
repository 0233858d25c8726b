import { sql } from 'kysely';
import { bulkInsert } from '../../sqlite/bulk-insert.js';
import { upTo } from '../scoring/arithmetic.js';
import { type Result, shotsOf, strokesOf } from '../scoring/cards/result.js';
import { ResultGrid } from '../scoring/cards/result-grid.js';
import type { GivenStatistics } from '../scoring/cards/statistics.js';
import type { GolfDatabase } from './database.js';
import type { StoredRound } from './rounds.js';
import { among, deleteRows, putRow } from './rows.js';

/** A row of `hole_scores` as a result. */
export const RESULT = sql<Result>`coalesce(shots, cast(strokes as text), 'X')`;

/**
 * Visits a round's scores, or those of some players, hole by hole. Each hole comes as one row of
 * JSON, which is several times faster than a row for each score.
 */
function forEachScore(
  db: GolfDatabase,
  round: StoredRound,
  playerIds: readonly number[] | undefined,
  visit: (playerId: number, hole: number, result: Result) => void,
): void {
  const query = db.kysely
    .selectFrom('hole_scores')
    .select(['hole', sql<string>`json_group_array(player_id)`.as('ids')])
    .select(sql<string>`json_group_array(${RESULT})`.as('values'))
    .where('round_id', '=', round.id)
    // Naming the holes lets SQLite go straight to a player's scores.
    .where('hole', 'in', upTo(round.holes))
    .groupBy('hole');
  for (const row of db.iterate(playerIds ? query.where('player_id', 'in', among(playerIds)) : query)) {
    const ids: number[] = JSON.parse(row.ids);
    const values: Result[] = JSON.parse(row.values);
    for (let at = 0; at < ids.length; at++) visit(ids[at] as number, row.hole, values[at] as Result);
  }
}

/** What a card tells of its shots: the letters of holes 1 to 18, and what was counted. */
export interface Shots {
  letters: (string | null)[];
  counted: GivenStatistics | null;
}

const SHOTS = `select round_id, statistics, (select json_group_array(shots) from holes h left join hole_scores s
    on (s.round_id, s.hole, s.player_id) = (k.round_id, h.hole, k.player_id))
  from card_totals k left join cards using (round_id, player_id) where player_id = ? and (has_shots or statistics is not null)`;

/** Those of a player's cards that tell of any, by the round's id. */
export function shotsOfPlayer(db: GolfDatabase, playerId: number): Map<number, Shots> {
  const rows = db.statement<[number, string | null, string]>(SHOTS).raw().all(playerId);
  return new Map(
    rows.map(([id, counted, letters]) => [
      id,
      { letters: JSON.parse(letters), counted: JSON.parse(counted ?? 'null') },
    ]),
  );
}

export interface RoundResults {
  /** Everyone with a result. */
  playerIds: number[];
  get(playerId: number, hole: number): Result | null;
  cardOf(playerId: number): (Result | null)[];
}

/** A round's results, or those of some players, in little memory. */
export function loadResults(
  db: GolfDatabase,
  round: StoredRound,
  playerIds?: readonly number[],
): RoundResults {
  const rows = new Map<number, number>();
  const grid = new ResultGrid(playerIds?.length ?? round.cardCount);
  forEachScore(db, round, playerIds, (playerId, hole, result) => {
    let row = rows.get(playerId);
    if (row === undefined) {
      row = rows.size;
      rows.set(playerId, row);
    }
    grid.record(row, hole, grid.idOf(result));
  });
  const rowOf = (playerId: number): number => rows.get(playerId) ?? rows.size;
  return {
    playerIds: [...rows.keys()],
    get: (playerId, hole) => grid.get(rowOf(playerId), hole),
    cardOf: (playerId) => grid.card(rowOf(playerId), round.holes),
  };
}

/** Sets one hole, or with `null` clears it. */
export function saveScore(
  db: GolfDatabase,
  round: StoredRound,
  playerId: number,
  hole: number,
  result: Result | null,
): void {
  const key = { round_id: round.id, hole, player_id: playerId };
  if (result === null) deleteRows(db, 'hole_scores', key);
  else putRow(db, 'hole_scores', key, { strokes: strokesOf(result), shots: shotsOf(result) });
}

/** Adds the scores of one hole that had none. It is quickest in the order of the players' ids. */
export function addScores(
  db: GolfDatabase,
  round: StoredRound,
  hole: number,
  produce: (add: (playerId: number, result: Result) => void) => void,
): void {
  const fixed = { round_id: round.id, hole };
  bulkInsert(db, 'hole_scores', { fixed, columns: ['player_id', 'strokes', 'shots'] }, (add) =>
    produce((playerId, result) => add(playerId, strokesOf(result), shotsOf(result))),
  );
}

/** The highest hole on which anyone has a result, or 0. */
export function lastHoleScored(db: GolfDatabase, round: { id: number }): number {
  const scores = db.kysely.selectFrom('hole_scores').where('round_id', '=', round.id);
  return db.one(scores.select(sql<number>`coalesce(max(hole), 0)`.as('hole'))).hole;
}

import { type RawBuilder, sql } from 'kysely';
import { upTo } from '../scoring/arithmetic.js';
import { PICKED_UP } from '../scoring/card.js';
import type { Result } from '../scoring/result.js';
import { ResultGrid } from '../scoring/result-grid.js';
import type { GolfDatabase } from './database.js';
import type { StoredRound } from './rounds.js';

/** A row of `hole_scores` as a result. */
export const RESULT = sql<Result>`coalesce(shots, cast(strokes as text), 'X')`;

/** A row of `hole_scores` as a card holds it. */
export const STROKES = sql<number>`coalesce(strokes, ${sql.lit(PICKED_UP)})`;

/** A list for `in`, of any length. */
export function among<Value extends number | string>(values: readonly Value[]): RawBuilder<Value> {
  return sql`(select value from json_each(${JSON.stringify(values)}))`;
}

/**
 * Visits a round's scores, or those of some players, hole by hole. Each hole comes as one row of
 * JSON, which is several times faster than a row for each score.
 */
export function forEachScore<Value>(
  db: GolfDatabase,
  round: StoredRound,
  value: RawBuilder<Value>,
  playerIds: readonly number[] | undefined,
  visit: (playerId: number, hole: number, value: Value) => void,
): void {
  const query = db.kysely
    .selectFrom('hole_scores')
    .select(['hole', sql<string>`json_group_array(player_id)`.as('ids')])
    .select(sql<string>`json_group_array(${value})`.as('values'))
    .where('round_id', '=', round.id)
    // Naming the holes lets SQLite go straight to a player's scores.
    .where('hole', 'in', upTo(round.pars.length))
    .groupBy('hole');
  for (const row of db.iterate(playerIds ? query.where('player_id', 'in', among(playerIds)) : query)) {
    const ids: number[] = JSON.parse(row.ids);
    const values: Value[] = JSON.parse(row.values);
    for (let at = 0; at < ids.length; at++) visit(ids[at] as number, row.hole, values[at] as Value);
  }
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
  forEachScore(db, round, RESULT, playerIds, (playerId, hole, result) => {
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
    cardOf: (playerId) => grid.card(rowOf(playerId), round.pars.length),
  };
}

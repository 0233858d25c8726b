import { type RawBuilder, sql } from 'kysely';
import { bulkInsert } from '../../sqlite/bulk-insert.js';
import { upTo } from '../scoring/arithmetic.js';
import { NOT_PLAYED, PICKED_UP, type Strokes } from '../scoring/cards/card.js';
import { type Result, shotsOf, strokesOf } from '../scoring/cards/result.js';
import { ResultGrid } from '../scoring/cards/result-grid.js';
import type { GolfDatabase } from './database.js';
import type { StoredRound } from './rounds.js';
import { among, deleteRows, putRow } from './rows.js';

/** A row of `hole_scores` as a result. */
export const RESULT = sql<Result>`coalesce(shots, cast(strokes as text), 'X')`;

/** A row of `hole_scores` as a card holds it. */
export const STROKES = sql<number>`coalesce(strokes, ${sql.lit(PICKED_UP)})`;

/**
 * Visits a round's scores, or those of some players, hole by hole. Each hole comes as one row of
 * JSON, which is several times faster than a row for each score.
 */
function forEachScore<Value>(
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
    .where('hole', 'in', upTo(round.holes))
    .groupBy('hole');
  for (const row of db.iterate(playerIds ? query.where('player_id', 'in', among(playerIds)) : query)) {
    const ids: number[] = JSON.parse(row.ids);
    const values: Value[] = JSON.parse(row.values);
    for (let at = 0; at < ids.length; at++) visit(ids[at] as number, row.hole, values[at] as Value);
  }
}

const ON_HOLE = 'hole_scores where round_id = ? and hole = ?';

/** Up to this many cards, a query for each hole would cost more than its scores do. */
const FEW_CARDS = 2000;

/**
 * Visits all of a round's strokes, hole by hole, with 0 for a pick-up. The lists last only for the visit.
 * A hole's scores are kept in the order of the players' ids,
 * so a hole that everyone has played needs no ids of its own, which halves the reading.
 */
export function forEachHole(
  db: GolfDatabase,
  round: StoredRound,
  visit: (hole: number, playerIds: Int32Array, strokes: Int32Array) => void,
): void {
  const list = (column: string, rows: string, ...values: number[]): Buffer =>
    db
      .statement<Buffer>(`select cast(json_group_array(${column}) as blob) from ${rows}`)
      .pluck()
      .get(values) as Buffer;
  const [ids, strokes] = [new Int32Array(round.cardCount), new Int32Array(round.cardCount)];
  const everyone = numbersIn(list('player_id', 'card_totals where round_id = ?', round.id), ids).toSorted();
  const { length } = everyone;
  const room = new Int32Array(length <= FEW_CARDS ? length * round.holes : 0);
  const all = room.length > 0 && numbersIn(list('strokes', 'hole_scores where round_id = ?', round.id), room);
  for (const hole of upTo(round.holes)) {
    const onHole =
      all && all.length === room.length
        ? all.subarray((hole - 1) * length, hole * length)
        : numbersIn(list('strokes', ON_HOLE, round.id, hole), strokes);
    const isWhole = onHole.length === length;
    visit(hole, isWhole ? everyone : numbersIn(list('player_id', ON_HOLE, round.id, hole), ids), onHole);
  }
}

/** The strokes on each card that has any, of a round or of some players in it. */
export function loadStrokes(
  db: GolfDatabase,
  round: StoredRound,
  playerIds?: readonly number[],
): Map<number, Strokes> {
  const blank: number[] = Array(round.holes).fill(NOT_PLAYED);
  const cards = new Map<number, number[]>();
  const record = (playerId: number, hole: number, strokes: number): void => {
    let card = cards.get(playerId);
    if (!card) {
      card = blank.slice();
      cards.set(playerId, card);
    }
    card[hole - 1] = strokes || PICKED_UP;
  };
  if (playerIds) forEachScore(db, round, STROKES, playerIds, record);
  else {
    forEachHole(db, round, (hole, ids, strokes) => {
      for (let at = 0; at < ids.length; at++) record(ids[at] as number, hole, strokes[at] as number);
    });
  }
  return cards;
}

/** A player's results on holes 1 to 18 of each of these rounds, by the round's id. */
export function resultsOfPlayer(
  db: GolfDatabase,
  playerId: number,
  roundIds: readonly number[],
): Map<number, (Result | null)[]> {
  const query = sql<string>`(select json_group_array(iif(s.hole, ${RESULT}, null)) from holes h left join hole_scores s
    on (s.round_id, s.hole, s.player_id) = (wanted.value, h.hole, ${playerId}))`;
  const rounds = sql<{ value: number }>`json_each(${JSON.stringify(roundIds)})`.as('wanted');
  const rows = db.all(db.kysely.selectFrom(rounds).select(['value', query.as('results')]));
  return new Map(rows.map(({ value, results }) => [value, JSON.parse(results)]));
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

const [ZERO, NINE, COMMA] = [48, 57, 44];

/**
 * The whole numbers, none negative, in the bytes of a JSON list, with 0 for `null`. They go into `room`
 * if they fit, since `JSON.parse` would leave 10 MB of garbage for each million.
 */
export function numbersIn(json: Uint8Array, room: Int32Array): Int32Array {
  let count = 0;
  let value = 0;
  for (let at = 1; at < json.length && json.length > 2; at++) {
    const byte = json[at] as number;
    if (byte >= ZERO && byte <= NINE) value = 10 * value + byte - ZERO;
    else if (byte === COMMA || at === json.length - 1) {
      room[count++] = value;
      value = 0;
    }
  }
  return count > room.length ? numbersIn(json, new Int32Array(count)) : room.subarray(0, count);
}

import { sql } from 'kysely';
import { bulkInsert } from '../../sqlite/bulk-insert.js';
import { type Card, grossScore, strokesOfResults, totalsIn } from '../scoring/cards/card.js';
import { type Result, shotsOf } from '../scoring/cards/result.js';
import { loadCards, withTotals } from './cards.js';
import { touchedSince } from './changes.js';
import type { GolfDatabase } from './database.js';
import { takeUnsettled } from './journal.js';
import { pack } from './packed.js';
import { loadRound, type StoredRound } from './rounds.js';
import { among, type Value } from './rows.js';
import { loadResults } from './scores.js';

// The caches: each begun card's holes and gross totals, and two counts. They are rewritten from the facts in
// the transaction that changes those.

const COLUMNS = [
  'player_id',
  'holes_played',
  'holes_scored',
  'holes_left',
  'strokes',
  'to_par',
  'packed',
  'has_shots',
] as const;

export interface PlayersCard extends Pick<Card, 'totals' | 'tee'> {
  playerId: number;
  results: readonly (Result | null)[];
}

function rowOf({ playerId, results, totals, tee }: PlayersCard): [number, number, ...Value[]] {
  const holes = strokesOfResults(results);
  const { played, scored, strokes, toPar } = grossScore({ strokes: holes, totals, tee });
  const hasShots = Number(results.some(shotsOf));
  return [playerId, played, scored, holes.length - played, strokes, toPar, pack(holes), hasShots];
}

/** Stores the totals of cards that are at hand. */
export function saveTotals(db: GolfDatabase, round: StoredRound, cards: Iterable<PlayersCard>): void {
  const blank: number[] = [];
  const stored = db.kysely.selectFrom('card_totals').select('player_id').where('round_id', '=', round.id);
  // Replacing is slower even when there is nothing to replace.
  const or = db.get(stored) ? 'replace' : 'fail';
  bulkInsert(db, 'card_totals', { fixed: { round_id: round.id }, columns: [...COLUMNS], or }, (add) => {
    for (const card of cards) {
      const row = rowOf(card);
      if (row[1] > 0) add(...row);
      else blank.push(card.playerId);
    }
  });
  db.run(
    db.kysely
      .deleteFrom('card_totals')
      .where('round_id', '=', round.id)
      .where('player_id', 'in', among(blank)),
  );
  db.run(db.kysely.updateTable('rounds').set({ card_count: CARD_COUNT }).where('id', '=', round.id));
}

/** The cards of these players as the facts have them, or else of all who have any score. */
function storedCards(db: GolfDatabase, round: StoredRound, playerIds?: readonly number[]) {
  const results = loadResults(db, round, playerIds);
  const details = loadCards(db, round, playerIds);
  return {
    scorers: results.playerIds,
    cardOf(playerId: number): PlayersCard {
      const own = details.get(playerId);
      const totals = own ? totalsIn(own) : null;
      return { playerId, results: results.cardOf(playerId), totals, tee: own?.tee ?? round.tees[0] };
    },
  };
}

export function recomputeTotals(db: GolfDatabase, round: StoredRound, playerIds: readonly number[]): void {
  const { cardOf } = storedCards(db, round, playerIds);
  function* cards(): Generator<PlayersCard> {
    for (const playerId of playerIds) yield cardOf(playerId);
  }
  saveTotals(db, round, cards());
}

/** The players whose stored totals are not those of their scores. */
export function staleTotals(db: GolfDatabase, round: StoredRound): number[] {
  const { scorers, cardOf } = storedCards(db, round);
  const stale = new Set([...scorers, ...withTotals(db, round)]);
  for (const row of db.iterate(
    db.kysely.selectFrom('card_totals').select(COLUMNS).where('round_id', '=', round.id),
  )) {
    const right = rowOf(cardOf(row.player_id));
    if (COLUMNS.every((column, at) => row[column] === right[at])) stale.delete(row.player_id);
    else stale.add(row.player_id);
  }
  return [...stale];
}

/** Brings the caches up to date with all that the command in hand, if any, has changed. */
export function refreshCaches(db: GolfDatabase): void {
  const since = takeUnsettled(db);
  if (since === undefined) return;
  for (const { tournamentId, roundId, inEntries, movesAll, playerIds } of touchedSince(db, since)) {
    if (inEntries && tournamentId !== null) recountEntries(db, tournamentId);
    const round = roundId !== null && (movesAll || playerIds.length > 0) && loadRound(db, roundId);
    if (round) recomputeTotals(db, round, movesAll ? staleTotals(db, round) : playerIds);
  }
}

export const CARD_COUNT = sql<number>`(select count(*) from card_totals where round_id = rounds.id)`;
export const ENTRY_COUNT = sql<number>`(select count(*) from entries where tournament_id = tournaments.id)`;

export function recountEntries(db: GolfDatabase, tournamentId: number): number | undefined {
  const update = db.kysely
    .updateTable('tournaments')
    .set({ entry_count: ENTRY_COUNT })
    .where('id', '=', tournamentId);
  return db.get(update.returning('entry_count'))?.entry_count;
}

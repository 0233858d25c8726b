import { sql } from 'kysely';
import { bulkInsert } from '../../sqlite/bulk-insert.js';
import { cardOfResults, cardTotals } from '../scoring/card.js';
import type { Result } from '../scoring/result.js';
import type { GolfDatabase } from './database.js';
import type { StoredRound } from './rounds.js';
import { among, loadResults } from './scores.js';

// The cached totals. They are recomputed from the scores in the transaction that changes those.

const COLUMNS = ['player_id', 'holes_played', 'holes_scored', 'holes_left', 'strokes', 'to_par'] as const;

export type PlayersCard = [playerId: number, results: readonly (Result | null)[]];

function rowOf(round: StoredRound, playerId: number, results: readonly (Result | null)[]): (number | null)[] {
  const { played, scored, strokes, toPar } = cardTotals(cardOfResults(results), round.pars);
  return [playerId, played, scored, round.pars.length - played, strokes, toPar];
}

/** Stores the totals of these players' cards, from results at hand. */
export function saveCards(db: GolfDatabase, round: StoredRound, cards: Iterable<PlayersCard>): void {
  const blank: number[] = [];
  // Replacing is slower even when there is nothing to replace.
  const isFirst = !db.get(db.kysely.selectFrom('cards').select('player_id').where('round_id', '=', round.id));
  const or = isFirst ? 'fail' : 'replace';
  bulkInsert(db, 'cards', { fixed: { round_id: round.id }, columns: [...COLUMNS], or }, (add) => {
    for (const [playerId, results] of cards) {
      if (results.some((result) => result !== null)) add(...rowOf(round, playerId, results));
      else blank.push(playerId);
    }
  });
  if (blank.length > 0) {
    db.run(
      db.kysely.deleteFrom('cards').where('round_id', '=', round.id).where('player_id', 'in', among(blank)),
    );
  }
  db.run(db.kysely.updateTable('rounds').set({ card_count: CARD_COUNT }).where('id', '=', round.id));
}

export function recomputeCards(db: GolfDatabase, round: StoredRound, playerIds: readonly number[]): void {
  const { cardOf } = loadResults(db, round, playerIds);
  function* cards(): Generator<PlayersCard> {
    for (const playerId of playerIds) yield [playerId, cardOf(playerId)];
  }
  saveCards(db, round, cards());
}

/** The players whose stored totals are not those of their scores. */
export function staleCards(db: GolfDatabase, round: StoredRound): number[] {
  const { playerIds: scorers, cardOf } = loadResults(db, round);
  const stale = new Set(scorers);
  for (const card of db.iterate(
    db.kysely.selectFrom('cards').select(COLUMNS).where('round_id', '=', round.id),
  )) {
    const right = rowOf(round, card.player_id, cardOf(card.player_id));
    if (COLUMNS.every((column, at) => card[column] === right[at])) stale.delete(card.player_id);
    else stale.add(card.player_id);
  }
  return [...stale];
}

export const CARD_COUNT = sql<number>`(select count(*) from cards where round_id = rounds.id)`;
export const ENTRY_COUNT = sql<number>`(select count(*) from entries where tournament_id = tournaments.id)`;

export function recountEntries(db: GolfDatabase, tournamentId: number): void {
  db.run(
    db.kysely.updateTable('tournaments').set({ entry_count: ENTRY_COUNT }).where('id', '=', tournamentId),
  );
}

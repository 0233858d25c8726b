import type { GolfDatabase } from './database.js';
import { loadRounds, type StoredRound } from './rounds.js';

/** A player's casual rounds, in the order in which they were stored. Each has that one card. */
export function casualRounds(db: GolfDatabase, playerId: number): StoredRound[] {
  const played = db.kysely
    .selectFrom('card_totals as k')
    .innerJoin('rounds as r', 'r.id', 'k.round_id')
    .select('r.id')
    .where('k.player_id', '=', playerId)
    .where('r.tournament_id', 'is', null);
  const ids = db.all(played).map(({ id }) => id);
  return loadRounds(db, 'id', ids).sort((a, b) => a.id - b.id);
}

import { type SelectQueryBuilder, sql } from 'kysely';
import type { GolfDatabase } from './database.js';
import type { Tables, Views } from './schema.js';

/** The cards that averages and records use: strokes on every hole, and not void (see `isVoid`). */
export function wholeCards(db: GolfDatabase): SelectQueryBuilder<Tables & Views, 'cards' | 'rounds', object> {
  return db.kysely
    .selectFrom('rounds')
    .innerJoin('cards', 'cards.round_id', 'rounds.id')
    .whereRef('cards.holes_scored', '=', 'rounds.holes')
    .where(
      sql<boolean>`not exists (select 1 from entries where player_id = cards.player_id
        and tournament_id = rounds.tournament_id and status = 'disqualified' and status_round = rounds.number)`,
    );
}

import { sql } from 'kysely';
import { today } from '../../clock.js';
import type { GolfDatabase } from './database.js';
import { playerNamed } from './players.js';
import { RESULT } from './scores.js';
import type { StoredTournament } from './tournaments.js';

/**
 * Text that changes whenever a report could. `data_version` follows other connections' writes and
 * `total_changes` this one's; the day decides which tournament is the latest.
 */
export function stampOf(db: GolfDatabase): string {
  const { writes } = db.one(
    db.kysely.selectNoFrom(
      sql<string>`(select data_version from pragma_data_version) || ' ' || total_changes()`.as('writes'),
    ),
  );
  return `${writes} ${today()}`;
}

/** Text that changes whenever a player's scorecard could, and not with other players' scores. */
export function cardStampOf(db: GolfDatabase, tournament: StoredTournament, name: string): string {
  const { id } = playerNamed(db, tournament, name);
  // The cross joins fix the order of the tables, so that each score is found by its key.
  const results = sql<string>`(
    select group_concat(s.round_id || ' ' || s.hole || ' ' || ${RESULT})
    from rounds r cross join round_holes h on h.round_id = r.id
    cross join hole_scores s on (s.round_id, s.hole, s.player_id) = (r.id, h.hole, entries.player_id)
    where r.tournament_id = entries.tournament_id)`;
  const entry = db.one(
    db.kysely
      .selectFrom('entries')
      .selectAll()
      .select(results.as('results'))
      .where((eb) => eb.and({ tournament_id: tournament.id, player_id: id })),
  );
  const rounds = tournament.rounds.map(({ cardCount: _, ...round }) => round);
  return JSON.stringify([tournament.name, tournament.rules, rounds, entry]);
}

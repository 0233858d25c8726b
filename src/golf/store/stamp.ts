import { sql } from 'kysely';
import { today } from '../../clock.js';
import { hasOneBall, playOf } from '../scoring/play.js';
import type { GolfDatabase } from './database.js';
import { loadEntry } from './field.js';
import { entrants } from './players.js';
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
  const playerId = entrants(db, tournament, name)[0]?.id;
  if (playerId === undefined) return '';
  // A single ball may be on a partner's card.
  const isShared = tournament.rounds.some((round) => hasOneBall(playOf(tournament, round)));
  const whose = isShared ? sql`tournament_id = ${tournament.id}` : sql`player_id = ${playerId}`;
  const last = sql<number>`(select max(id) from changes where ${whose})`;
  const { change } = db.one(db.kysely.selectNoFrom(last.as('change')));
  const rounds = tournament.rounds.map(({ cardCount: _, ...round }) => round);
  return JSON.stringify([
    tournament.name,
    tournament.rules,
    rounds,
    change,
    loadEntry(db, tournament, playerId),
  ]);
}

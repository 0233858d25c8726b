import { sql } from 'kysely';
import type { GolfDatabase } from './database.js';
import type { StoredRound } from './rounds.js';
import type { StoredTournament } from './tournaments.js';

// A few players of a round, found by the indexes of `card_totals` without reading the field.

const cardsIn = (db: GolfDatabase, round: StoredRound) =>
  db.kysely.selectFrom('card_totals').where('round_id', '=', round.id);
const idsOf = (rows: { player_id: number }[]): number[] => rows.map((row) => row.player_id);

/** The best `size` gross scores to par and their ties, with the worst of them; nothing if there are fewer. */
export function bestToPar(
  db: GolfDatabase,
  round: StoredRound,
  size: number,
): { worst: number; playerIds: number[] } | undefined {
  const cards = cardsIn(db, round);
  const nth = cards
    .select('to_par')
    .where('to_par', 'is not', null)
    .orderBy('to_par')
    .limit(1)
    .offset(size - 1);
  const worst = db.get(nth)?.to_par ?? undefined;
  return worst === undefined
    ? undefined
    : { worst, playerIds: idsOf(db.all(cards.select('player_id').where('to_par', '<=', worst))) };
}

export function unfinished(db: GolfDatabase, round: StoredRound, size: number): number[] {
  return idsOf(
    db.all(cardsIn(db, round).select('player_id').where(sql<boolean>`holes_left > 0`).limit(size)),
  );
}

export function notBegun(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  size: number,
): number[] {
  const missing = tournament.entryCount - round.cardCount;
  if (missing === 0) return [];
  const entries = db.kysely
    .selectFrom('entries as e')
    .leftJoin('card_totals as k', (join) =>
      join.onRef('k.player_id', '=', 'e.player_id').on('k.round_id', '=', round.id),
    )
    .select('e.player_id')
    .where('e.tournament_id', '=', tournament.id)
    .where('k.player_id', 'is', null)
    // Late entries are the likeliest not to have begun.
    .orderBy('e.player_id', 'desc');
  return idsOf(db.all(entries.limit(Math.min(size, missing))));
}

/** Those who have not begun a round, and have no handicap on its card or their entry. */
export function notBegunUnhandicapped(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
): number[] {
  if (tournament.entryCount === round.cardCount) return [];
  const query = `select e.player_id from entries e
    left join cards c on (c.round_id, c.player_id) = (@round, e.player_id)
    where tournament_id = @tournament and coalesce(e.handicap, e.handicap_index, e.playing_handicap,
      c.handicap, c.handicap_index, c.playing_handicap) is null
    and not exists (select 1 from card_totals where (round_id, player_id) = (@round, e.player_id))`;
  return db.statement<number>(query).pluck().all({ round: round.id, tournament: tournament.id });
}

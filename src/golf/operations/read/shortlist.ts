import { sql } from 'kysely';
import { rank, type View } from '../../scoring/ranking.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredCompetitor } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { Competition } from './competition.js';

/** How many of those still out a leaderboard knows by name. */
export const STILL_OUT_NAMED = 6;

/**
 * Enough of the field to give the same top `top`, and to tell whether anyone is still out, or
 * `undefined` where that takes the whole field. In one gross round the index is in order of score, so
 * this reads more and more of its top until the ranking is satisfied, and repeats none of the rules.
 */
export function shortlist(
  db: GolfDatabase,
  { tournament, shown }: Competition,
  view: View,
  top: number,
): StoredCompetitor[] | undefined {
  const [round] = shown;
  const { format, cut, cutAfter } = tournament.rules;
  if (!round || shown.length > 1 || format !== 'gross' || view.division !== undefined) return undefined;
  if (cut !== null && cutAfter <= round.number && view.round === undefined) return undefined;

  const cards = db.kysely.selectFrom('cards').where('round_id', '=', round.id);
  for (let size = Math.max(top, STILL_OUT_NAMED); size < round.cardCount; size *= 4) {
    const worst = db.get(
      cards
        .select('to_par')
        .where('to_par', 'is not', null)
        .orderBy('to_par')
        .limit(1)
        .offset(size - 1),
    )?.to_par;
    if (worst === undefined || worst === null) break;
    const best = db.all(cards.select('player_id').where('to_par', '<=', worst));
    const unfinished = db.all(cards.select('player_id').where(sql<boolean>`holes_left > 0`).limit(size));
    const absent = view.round === undefined ? notBegun(db, tournament, round, size) : [];
    const field = loadField(
      db,
      tournament,
      shown,
      [...best, ...unfinished, ...absent].map((row) => row.player_id),
    );

    const { standings } = rank(tournament, field, view);
    const placed = standings.filter(({ position, score }) => position !== null && (score ?? 0) <= worst);
    const playing = standings.filter(({ status }) => status === 'playing');
    const knowsWhoIsOut =
      playing.length >= STILL_OUT_NAMED || Math.max(unfinished.length, absent.length) < size;
    if (placed.length >= top && knowsWhoIsOut) return field;
  }
  return undefined;
}

function notBegun(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  size: number,
): { player_id: number }[] {
  const missing = tournament.entryCount - round.cardCount;
  if (missing === 0) return [];
  return db.all(
    db.kysely
      .selectFrom('entries as e')
      .leftJoin('cards as k', (join) =>
        join.onRef('k.player_id', '=', 'e.player_id').on('k.round_id', '=', round.id),
      )
      .select('e.player_id')
      .where('e.tournament_id', '=', tournament.id)
      .where('k.player_id', 'is', null)
      // Late entries are the likeliest not to have begun.
      .orderBy('e.player_id', 'desc')
      .limit(Math.min(size, missing)),
  );
}

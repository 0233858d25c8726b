import { NOBODY } from '../scoring/cards/entry.js';
import type { GolfDatabase } from './database.js';
import type { StoredRound } from './rounds.js';
import { among } from './rows.js';
import { CARD_COUNT, ENTRY_COUNT } from './totals.js';

export function damage({ sqlite }: GolfDatabase): string[] {
  const findings = sqlite.prepare<[], string>('pragma integrity_check(10)').pluck().all();
  return findings.filter((finding) => finding !== 'ok');
}

export function brokenKeys(db: GolfDatabase): { table: string; parent: string; rows: number }[] {
  const query = `select "table", parent, count(*) as rows from pragma_foreign_key_check group by 1, 2
    union all select 'rounds', 'tees', count(*) from rounds r
    where not exists (select 1 from tees where round_id = r.id and number = 1) having count(*) > 0`;
  return db.statement<{ table: string; parent: string; rows: number }>(query).all();
}

export function roundIds(db: GolfDatabase): number[] {
  return db.all(db.kysely.selectFrom('rounds').select('id').orderBy('id')).map(({ id }) => id);
}

/**
 * The players of a round's scores or cards who have no entry, or for a casual round no name. No foreign
 * key sees to that. A score with no entry has totals with none, or is among the `stale`.
 */
export function strays(db: GolfDatabase, round: StoredRound, stale: readonly number[]): number[] {
  const known =
    round.tournamentId === null
      ? db.kysely.selectFrom('players').select('id as player_id')
      : db.kysely.selectFrom('entries').select('player_id').where('tournament_id', '=', round.tournamentId);
  const unknownIn = (table: 'cards' | 'card_totals'): number[] =>
    db
      .all(
        db.kysely
          .selectFrom(table)
          .select('player_id')
          .where('round_id', '=', round.id)
          .where('player_id', 'not in', known),
      )
      .map((row) => row.player_id);
  const scores = db.kysely
    .selectFrom('hole_scores')
    .select('player_id')
    .where('round_id', '=', round.id)
    .where('hole', 'in', db.kysely.selectFrom('holes').select('hole'))
    .where('player_id', 'in', among([...stale, ...unknownIn('card_totals')]))
    .where('player_id', 'not in', known);
  return [...new Set([...db.all(scores).map((row) => row.player_id), ...unknownIn('cards')])];
}

export function isMiscounted(db: GolfDatabase, round: StoredRound): boolean {
  const counted = db.kysely.selectFrom('rounds').select(CARD_COUNT.as('cards')).where('id', '=', round.id);
  return db.one(counted).cards !== round.cardCount;
}

export function miscountedTournaments(db: GolfDatabase): { id: number; name: string }[] {
  return db.all(
    db.kysely.selectFrom('tournaments').select(['id', 'name']).where('entry_count', '!=', ENTRY_COUNT),
  );
}

/** A round's substitutes for a player who has no entry, or for themselves. */
export function straySubstitutes(db: GolfDatabase, { id, tournamentId }: StoredRound): number[] {
  const query = `select player_id from cards c where round_id = ? and sub_for != ${NOBODY} and (sub_for = player_id
    or not exists (select 1 from entries where tournament_id = ? and player_id = c.sub_for))`;
  return db.statement<number>(query).pluck().all(id, tournamentId);
}

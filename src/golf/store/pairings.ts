import type { Pairing } from '../scoring/cards/card.js';
import type { GolfDatabase } from './database.js';
import { among, type Row } from './rows.js';
import type { Tables } from './schema.js';

// A match has no row of its own. It is on its players' cards, so it follows them through any merge or undo.

export function pairingOf(
  row: Pick<Tables['cards'], 'match' | 'side' | 'seat' | 'match_result' | 'match_points' | 'side_handicap'>,
): Pairing | null {
  const { match, side, seat, match_result: result, match_points: points, side_handicap: handicap } = row;
  return side === null ? null : { match, side, seat: seat ?? 1, result, points, handicap };
}

export function pairingRow(pairing: Pairing | null): Row {
  return {
    match: pairing?.match ?? null,
    side: pairing?.side ?? null,
    seat: pairing?.seat ?? null,
    match_result: pairing?.result ?? null,
    match_points: pairing?.points ?? null,
    side_handicap: pairing?.handicap ?? null,
  };
}

/** Who is in which match of these rounds, or in the one with exactly that label. */
export function pairedIn(
  db: GolfDatabase,
  rounds: readonly { id: number }[],
  label?: string,
): { roundId: number; playerId: number; match: string }[] {
  return db.all(
    db.kysely
      .selectFrom('cards')
      .select(['round_id as roundId', 'player_id as playerId', 'match'])
      .where('round_id', 'in', among(rounds.map(({ id }) => id)))
      .where('match', 'is not', null)
      .$if(label !== undefined, (query) => query.where('match', '=', label ?? ''))
      .$narrowType<{ match: string }>(),
  );
}

/** A match of the round in which two players hold one place, as when an undo brings back one who was replaced. */
export function overfullMatch(db: GolfDatabase, round: { id: number }): string | undefined {
  const query =
    'select match from cards where round_id = ? and match is not null group by match, side, seat having count(*) > 1';
  return db.statement<string>(query).pluck().get(round.id);
}

/** The handicap that these players were last given together, up to a round. */
export function lastSideHandicap(
  db: GolfDatabase,
  round: { tournamentId: number | null; number: number },
  players: readonly { id: number }[],
): number | null {
  const query = db.kysely
    .selectFrom('rounds as r')
    .innerJoin('cards as c', 'c.round_id', 'r.id')
    .select('c.side_handicap')
    .where('r.tournament_id', '=', round.tournamentId)
    .where('r.number', '<=', round.number)
    .where(
      'c.player_id',
      'in',
      players.map(({ id }) => id),
    )
    .where('c.side_handicap', 'is not', null)
    .groupBy(['r.number', 'c.match', 'c.side'])
    .having((eb) => eb.fn.countAll(), '=', players.length);
  return db.get(query.orderBy('r.number', 'desc'))?.side_handicap ?? null;
}

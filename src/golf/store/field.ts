import { NOT_PLAYED } from '../scoring/card.js';
import type { Competitor } from '../scoring/tournament.js';
import type { GolfDatabase } from './database.js';
import type { StoredRound } from './rounds.js';
import { among, forEachScore, STROKES } from './scores.js';
import type { StoredTournament } from './tournaments.js';

export interface StoredCompetitor extends Competitor {
  id: number;
  cards: (number[] | undefined)[];
}

export interface FieldOptions {
  /** Just these players. */
  playerIds?: readonly number[] | undefined;
  alphabetical?: boolean;
}

/** A tournament's players one at a time, without their cards. */
export function* eachEntry(
  db: GolfDatabase,
  tournament: StoredTournament,
  { playerIds, alphabetical }: FieldOptions = {},
): Generator<StoredCompetitor> {
  let query = db.kysely
    .selectFrom('entries as e')
    .innerJoin('players as p', 'p.id', 'e.player_id')
    .select(['p.id', 'p.name', 'p.key', 'status', 'status_round', 'handicap', 'handicap_index'])
    .select(['division', 'team', 'amateur', 'won_playoff'])
    .where('e.tournament_id', '=', tournament.id);
  if (playerIds) query = query.where('e.player_id', 'in', among(playerIds));
  for (const row of db.iterate(alphabetical ? query.orderBy('p.key') : query)) {
    yield {
      id: row.id,
      name: row.name,
      key: row.key,
      status: row.status,
      statusRound: row.status_round,
      handicap: row.handicap,
      index: row.handicap_index,
      division: row.division,
      team: row.team,
      amateur: row.amateur === 1,
      wonPlayoff: row.won_playoff,
      cards: [],
    };
  }
}

/** A tournament's players, or some of them, with their cards for these rounds. */
export function loadField(
  db: GolfDatabase,
  tournament: StoredTournament,
  rounds: readonly StoredRound[],
  playerIds?: readonly number[],
): StoredCompetitor[] {
  const field = new Map<number, StoredCompetitor>();
  for (const player of eachEntry(db, tournament, { playerIds })) field.set(player.id, player);
  for (const round of rounds) {
    const blank = round.pars.map(() => NOT_PLAYED);
    forEachScore(db, round, STROKES, playerIds, (playerId, hole, strokes) => {
      const cards = field.get(playerId)?.cards ?? [];
      const card = cards[round.number - 1] ?? blank.slice();
      cards[round.number - 1] = card;
      card[hole - 1] = strokes;
    });
  }
  return [...field.values()];
}

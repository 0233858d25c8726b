import { sql } from 'kysely';
import type { GolfDatabase } from '../../store/database.js';
import type { Selector } from '../../store/tournaments.js';
import { type Heading, selectCompetition } from './competition.js';

export interface RosterLine {
  name: string;
  strokes: number | null;
  toPar: number | null;
  /** The holes that those two cover. */
  holes: number;
}

export interface Roster extends Heading {
  /** In alphabetical order, read from the database as they are asked for. */
  players: Iterable<RosterLine>;
}

export function roster(db: GolfDatabase, options: Selector & { round?: number | undefined }): Roster {
  const { tournament, shown, heading } = selectCompetition(db, options);
  const ids = shown.map((round) => round.id);
  const everyone = db.kysely
    .selectFrom('entries as e')
    .innerJoin('players as p', 'p.id', 'e.player_id')
    .leftJoin('cards as k', (join) => join.onRef('k.player_id', '=', 'p.id').on('k.round_id', 'in', ids))
    .select([
      'p.name',
      sql<number | null>`sum(k.strokes)`.as('strokes'),
      sql<number | null>`sum(k.to_par)`.as('toPar'),
      sql<number>`coalesce(sum(k.holes_scored), 0)`.as('holes'),
    ])
    .where('e.tournament_id', '=', tournament.id)
    .groupBy('e.player_id')
    .orderBy('p.key');
  const query = options.round === undefined ? everyone : everyone.where('k.round_id', 'is not', null);
  return { ...heading, players: { [Symbol.iterator]: () => db.iterate(query) } };
}

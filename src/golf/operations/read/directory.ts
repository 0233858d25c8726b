import { sql } from 'kysely';
import { type Named, nameKey, searchKey } from '../../scoring/names.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredPlayer } from '../../store/players.js';
import { among } from '../../store/scores.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { divisionsOf } from './competition.js';

// Who is where, for pages that link to each other. None of these loads a field.

export function playerWithId(db: GolfDatabase, id: number): StoredPlayer | undefined {
  return db.get(db.kysely.selectFrom('players').selectAll().where('id', '=', id));
}

/** The players of these names as they are stored, by name. */
export function playersNamed(db: GolfDatabase, names: readonly string[]): Map<string, StoredPlayer> {
  const keys = among(names.map(nameKey));
  const players = db.all(db.kysely.selectFrom('players').selectAll().where('key', 'in', keys));
  return new Map(players.map((player) => [player.name, player]));
}

export function tournamentsEntered(db: GolfDatabase, player: StoredPlayer): number[] {
  return db
    .all(db.kysely.selectFrom('entries').select('tournament_id').where('player_id', '=', player.id))
    .map((entry) => entry.tournament_id);
}

/** Those with the text in their name, whatever its case and accents, in alphabetical order. */
export function searchField(db: GolfDatabase, tournament: StoredTournament, text: string): string[] {
  const found = db.kysely
    .selectFrom('entries as e')
    .innerJoin('players as p', 'p.id', 'e.player_id')
    .select('p.name')
    .where('e.tournament_id', '=', tournament.id)
    .where(sql<boolean>`instr(p.key, ${searchKey(text)}) > 0`)
    .orderBy('p.key');
  return db.all(found).map((player) => player.name);
}

export interface Groupings {
  divisions: Named[];
  /** Whether there are teams, and a rule to count them by. */
  hasTeams: boolean;
}

export function groupingsOf(db: GolfDatabase, tournament: StoredTournament): Groupings {
  const kinds = db.all(
    db.kysely
      .selectFrom('entries')
      .select(['division', sql<number>`team is not null`.as('inTeam')])
      .distinct()
      .where('tournament_id', '=', tournament.id)
      .where(sql<boolean>`coalesce(division, team) is not null`),
  );
  return {
    divisions: divisionsOf(kinds),
    hasTeams: tournament.rules.teamBest !== null && kinds.some(({ inTeam }) => inTeam),
  };
}

import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { today } from '../../clock.js';
import { hasOneBall, playOf } from '../scoring/tournament.js';
import type { GolfDatabase } from './database.js';
import { loadEntry } from './field.js';
import { entrants } from './players.js';
import { among } from './rows.js';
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
  const whose = isShared
    ? sql`tournament_id = ${tournament.id}`
    : sql`player_id = ${playerId} or player_id is null and round_id in ${among(tournament.rounds.map(({ id }) => id))}`;
  const last = sql<number>`(select max(id) from changes where ${whose})`;
  const { change } = db.one(db.kysely.selectNoFrom(last.as('change')));
  const rounds = tournament.rounds.map(({ cardCount: _, ...round }) => round);
  return JSON.stringify([
    // A restore moves this on, and starts the changes' numbers again.
    db.sqlite.pragma('schema_version', { simple: true }),
    tournament.name,
    tournament.rules,
    rounds,
    change,
    loadEntry(db, tournament, playerId),
  ]);
}

// Text that differs whenever some facts do. It rests on more than the journal, so that it also tells a
// restored backup, or another database, from the one that it was made of.

const ROUNDS = 'select id from rounds where tournament_id = @id';

const OF_TOURNAMENT = [
  'select * from tournaments where id = @id',
  'select * from contests where tournament_id = @id',
  'select * from contest_entries where tournament_id = @id',
  `select id, at from commands where id = (select max(command_id) from changes where tournament_id = @id)`,
  `select group_concat(p.id || ' ' || p.name) from entries join players p on p.id = player_id where tournament_id = @id`,
  `select group_concat(m.handicap_index) from tournaments t join entries e on e.tournament_id = t.id
    join members m using (player_id) where t.id = @id and t.league`,
  `select r.*, c.name from rounds r join courses c on c.id = r.course_id where r.id in (${ROUNDS})`,
  `select * from tees where round_id in (${ROUNDS})`,
  `select group_concat(concat_ws(' ', player_id, strokes, to_par)) from card_totals where round_id in (${ROUNDS})`,
];

export function tournamentDigest(db: GolfDatabase, id: number): string {
  const hash = createHash('sha1');
  for (const query of OF_TOURNAMENT) {
    for (const row of db.statement(query).raw().iterate({ id })) hash.update(JSON.stringify(row));
  }
  return hash.digest('base64url');
}

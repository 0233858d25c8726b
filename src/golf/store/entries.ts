import { sql } from 'kysely';
import { bulkInsert } from '../../sqlite/bulk-insert.js';
import { type Carried, NOBODY } from '../scoring/cards/entry.js';
import type { EntryDetails } from '../scoring/cards/side.js';
import { CARRIED_COLUMNS } from './cards.js';
import type { GolfDatabase } from './database.js';
import { recordWhole, unrecorded } from './journal.js';
import { among, getRow, insertRow, toColumns, updateRow } from './rows.js';
import { recountEntries } from './totals.js';

export type EntryValues = EntryDetails &
  Carried & { wonPlayoff: number; enteredBy: number | null; isIndexCopied: boolean };

const ENTRY_COLUMNS: Record<keyof EntryValues, string> = {
  ...CARRIED_COLUMNS,
  status: 'status',
  statusRound: 'status_round',
  division: 'division',
  amateur: 'amateur',
  wonPlayoff: 'won_playoff',
  enteredBy: 'entered_by',
  isIndexCopied: 'index_copied',
};

const keyOf = (tournamentId: number, playerId: number) => ({
  player_id: playerId,
  tournament_id: tournamentId,
});

/** Enters a player, unless they are entered already. */
export function enterPlayer(db: GolfDatabase, tournamentId: number, playerId: number): void {
  const key = keyOf(tournamentId, playerId);
  if (!getRow(db, 'entries', key)) insertRow(db, 'entries', key);
}

/** Enters those of an import's players who are not entered yet, as one entry of the journal. */
export function enterPlayers(
  db: GolfDatabase,
  tournamentId: number,
  ids: Uint32Array,
  command: number,
): void {
  const fixed = { tournament_id: tournamentId, entered_by: command };
  const insert = (): void =>
    bulkInsert(db, 'entries', { fixed, columns: ['player_id'], or: 'ignore' }, (add) => {
      for (const id of ids.toSorted()) add(id);
    });
  const before = getRow(db, 'tournaments', { id: tournamentId })?.entry_count;
  unrecorded(db, insert, ids.length);
  if (recountEntries(db, tournamentId) !== before) recordWhole(db, 'entries', tournamentId, null);
}

/** Stores the values that are given. */
export function saveEntry(
  db: GolfDatabase,
  tournamentId: number,
  playerId: number,
  values: Partial<EntryValues>,
): void {
  updateRow(db, 'entries', keyOf(tournamentId, playerId), toColumns(ENTRY_COLUMNS, values));
}

/** Removes some players' entries, with what was given for their cards. Their holes must have gone. */
export function removeEntries(db: GolfDatabase, tournamentId: number, playerIds: readonly number[]): void {
  const theirs = 'in (select value from json_each(@players))';
  const inRounds = 'round_id in (select id from rounds where tournament_id = @tournamentId)';
  for (const statement of [
    `delete from cards where player_id ${theirs} and ${inRounds}`,
    // Whoever stood in for them is still a substitute.
    `update cards indexed by cards_of_substitutes set sub_for = ${NOBODY} where sub_for ${theirs} and ${inRounds}`,
    `delete from contest_entries where tournament_id = @tournamentId and player_id ${theirs}`,
    `delete from entries where tournament_id = @tournamentId and player_id ${theirs}`,
  ])
    db.statement(statement).run({ tournamentId, players: JSON.stringify(playerIds) });
}

export function enteredBy(db: GolfDatabase, tournamentId: number, command: number): number[] {
  const query = 'select player_id from entries where tournament_id = ? and entered_by = ?';
  return db.statement<number>(query).pluck().all(tournamentId, command);
}

/** Whether a player has a hole, a total or a match in a tournament. It asks the facts, since a cache may lag mid-command. */
export function hasScoresIn(db: GolfDatabase, tournamentId: number, playerId: number): boolean {
  const query = `select 1 from rounds r where tournament_id = @tournamentId and (
    exists (select 1 from holes h cross join hole_scores s on (s.round_id, s.hole, s.player_id) = (r.id, h.hole, @playerId))
    or exists (select 1 from cards where round_id = r.id and player_id = @playerId and coalesce(total, points, match) is not null))`;
  return db.statement(query).get({ tournamentId, playerId }) !== undefined;
}

export function tournamentsEntered(db: GolfDatabase, player: { id: number }): number[] {
  return db
    .all(db.kysely.selectFrom('entries').select('tournament_id').where('player_id', '=', player.id))
    .map((entry) => entry.tournament_id);
}

/** Those whose status arose in a round that is not among these. */
export function withStatusOutside(
  db: GolfDatabase,
  tournamentId: number,
  numbers: readonly number[],
): number[] {
  const entries = db.kysely
    .selectFrom('entries')
    .select('player_id')
    .where('tournament_id', '=', tournamentId);
  return db
    .all(entries.where('status', 'is not', null).where('status_round', 'not in', among(numbers)))
    .map((entry) => entry.player_id);
}

/** Those entered by a file of the round's scores, which may be the wrong one, and not by a start sheet. */
export function cameWith(db: GolfDatabase, tournamentId: number, roundId: number): number[] {
  const imports = db.kysely.selectFrom('imports').select('command_id');
  const begun = db.kysely.selectFrom('card_totals').select('player_id').where('round_id', '=', roundId);
  const entries = db.kysely
    .selectFrom('entries')
    .select('player_id')
    .where('tournament_id', '=', tournamentId)
    .where('entered_by', 'in', imports.where('round_id', '=', roundId).where('scores', '>', 0))
    // Where one command brought several rounds, only a card tells which of them a player came with.
    .where((eb) =>
      eb('entered_by', 'not in', imports.where('round_id', '!=', roundId)).or('player_id', 'in', begun),
    );
  return db.all(entries).map((entry) => entry.player_id);
}

/** The divisions of a tournament, or of all, in every spelling. */
export function divisionsIn(db: GolfDatabase, tournament?: { id: number }): { division: string | null }[] {
  const divisions = db.kysely
    .selectFrom('entries')
    .select('division')
    .distinct()
    .where('division', 'is not', null);
  return db.all(tournament ? divisions.where('tournament_id', '=', tournament.id) : divisions);
}

export function hasTeams(db: GolfDatabase, { id }: { id: number }): boolean {
  const any = sql<number>`exists (select 1 from entries where tournament_id = ${id} and team is not null)
    or exists (select 1 from rounds r join cards on round_id = r.id where tournament_id = ${id} and team is not null)`;
  return db.one(db.kysely.selectNoFrom(any.as('any'))).any === 1;
}

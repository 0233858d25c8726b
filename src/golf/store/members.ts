import { today } from '../../clock.js';
import { hasLeft, type Member, type Membership } from '../scoring/handicaps/member.js';
import type { GolfDatabase } from './database.js';
import { among, deleteRows, putRow, toColumns } from './rows.js';

export interface StoredMember extends Member {
  playerId: number;
  key: string;
}

const COLUMNS: Record<keyof Membership, string> = {
  id: 'member_id',
  index: 'handicap_index',
  tee: 'usual_tee',
  left: 'left_on',
};

/** All the members, past ones too, or those among some players, in alphabetical order. */
export function loadMembers(db: GolfDatabase, playerIds?: readonly number[]): StoredMember[] {
  const members = db.kysely
    .selectFrom('members as m')
    .crossJoin('players as p')
    .whereRef('p.id', '=', 'm.player_id')
    .select(['p.id as playerId', 'p.name', 'p.key'])
    .select(['member_id as id', 'handicap_index as index', 'usual_tee as tee', 'left_on as left'])
    .orderBy('p.key');
  return db.all(playerIds ? members.where('m.player_id', 'in', among(playerIds)) : members);
}

/** Those who have not left, in alphabetical order. */
export function presentMembers(db: GolfDatabase): StoredMember[] {
  const day = today();
  return loadMembers(db).filter((member) => !hasLeft(member, day));
}

/** Those among some players who have a usual tee, by their ids. */
export function membersWithTees(db: GolfDatabase, playerIds: Uint32Array): Map<number, Member> {
  if (!db.statement('select 1 from members where usual_tee is not null').get()) return new Map();
  const members = loadMembers(db, [...playerIds]).filter(({ tee }) => tee !== null);
  return new Map(members.map((member) => [member.playerId, member]));
}

/** Makes a player a member, if they are not one, and stores the details that are given. */
export function saveMember(db: GolfDatabase, playerId: number, details: Partial<Membership>): void {
  putRow(db, 'members', { player_id: playerId }, toColumns(COLUMNS, details));
}

export function removeMember(db: GolfDatabase, playerId: number): void {
  deleteRows(db, 'members', { player_id: playerId });
}

/** Gives the members whom a command entered, and who have no handicap in the tournament, their index. */
export function copyIndexes(db: GolfDatabase, tournamentId: number, enteredBy: number): void {
  db.statement(
    `update entries as e set index_copied = 1, handicap_index = (select handicap_index from members where player_id = e.player_id)
    where player_id in (select player_id from members where handicap_index is not null)
      and +tournament_id = @tournamentId and entered_by = @enteredBy
      and coalesce(handicap, handicap_index, playing_handicap) is null
      and not exists (select 1 from rounds r cross join cards c on (c.round_id, c.player_id) = (r.id, e.player_id)
        where r.tournament_id = @tournamentId and coalesce(c.handicap, c.handicap_index, c.playing_handicap) is not null)`,
  ).run({ tournamentId, enteredBy });
}

/** By player id, the last day of each membership, or `null` while it lasts. */
export function membershipEnds(db: GolfDatabase): Map<number, string | null> {
  return new Map(
    db
      .all(db.kysely.selectFrom('members').select(['player_id', 'left_on']))
      .map((row) => [row.player_id, row.left_on]),
  );
}

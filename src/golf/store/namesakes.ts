import { bareName, memberIdKey } from '../scoring/handicaps/member.js';
import { nameKey } from '../scoring/names.js';
import type { GolfDatabase } from './database.js';
import { unrecorded } from './journal.js';
import { updateRow } from './rows.js';

/** Keeps the whole ID of a player whose name shows a part. Like the player's row, it outlasts an undo. */
export function saveNamesakeId(db: GolfDatabase, playerId: number, id: string): void {
  unrecorded(db, () => updateRow(db, 'players', { id: playerId }, { namesake_id: id }));
}

/** The stored name of the player whom a name with a whole ID in it means. Any other name comes back as it is. */
export function shownName(db: GolfDatabase, name: string): string {
  const [, bare, id] = /^(.+?) #(.+)$/.exec(name) ?? [];
  if (!bare || !id || db.statement('select 1 from players where key = ?').get(nameKey(name))) return name;
  const bearers = db
    .statement<{ name: string; id: string }>(
      `select name, member_id as id from members cross join players p on p.id = player_id
      where lower(ltrim(member_id, '0')) = @id
      union all select name, namesake_id from players indexed by players_by_namesake_id
      where namesake_id is not null and lower(ltrim(namesake_id, '0')) = @id`,
    )
    .all({ id: memberIdKey(id) });
  return bearers.find((bearer) => nameKey(bareName(bearer)) === nameKey(bare))?.name ?? name;
}

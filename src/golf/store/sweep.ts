import type { GolfDatabase } from './database.js';
import type { StoredRound } from './rounds.js';
import type { StoredTournament } from './tournaments.js';

// One pass over a round's whole field, as lists of numbers. No object is made for a player.

/** Players who were given the same handicaps, tee and points, so that only their strokes differ. */
export interface Peers {
  playerIds: number[];
  /** In the same order. Both are `null` for a card that is not begun. */
  toPar: (number | null)[];
  holesScored: (number | null)[];
}

const handicapsOf = (row: string): string =>
  `${row}.handicap, ${row}.handicap_index, ${row}.playing_handicap`;

/** Everyone who is entered. A handicap may come from any round, so those of the others must agree too. */
export function peersIn(db: GolfDatabase, tournament: StoredTournament, round: StoredRound): Peers[] {
  const others = tournament.rounds.filter(({ id }) => id !== round.id).map(({ id }) => id);
  const elsewhere = `, (select json_group_array(json_array(round_id, ${handicapsOf('o')})) from cards o
    where round_id in (${others}) and player_id = e.player_id)`;
  const query = `select json_group_array(e.player_id), json_group_array(to_par), json_group_array(holes_scored)
    from entries e
    left join card_totals k on (k.round_id, k.player_id) = (@round, e.player_id)
    left join cards c on (c.round_id, c.player_id) = (@round, e.player_id)
    where tournament_id = @tournament
    group by ${handicapsOf('e')}, ${handicapsOf('c')}, c.tee, c.points, k.player_id is null
    ${others.length > 0 ? elsewhere : ''}`;
  const rows = db
    .statement<[string, string, string]>(query)
    .raw()
    .all({ round: round.id, tournament: tournament.id });
  return rows.map(([playerIds, toPar, holesScored]) => ({
    playerIds: JSON.parse(playerIds),
    toPar: JSON.parse(toPar),
    holesScored: JSON.parse(holesScored),
  }));
}

import type { GolfDatabase } from './database.js';
import type { StoredRound } from './rounds.js';
import type { StoredTournament } from './tournaments.js';

// A round's whole field as lists of numbers, by the players' ids. No object is made for a player, and
// each table is read by itself, since joining and grouping them in SQL takes twice as long.

/** Players who were given the same handicaps, tee and points, so that only their strokes differ. */
export interface Peers {
  playerIds: number[];
  /** In the same order. Both are `null` for a card that is not begun. */
  toPar: (number | null)[];
  holesScored: (number | null)[];
}

const HANDICAPS = ['handicap', 'handicap_index', 'playing_handicap'];

/** Everyone who is entered. A handicap may come from any round, so those of the others must agree too. */
export function peersIn(db: GolfDatabase, tournament: StoredTournament, round: StoredRound): Peers[] {
  const lists = (aggregates: string[], rows: string, id: number): number[][] =>
    (db.statement<string[]>(`select ${aggregates} from ${rows} = ?`).raw().get(id) ?? []).map((list) =>
      JSON.parse(list),
    );
  const all = (column: string): string => `json_group_array(${column})`;
  const given = (columns: string[]): string[] =>
    columns.flatMap((column) =>
      ['player_id', column].map((each) => `${all(each)} filter (where ${column} is not null)`),
    );

  const [entered = [], ...starting] = lists(
    [all('player_id'), ...given(HANDICAPS)],
    'entries where tournament_id',
    tournament.id,
  );
  const groups = new Groups(entered.reduce((a, b) => Math.max(a, b), 0));
  groups.splitBy(starting);
  for (const { id } of tournament.rounds) {
    groups.splitBy(
      lists(given(id === round.id ? [...HANDICAPS, 'tee', 'points'] : HANDICAPS), 'cards where round_id', id),
    );
  }
  const totals = ['player_id', 'to_par', 'holes_scored'].map(all);
  const [begun = [], toPar = [], holesScored = []] = lists(totals, 'card_totals where round_id', round.id);
  groups.splitBy([begun, []]);

  const places = new Int32Array(groups.of.length).fill(-1);
  for (let at = 0; at < begun.length; at++) places[begun[at] as number] = at;
  const peers: Peers[] = [];
  for (const id of entered) {
    const [group, place] = [groups.of[id] as number, places[id] as number];
    peers[group] ??= { playerIds: [], toPar: [], holesScored: [] };
    peers[group].playerIds.push(id);
    peers[group].toPar.push(place < 0 ? null : (toPar[place] as number | null));
    peers[group].holesScored.push(place < 0 ? null : (holesScored[place] as number));
  }
  return Object.values(peers);
}

/** Numbers players so that two have one number for as long as nothing tells them apart. */
class Groups {
  /** By player id. */
  readonly of: Int32Array;
  private count = 1;

  constructor(lastId: number) {
    this.of = new Int32Array(lastId + 1);
  }

  /** Takes lists in pairs: the ids of those who have a value, and then their values. */
  splitBy([ids, values, ...rest]: number[][]): void {
    if (!ids || !values) return;
    const parts: Map<number | undefined, number>[] = [];
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] as number;
      const group = this.of[id] ?? 0;
      parts[group] ??= new Map();
      if (!parts[group].has(values[at])) parts[group].set(values[at], this.count++);
      this.of[id] = parts[group].get(values[at]) as number;
    }
    this.splitBy(rest);
  }
}

import type { GolfDatabase } from './database.js';
import type { StoredRound } from './rounds.js';
import type { StoredTournament } from './tournaments.js';

// A round's whole field as lists of numbers, by the players' ids. No object is made for a player, and
// each table is read by itself, since joining and grouping them in SQL takes twice as long.

/** Each list but the first is by player id. They are typed, since a large heap lets its garbage grow too. */
export interface Sweep {
  playerIds: Int32Array;
  /** Peers were given the same handicaps, tee and points, so only their strokes differ. They are numbered from 0. */
  peersOf: Int32Array;
  /** The id of one player among each of those. */
  samples: number[];
  /** `Infinity` where there is none. */
  toPar: Float32Array;
  holesScored: Int8Array;
}

const HANDICAPS = ['handicap', 'handicap_index', 'playing_handicap'];

/** Everyone who is entered. A handicap may come from any round, so those of the others must agree too. */
export function sweep(db: GolfDatabase, tournament: StoredTournament, round: StoredRound): Sweep {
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

  const { length } = groups.of;
  const byId = { toPar: new Float32Array(length).fill(Infinity), holesScored: new Int8Array(length) };
  begun.forEach((id, at) => {
    byId.toPar[id] = toPar[at] ?? Infinity;
    byId.holesScored[id] = holesScored[at] ?? 0;
  });
  const samples: number[] = [];
  const numbers: number[] = [];
  for (const id of entered) {
    const group = groups.of[id] as number;
    numbers[group] ??= samples.push(id) - 1;
    groups.of[id] = numbers[group];
  }
  return { playerIds: Int32Array.from(entered), peersOf: groups.of, samples, ...byId };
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

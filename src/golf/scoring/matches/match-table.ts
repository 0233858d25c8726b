import { groupByFigure, type Placing, place } from '../contests/positions.js';
import { alphabetically, nameKey } from '../names.js';
import type { MatchStanding } from './match.js';
import { BYE, HALVED } from './match-values.js';

export interface MatchRecord {
  name: string;
  points: number;
  /** Matches that have been decided, but for byes. */
  played: number;
  won: number;
  halved: number;
  lost: number;
}

export type TableRow = Placing & MatchRecord;

/** The points of each team. A side that has none gives its points to each of its players. */
export function matchTable(matches: readonly MatchStanding[]): TableRow[] {
  const records = new Map<string, MatchRecord>();
  for (const { result, winner, sides } of matches) {
    for (const side of sides) {
      for (const name of side.team === null ? side.players.map((player) => player.name) : [side.team]) {
        const record = records.get(nameKey(name)) ?? {
          name,
          points: 0,
          played: 0,
          won: 0,
          halved: 0,
          lost: 0,
        };
        records.set(nameKey(name), record);
        // Points are halves of hundredths at the finest.
        record.points = Math.round((record.points + side.points) * 200) / 200;
        if (result === null || result === BYE) continue;
        record.played++;
        record[result === HALVED ? 'halved' : winner === side.name ? 'won' : 'lost']++;
      }
    }
  }
  const byName = Array.from(records, ([key, record]) => ({ key, record })).sort(alphabetically);
  const groups = groupByFigure(byName, ({ record }) => -record.points);
  return place(groups, ({ record }, placing) => ({ ...placing, ...record }));
}

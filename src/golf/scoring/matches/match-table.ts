import { groupByFigure, type Placing, place } from '../contests/positions.js';
import { alphabetically, nameKey } from '../names.js';
import type { Fixture } from './fixture.js';
import type { MatchStanding } from './match.js';
import { addPoints } from './match-points.js';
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

/** The points of each team. A side that has none gives its points to each of its players, or to those they replace. */
export function matchTable(matches: readonly MatchStanding[], fixtures: readonly Fixture[]): TableRow[] {
  const records = new Map<string, MatchRecord>();
  const credit = (name: string, points: number): MatchRecord => {
    const record = records.get(nameKey(name)) ?? { name, points: 0, played: 0, won: 0, halved: 0, lost: 0 };
    records.set(nameKey(name), record);
    record.points = addPoints([record.points, points]);
    return record;
  };
  for (const { result, winner, sides } of matches) {
    for (const side of sides) {
      for (const name of side.team === null
        ? side.players.map((each) => each.subFor ?? each.name)
        : [side.team]) {
        const record = credit(name, side.points);
        if (result === null || result === BYE) continue;
        record.played++;
        record[result === HALVED ? 'halved' : winner === side.name ? 'won' : 'lost']++;
      }
    }
  }
  for (const { name, teamPoints } of fixtures.flatMap(({ teams }) => teams)) credit(name, teamPoints);
  const byName = Array.from(records, ([key, record]) => ({ key, record })).sort(alphabetically);
  const groups = groupByFigure(byName, ({ record }) => -record.points);
  return place(groups, ({ record }, placing) => ({ ...placing, ...record }));
}

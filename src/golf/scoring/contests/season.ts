import { sum } from '../arithmetic.js';
import { alphabetically, type Named, nameKey } from '../names.js';
import { groupByFigure, type Placing, place } from './positions.js';
import { coverPlaces } from './prizes.js';
import type { Standing } from './standing.js';

export const DEFAULT_POINTS = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

export interface MeritStanding extends Placing {
  name: string;
  points: number;
  /** Tournaments in which the player was ranked. */
  played: number;
}

/** The order of merit over each tournament's standings, counting each player's `best` results. */
export function orderOfMerit(
  boards: Iterable<readonly Standing[]>,
  pointsByPlace: readonly number[],
  best = Infinity,
): MeritStanding[] {
  const players = new Map<string, Named & { results: number[] }>();
  const award = (name: string, points: number): void => {
    const player = players.get(name);
    if (player) player.results.push(points);
    else players.set(name, { name, key: nameKey(name), results: [points] });
  };
  for (const standings of boards) {
    for (const { tie, pool } of coverPlaces(standings, pointsByPlace)) {
      for (const side of tie) for (const name of side.players ?? [side.name]) award(name, pool / tie.length);
    }
  }
  const totals = [...players.values()].sort(alphabetically).map(({ name, results }) => ({
    name,
    points: sum(results.sort((a, b) => b - a).slice(0, best)),
    played: results.length,
  }));
  // Thirds that add up to the same total can differ in their last binary digit.
  const groups = groupByFigure(totals, ({ points }) => -Math.round(points * 1e7));
  return place(groups, (player, placing) => ({ ...placing, ...player }));
}

import { sum } from '../arithmetic.js';
import { alphabetically, nameKey } from '../names.js';
import type { Pay } from './pay.js';
import { groupByFigure, type Line, place } from './positions.js';
import { coverPlaces } from './prizes.js';

export const DEFAULT_POINTS = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

export const SUMS = {
  points: 'Points by place',
  score: 'Scores',
  'match-points': 'Match points',
  prizes: 'Prize money',
};

/** A choice of boards, and a way to add them up. Tournaments are known by their ids. */
export interface Series {
  /** The first and last dates, both included. */
  from: string | null;
  to: string | null;
  /** Part of the tournaments' names. */
  match: string | null;
  with: readonly number[];
  without: readonly number[];
  /** The one whose rounds are the events instead, and which of them. */
  tournament: number | null;
  rounds: readonly number[] | null;
  /** `null` is Main, or in a sum of prizes every contest. */
  contest: string | null;
  division: string | null;
  sum: keyof typeof SUMS;
  points: readonly number[] | null;
  /** How many of a player's results count, if not all. */
  best: number | null;
  /** The fewest that a player is ranked on. */
  least: number | null;
  membersOnly: boolean;
  pay: Pay | null;
}

export const PLAIN_SERIES: Series = {
  from: null,
  to: null,
  match: null,
  with: [],
  without: [],
  tournament: null,
  rounds: null,
  contest: null,
  division: null,
  sum: 'points',
  points: null,
  best: null,
  least: null,
  membersOnly: false,
  pay: null,
};

/** What one event gave, by name. */
export type EventResults = ReadonlyMap<string, number>;

/** What each ranked player takes from a board: their score, or the points of their place, which a tie shares. */
export function resultsOf({ sum, points }: Series, lines: readonly Line[]): EventResults {
  const results = new Map<string, number>();
  for (const { tie, pool } of coverPlaces(lines, points ?? DEFAULT_POINTS)) {
    for (const { name, players = [name], score } of tie)
      for (const player of players) results.set(player, sum === 'score' ? (score ?? 0) : pool / tie.length);
  }
  return results;
}

export interface SeriesLine {
  position: number | null;
  tied: boolean;
  name: string;
  total: number;
  /** How many results they have. */
  played: number;
  /** Those that make up the total, in the order played. */
  counted: number[];
  /** All of them. `event` is its place among those that count, from 0. */
  results: { event: number; result: number; dropped: boolean }[];
}

/** The table, the unranked last. Where the lowest leads, playing less must not be a way to win. */
export function addUp(
  { best, least }: Series,
  events: readonly EventResults[],
  lowestLeads: boolean,
): SeriesLine[] {
  const byName = new Map<string, SeriesLine['results']>();
  for (const [event, results] of events.entries()) {
    results.forEach((result, name) => {
      const theirs = byName.get(name) ?? [];
      if (theirs.push({ event, result, dropped: false }) === 1) byName.set(name, theirs);
    });
  }
  const costOf = (figure: number): number => (lowestLeads ? figure : -figure);
  const players = Array.from(byName, ([name, results]) => ({ name, key: nameKey(name), results })).sort(
    alphabetically,
  );
  const lines = players.map(({ name, results }): SeriesLine => {
    const worst = best === null ? [] : results.toSorted((a, b) => costOf(a.result - b.result)).slice(best);
    for (const each of worst) each.dropped = true;
    const counted = results.filter(({ dropped }) => !dropped).map(({ result }) => result);
    // Thirds that add up to the same total can differ in their last binary digit.
    const total = Math.round(sum(counted) * 1e9) / 1e9;
    return { position: null, tied: false, name, total, played: results.length, counted, results };
  });
  const needed = Math.max(least ?? 0, lowestLeads ? (best ?? events.length) : 0);
  const ranked = groupByFigure(
    lines.filter(({ played }) => played >= needed),
    ({ total }) => costOf(Math.round(total * 1e7)),
  );
  const unranked = lines
    .filter(({ played }) => played < needed)
    .sort((a, b) => b.played - a.played || costOf(a.total - b.total));
  return [...place(ranked, (line, placing): SeriesLine => ({ ...line, ...placing })), ...unranked];
}

import { Refusal } from '../../../refusal.js';
import { sum } from '../arithmetic.js';
import { parseResult, type Result, shotsOf, strokesOf } from '../cards/result.js';
import { type ShotStatistics, shotStatistics } from '../cards/statistics.js';
import type { Course } from './course.js';

/** A golfer's round. Hole N is element N - 1 of each array. */
export interface Player {
  name: string;
  course: Course;
  /** Shot letters, or `null` where there are none. */
  strokes: (string | null)[];
  /** 0 where there is no score. */
  strokeScore: number[];
  parScore: number[];
}

/** A player with results that are already known to be valid. */
export function playerWith(name: string, course: Course, results: readonly (Result | null)[]): Player {
  const strokeScore = results.map((result) => strokesOf(result) ?? 0);
  const parScore = strokeScore.map((strokes, at) => toPar(strokes, course.pars[at] ?? 0));
  return { name, course, strokes: results.map(shotsOf), strokeScore, parScore };
}

function toPar(strokes: number, par: number): number {
  return strokes === 0 ? 0 : strokes - par;
}

export function parOf(course: Course, hole: number): number {
  const par = course.pars[hole - 1];
  if (par === undefined) {
    throw new Refusal(`There is no hole ${hole}. Holes run from 1 to ${course.pars.length}.`);
  }
  return par;
}

/**
 * Records a hole, and returns its score to par.
 *
 * @example
 * scoreHole(player, 1, 'frbggh'); // 2, on a par 4
 */
export function scoreHole(player: Player, hole: number, strokes: string): number {
  const par = parOf(player.course, hole);
  const result = parseResult(strokes);
  const strokeScore = strokesOf(result) ?? 0;
  player.strokes[hole - 1] = shotsOf(result);
  player.strokeScore[hole - 1] = strokeScore;
  player.parScore[hole - 1] = toPar(strokeScore, par);
  return toPar(strokeScore, par);
}

/**
 * Strokes over the holes scored.
 *
 * @example
 * totalStrokeScore(player); // 70
 */
export function totalStrokeScore(player: Player): number {
  return sum(player.strokeScore);
}

/**
 * The score to par over the holes scored.
 *
 * @example
 * totalParScore(player); // -2
 */
export function totalParScore(player: Player): number {
  return sum(player.parScore);
}

/**
 * Greens reached in regulation.
 *
 * @example
 * greensInReg(player); // 10
 */
export function greensInReg(player: Player): number {
  return shotsPlayed(player).greensInRegulation ?? 0;
}

/**
 * Fairways hit, out of the holes played that have one.
 *
 * @example
 * fairwaysHit(player); // { hit: 8, holes: 14 }
 */
export function fairwaysHit(player: Player): { hit: number; holes: number } {
  const statistics = shotsPlayed(player);
  return { hit: statistics.fairwaysHit ?? 0, holes: statistics.fairwayHoles ?? 0 };
}

/**
 * The number of holes scored in `parScore` to par.
 *
 * @example
 * countScores(player, -1); // birdies
 */
export function countScores(player: Player, parScore: number): number {
  return player.parScore.filter((score, at) => score === parScore && player.strokeScore[at] !== 0).length;
}

function shotsPlayed({ course, strokes }: Player): ShotStatistics {
  return shotStatistics(course.pars.map((par, at) => ({ par, shots: strokes[at] ?? null })));
}

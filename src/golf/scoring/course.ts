import { Refusal } from '../../refusal.js';
import { average, sum } from './arithmetic.js';
import { parseResult, type Result, shotsOf, strokesOf } from './cards/result.js';
import { type ShotStatistics, shotStatistics } from './cards/statistics.js';
import { groupByFigure, type Placing, place, topGroups } from './contests/positions.js';
import { nameKey, parseName } from './names.js';

export interface PlayerNode {
  player: Player;
  next: PlayerNode | null;
}

/** The cards of a file or a database. */
interface Rows {
  names: readonly string[];
  resultOf(row: number, hole: number): Result | null;
}

/** One round on one course, with its players. Its contents are reached only through the functions. */
export class Course {
  /** By key. A player is only a row of the results until someone may keep or change them. */
  readonly #players = new Map<string, Player | number>();
  readonly #rows: Rows;
  /** @internal */
  readonly pars: readonly number[];
  /** Linked when first asked for: keeping a list sorted as it grows takes quadratic time. */
  #list: PlayerNode | null | undefined;

  /** @internal */
  constructor(
    /** @internal */
    readonly name: string,
    pars: readonly number[],
    rows: Rows,
  ) {
    this.pars = Object.freeze([...pars]);
    this.#rows = rows;
    for (const [row, player] of rows.names.entries()) this.#players.set(nameKey(player), row);
  }

  /** @internal */
  get size(): number {
    return this.#players.size;
  }

  /** The keys of the players, in alphabetical order. @internal */
  get keys(): string[] {
    return [...this.#players.keys()].sort();
  }

  /** @internal */
  get list(): PlayerNode | null {
    this.#list ??= link(this.keys.map((key) => ({ player: this.find(key) as Player })));
    return this.#list;
  }

  /** The player, who is the same object from then on. @internal */
  find(key: string): Player | null {
    const held = this.#players.get(key);
    if (held === undefined) return null;
    const player = this.#playerOf(held);
    this.#players.set(key, player);
    return player;
  }

  /** Everyone in turn, or those with these keys, to be read and not kept. @internal */
  *glance(keys?: readonly string[]): Generator<Player> {
    for (const held of keys?.map((key) => this.#players.get(key)) ?? this.#players.values()) {
      if (held !== undefined) yield this.#playerOf(held);
    }
  }

  /** Everyone's strokes on a hole. @internal */
  strokesOn(hole: number): (number | null)[] {
    return Array.from(this.#players.values(), (held) =>
      typeof held === 'number'
        ? strokesOf(this.#rows.resultOf(held, hole))
        : held.strokeScore[hole - 1] || null,
    );
  }

  #playerOf(held: Player | number): Player {
    if (typeof held !== 'number') return held;
    const results = this.pars.map((_, at) => this.#rows.resultOf(held, at + 1));
    return playerWith(this.#rows.names[held] ?? '', this, results);
  }

  /** @internal */
  add(player: Player): void {
    const key = nameKey(player.name);
    if (this.#players.has(key)) return;
    this.#players.set(key, player);
    this.#list = undefined;
  }
}

function link(items: readonly { player: Player }[]): PlayerNode | null {
  return items.reduceRight<PlayerNode | null>((next, { player }) => ({ player, next }), null);
}

/**
 * Creates a player with no scores, and adds them to the course as `addPlayer` does.
 *
 * @example
 * const player = newPlayer('Ann Albatross', course);
 */
export function newPlayer(name: string, course: Course): Player {
  const noResults = course.pars.map(() => null);
  const player = playerWith(parseName(name), course, noResults);
  addPlayer(player, course);
  return player;
}

/**
 * Adds a player to the course, unless it has one of that name.
 *
 * @example
 * addPlayer(player, course);
 */
export function addPlayer(player: Player, course: Course): void {
  course.add(player);
}

/**
 * @example
 * courseName(course); // 'Torrey Pines, CA'
 */
export function courseName(course: Course): string {
  return course.name;
}

/**
 * The par of each hole, hole 1 first.
 *
 * @example
 * courseHoles(course)[2]; // 3
 */
export function courseHoles(course: Course): readonly number[] {
  return course.pars;
}

/**
 * The head of the course's own list of players, in alphabetical order. Leave its nodes as they are.
 *
 * @example
 * for (let node = coursePlayers(course); node; node = node.next) console.log(node.player.name);
 */
export function coursePlayers(course: Course): PlayerNode | null {
  return course.list;
}

/** The top `top` plus ties with their positions, by score to par. Players with no score come last. */
export function placeLeaders(course: Course, top: number): (Placing & { player: Player })[] {
  const { keys } = course;
  const figures = Array.from(course.glance(keys), (player) =>
    totalStrokeScore(player) === 0 ? Infinity : totalParScore(player),
  );
  const groups = groupByFigure([...keys.keys()], (at) => figures[at] ?? 0);
  return place(topGroups(top, groups), (at, placing) => ({
    player: course.find(keys[at] ?? '') as Player,
    ...placing,
  }));
}

/**
 * A new list of the top `n` players plus ties, best first. Its nodes are the caller's to change.
 *
 * @example
 * courseLeaders(course, 5)?.player.name; // 'Peach'
 */
export function courseLeaders(course: Course, n: number): PlayerNode | null {
  return link(placeLeaders(course, n));
}

/**
 * @example
 * numPlayers(course); // 3
 */
export function numPlayers(course: Course): number {
  return course.size;
}

/**
 * The player of that whole name, in any letter case, or `null`.
 *
 * @example
 * findPlayer('mario', course)?.name; // 'Mario'
 */
export function findPlayer(name: string, course: Course): Player | null {
  return course.find(nameKey(name));
}

/**
 * The average of all players' strokes, or `null` with no players.
 *
 * @example
 * avgTotalScore(course); // 74.666…
 */
export function avgTotalScore(course: Course): number | null {
  return average(Array.from(course.glance(), totalStrokeScore));
}

/**
 * The average of all players' scores to par, or `null` with no players.
 *
 * @example
 * avgParScore(course); // 2.666…
 */
export function avgParScore(course: Course): number | null {
  return average(Array.from(course.glance(), totalParScore));
}

/**
 * The average strokes of those who scored the hole, or `null` if nobody has.
 *
 * @example
 * avgHoleScore(course, 2); // 5.333…
 */
export function avgHoleScore(course: Course, hole: number): number | null {
  parOf(course, hole);
  return average(course.strokesOn(hole));
}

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
function playerWith(name: string, course: Course, results: readonly (Result | null)[]): Player {
  const strokeScore = results.map((result) => strokesOf(result) ?? 0);
  const parScore = strokeScore.map((strokes, at) => toPar(strokes, course.pars[at] ?? 0));
  return { name, course, strokes: results.map(shotsOf), strokeScore, parScore };
}

function toPar(strokes: number, par: number): number {
  return strokes === 0 ? 0 : strokes - par;
}

function parOf(course: Course, hole: number): number {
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

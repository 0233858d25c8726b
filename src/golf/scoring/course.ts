import { average } from './arithmetic.js';
import { alphabetically, nameKey, parseName } from './names.js';
import { type Player, parOf, playerWith, totalParScore, totalStrokeScore } from './player.js';
import { groupByFigure, type Placing, place, topGroups } from './positions.js';
import type { Result } from './result.js';

export interface PlayerNode {
  player: Player;
  next: PlayerNode | null;
}

/** One round on one course, with its players. Its contents are reached only through the functions. */
export class Course {
  readonly #players = new Map<string, Player>();
  /** Linked when first asked for: keeping a list sorted as it grows takes quadratic time. */
  #list: PlayerNode | null | undefined;

  /** @internal */
  constructor(
    /** @internal */
    readonly name: string,
    /** @internal */
    readonly pars: readonly number[],
  ) {}

  /** @internal */
  get players(): ReadonlyMap<string, Player> {
    return this.#players;
  }

  /** @internal */
  get list(): PlayerNode | null {
    this.#list ??= link(Array.from(this.#players, ([key, player]) => ({ key, player })).sort(alphabetically));
    return this.#list;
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

export function* playersIn(list: PlayerNode | null): Generator<Player> {
  for (let node = list; node; node = node.next) yield node.player;
}

/** A course with the cards of a file or a database. */
export function courseOf(
  name: string,
  pars: readonly number[],
  players: readonly string[],
  resultsOf: (row: number) => readonly (Result | null)[],
): Course {
  const course = new Course(name, Object.freeze([...pars]));
  for (const [row, player] of players.entries()) course.add(playerWith(player, course, resultsOf(row)));
  return course;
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
  const groups = groupByFigure([...playersIn(course.list)], (player) =>
    totalStrokeScore(player) === 0 ? Infinity : totalParScore(player),
  );
  return place(topGroups(top, groups), (player, placing) => ({ player, ...placing }));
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
  return course.players.size;
}

/**
 * The player of that whole name, in any letter case, or `null`.
 *
 * @example
 * findPlayer('mario', course)?.name; // 'Mario'
 */
export function findPlayer(name: string, course: Course): Player | null {
  return course.players.get(nameKey(name)) ?? null;
}

/**
 * The average of all players' strokes, or `null` with no players.
 *
 * @example
 * avgTotalScore(course); // 74.666…
 */
export function avgTotalScore(course: Course): number | null {
  return average(Array.from(course.players.values(), totalStrokeScore));
}

/**
 * The average of all players' scores to par, or `null` with no players.
 *
 * @example
 * avgParScore(course); // 2.666…
 */
export function avgParScore(course: Course): number | null {
  return average(Array.from(course.players.values(), totalParScore));
}

/**
 * The average strokes of those who scored the hole, or `null` if nobody has.
 *
 * @example
 * avgHoleScore(course, 2); // 5.333…
 */
export function avgHoleScore(course: Course, hole: number): number | null {
  parOf(course, hole);
  return average(Array.from(course.players.values(), (player) => player.strokeScore[hole - 1] || null));
}

import { Refusal } from '../refusal.js';
import { list, quote } from '../words.js';
import { ballsOf } from './frame.js';
import { framesOf, type Game, nextTurn, scoreThrows } from './game.js';
import { isSamePlayer } from './players.js';

/** A league's handicap is this percentage of the pins by which an average falls short of the base. */
export interface HandicapRule {
  base: number;
  percent: number;
}

/** A figure is `null` where there is nothing to work it out from. */
export interface Stats {
  name: string;
  games: number;
  average: number | null;
  high: number | null;
  handicap: number | null;
  strikeRate: number | null;
  spareRate: number | null;
}

/** A player's record over the games that are finished, under the first spelling of their name. */
export function statsOf(wanted: string, games: readonly Game[], rule: HandicapRule): Stats {
  const name = findPlayer(wanted, games);
  const lines = games.flatMap((game) => {
    const player = game.players.findIndex((other) => isSamePlayer(other, name));
    return player < 0 || nextTurn(game.throws, game.players.length) ? [] : [framesOf(game, player)];
  });
  const totals = lines.map((frames) => scoreThrows(frames.flat()).total);
  const average = totals.length > 0 ? Math.floor(totals.reduce((a, b) => a + b) / totals.length) : null;
  const balls = lines.flat().flatMap(ballsOf);
  return {
    name,
    games: totals.length,
    average,
    high: totals.length > 0 ? totals.reduce((a, b) => Math.max(a, b)) : null,
    handicap: average === null ? null : handicap(average, rule),
    strikeRate: share(balls.filter(({ rack }) => rack.fresh).map(({ mark }) => mark === 'X')),
    spareRate: share(balls.filter(({ rack }) => !rack.fresh).map(({ mark }) => mark === '/')),
  };
}

function findPlayer(wanted: string, games: readonly Game[]): string {
  const names = [...new Set(games.flatMap(({ players }) => players))];
  const name = names.find((other) => isSamePlayer(other, wanted));
  if (name !== undefined) return name;
  const advice =
    names.length > 0 ? `The players are ${list(names, 10)}.` : 'Play a game with: bowling --players NAME';
  throw new Refusal(`Nobody called ${quote(wanted)} has bowled. ${advice}`);
}

function handicap(average: number, { base, percent }: HandicapRule): number {
  return Math.floor((Math.max(0, base - average) * percent) / 100);
}

function share(chances: boolean[]): number | null {
  return chances.length > 0 ? chances.filter(Boolean).length / chances.length : null;
}

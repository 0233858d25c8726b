import { Refusal } from '../refusal.js';
import {
  ballsOf,
  ballsScored,
  checkThrow,
  FRAMES,
  type Frame,
  isOver,
  pinfall,
  type Rack,
  rackAfter,
  type Throw,
} from './frame.js';

export const MAX_PLAYERS = 4;

/** All there is to know about a game. Whose throw each was, and every score, follow from it. */
export interface Game {
  players: readonly string[];
  /** Everyone's throws, in the order they were made. */
  throws: readonly Throw[];
}

/** The ball to come. `frame` and `ball` count from 1; `player` is an index into the players. */
export interface Turn extends Rack {
  player: number;
  frame: number;
  ball: number;
}

/** One player's line on the sheet. */
export interface Score {
  complete: boolean;
  /** The last running total that is known, or 0. */
  total: number;
  /** The frames begun. A running total is `null` until the frame and its bonus are known. */
  frames: { marks: string; total: number | null }[];
}

export interface Sheet {
  complete: boolean;
  /** Everyone with the highest total, once the game is complete. */
  winners: string[];
  players: ({ name: string } & Score)[];
  next: Turn | null;
}

/**
 * Scores one player's throws, as far as they go. Throws a `Refusal` if one is impossible.
 *
 * @example
 * scoreThrows([10, 7, 3, 9, 0]).total; // 48
 */
export function scoreThrows(throws: readonly Throw[]): Score {
  return scoreFrames(bowl(throws, 1).frames);
}

/**
 * Scores a game of one to four players, who take the frames in turn. Throws a `Refusal` if a throw
 * is impossible.
 *
 * @example
 * scoreGame({ players: ['Ann', 'Bo'], throws: [10, 7] }).next; // Bo's second ball, at 3 pins
 */
export function scoreGame(game: Game): Sheet {
  if (game.players.length < 1 || game.players.length > MAX_PLAYERS) {
    throw new Refusal(`A game has 1 to ${MAX_PLAYERS} players, not ${game.players.length}.`);
  }
  const players = game.players.map((name, player) => ({ name, ...scoreFrames(framesOf(game, player)) }));
  const next = nextTurn(game.throws, game.players.length);
  const best = Math.max(...players.map(({ total }) => total));
  const winners = next ? [] : players.filter(({ total }) => total === best).map(({ name }) => name);
  return { complete: next === null, winners, players, next };
}

/** The ball to come, or `null` when the game is over. */
export function nextTurn(throws: readonly Throw[], players: number): Turn | null {
  return bowl(throws, players).next;
}

/** The frames that one player has begun. */
export function framesOf({ players, throws }: Game, player: number): Frame[] {
  return bowl(throws, players.length).frames.filter((_, at) => at % players.length === player);
}

/** Says where a refusal arose, in front of its message. */
export function located<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;
  }
}

/** Plays the throws through, and gives everyone's frames in the order they were begun. */
function bowl(throws: readonly Throw[], players: number): { frames: Frame[]; next: Turn | null } {
  const ended: Frame[] = [];
  let current: Throw[] = [];
  const number = (): number => Math.floor(ended.length / players) + 1;

  for (const [at, thrown] of throws.entries()) {
    if (number() > FRAMES) throw new Refusal(`Throw ${at + 1}: the game ended with throw ${at}. Stop there.`);
    located(`Throw ${at + 1}, in frame ${number()}`, () => checkThrow(thrown, rackAfter(current)));
    current.push(thrown);
    if (isOver(current, number())) {
      ended.push(current);
      current = [];
    }
  }

  const turn = { player: ended.length % players, frame: number(), ball: current.length + 1 };
  return {
    frames: current.length > 0 ? [...ended, current] : ended,
    next: turn.frame > FRAMES ? null : { ...turn, ...rackAfter(current) },
  };
}

function scoreFrames(frames: Frame[]): Score {
  let total = 0;
  const scored = frames.map((frame, at) => {
    const marks = ballsOf(frame).reduce((text, { mark }) => text + mark, '');
    const balls = frames.slice(at, at + 3).flat();
    if (balls.length < ballsScored(frame)) return { marks, total: null };
    total += pinfall(balls.slice(0, ballsScored(frame)));
    return { marks, total };
  });
  return { complete: isOver(frames[FRAMES - 1] ?? [], FRAMES), total, frames: scored };
}

import { isDeepStrictEqual } from 'node:util';
import { type Generated, sql } from 'kysely';
import { migrations } from '../../migrations/bowling/index.js';
import { Refusal } from '../refusal.js';
import type { Database } from '../sqlite/database.js';
import { type OpenOptions, open } from '../sqlite/open.js';
import { pinfall, type Throw } from './frame.js';
import { type Game, located, nextTurn } from './game.js';

interface Schema {
  games: { id: Generated<number>; started_at: string };
  players: { game_id: number; position: number; name: string };
  throws: { game_id: number; number: number; pins: number; mark: 'F' | 's' | null };
}

export type BowlingDatabase = Database<Schema>;

/** A game on the scoresheet. It is stored, and has an id, only while it has throws. */
export interface OpenGame extends Game {
  id?: number;
}

export interface StoredGame extends Game {
  id: number;
  startedAt: string;
}

/** Another scoresheet has changed the game since this one showed it. */
export class StaleGame extends Refusal {
  override name = 'StaleGame';

  constructor(readonly current: OpenGame) {
    super('This game was changed in another window. Check the sheet, then try again.');
  }
}

/** "BOWL" in ASCII. */
const APPLICATION_ID = 0x424f574c;

export function openDatabase(path: string, options?: OpenOptions): Promise<BowlingDatabase> {
  return open({ game: 'bowling', applicationId: APPLICATION_ID, migrations }, path, options);
}

/** Every game, oldest first. */
export function loadGames(db: BowlingDatabase): StoredGame[] {
  return db.read(() => selectGames(db));
}

export function lastUnfinishedGame(db: BowlingDatabase): StoredGame | undefined {
  return loadGames(db).findLast(({ players, throws }) => nextTurn(throws, players.length));
}

export function addThrow(db: BowlingDatabase, game: OpenGame, thrown: Throw): Promise<OpenGame> {
  return change(db, game, () => {
    const id = game.id ?? insertGame(db, game.players);
    const throws = [...game.throws, thrown];
    const row = { pins: pinfall([thrown]), mark: typeof thrown === 'number' ? null : thrown };
    db.run(db.kysely.insertInto('throws').values({ game_id: id, number: throws.length, ...row }));
    return { id, players: game.players, throws };
  });
}

/** Takes back all but the first `kept` throws. A game left with none is removed. */
export function takeBack(db: BowlingDatabase, game: OpenGame, kept: number): Promise<OpenGame> {
  const { id, players, throws } = game;
  return change(db, game, () => {
    if (id === undefined) return game;
    if (kept === 0) {
      db.run(db.kysely.deleteFrom('games').where('id', '=', id));
      return { players, throws: [] };
    }
    db.run(db.kysely.deleteFrom('throws').where('game_id', '=', id).where('number', '>', kept));
    return { id, players, throws: throws.slice(0, kept) };
  });
}

/** Writes only to the game as it was shown: on any other, a throw could go to the wrong player. */
function change(db: BowlingDatabase, game: OpenGame, work: () => OpenGame): Promise<OpenGame> {
  return db.write(() => {
    if (game.id !== undefined) {
      const [current = { players: game.players, throws: [] }] = selectGames(db, game.id);
      if (!isDeepStrictEqual(current.throws, game.throws)) throw new StaleGame(current);
    }
    return work();
  });
}

function insertGame(db: BowlingDatabase, players: readonly string[]): number {
  const game = { started_at: new Date().toISOString() };
  const { id } = db.one(db.kysely.insertInto('games').values(game).returning('id'));
  const rows = players.map((name, at) => ({ game_id: id, position: at + 1, name }));
  db.run(db.kysely.insertInto('players').values(rows));
  return id;
}

function selectGames(db: BowlingDatabase, id?: number): StoredGame[] {
  const all = db.kysely
    .selectFrom('games')
    .select((eb) => [
      'id',
      'started_at as startedAt',
      eb
        .selectFrom('players')
        .select(sql<string>`json_group_array(name order by position)`.as('list'))
        .whereRef('game_id', '=', 'games.id')
        .as('players'),
      eb
        .selectFrom('throws')
        .select(sql<string>`json_group_array(coalesce(mark, pins) order by number)`.as('list'))
        .whereRef('game_id', '=', 'games.id')
        .as('throws'),
    ]);
  return db.all(id === undefined ? all.orderBy('id') : all.where('id', '=', id)).map((row) => {
    const players: string[] = JSON.parse(row.players ?? '[]');
    const throws: Throw[] = JSON.parse(row.throws ?? '[]');
    // No constraint can keep an edit by hand within the rules.
    located(`${db.sqlite.name}, game ${row.id}`, () => nextTurn(throws, players.length));
    return { ...row, players, throws };
  });
}

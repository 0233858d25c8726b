import type { Migration } from 'kysely';
import * as games from './0001-bowling-games.js';

/** In order. A migration never changes once it is released: add another. */
export const migrations: Record<string, Migration> = {
  '0001-bowling-games': games,
};

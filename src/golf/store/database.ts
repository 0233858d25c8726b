import { migrations } from '../../../migrations/golf/index.js';
import type { Database } from '../../sqlite/database.js';
import { type DatabaseKind, type OpenOptions, open } from '../../sqlite/open.js';
import type { Tables, Views } from './schema.js';

export type GolfDatabase = Database<Tables & Views>;

/** The application id spells GOLF. */
const GOLF: DatabaseKind = { game: 'golf', applicationId: 0x474f4c46, migrations };

export function openGolf(path: string, options: OpenOptions): Promise<GolfDatabase> {
  return open(GOLF, path, options);
}

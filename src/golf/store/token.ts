import { randomBytes } from 'node:crypto';
import type { GolfDatabase } from './database.js';

const NAME = 'scoring_token';

/** 80 bits: too many to guess, and few enough to type on a phone. */
const TOKEN_BYTES = 10;

/** The token that scorers need. It is made on first use and kept, so that phones outlast a restart. */
export async function storedToken(db: GolfDatabase): Promise<string> {
  const stored = db.kysely.selectFrom('settings').select('value').where('name', '=', NAME);
  const token = { name: NAME, value: randomBytes(TOKEN_BYTES).toString('hex') };
  // Looking first lets a server start while another program is writing.
  if (!db.get(stored)) {
    await db.write(() => db.run(db.kysely.insertInto('settings').orIgnore().values(token)));
  }
  return db.one(stored).value;
}

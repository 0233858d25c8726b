import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import type { GolfDatabase } from '../../operations/database.js';
import { PROOF } from './paths.js';

// A desk leaves its address in a file beside its database, so that a second start can find it.

const PATIENCE_MS = 5000;

const pathOf = (db: GolfDatabase): string => `${realpathSync(db.sqlite.name)}.desk`;

/** Shows that a server has the key, and gives nothing of it away. */
export const proofOf = (key: string, challenge: string): string =>
  createHmac('sha256', key).update(`proof ${challenge}`).digest('base64url');

/** Returns what takes the address away again, unless another desk's has replaced it. */
export function leaveAddress(db: GolfDatabase, url: string): () => void {
  writeFileSync(pathOf(db), url);
  return () => {
    if (addressLeft(db) === url) rmSync(pathOf(db), { force: true });
  };
}

function addressLeft(db: GolfDatabase): string | undefined {
  try {
    return readFileSync(pathOf(db), 'utf8');
  } catch {
    return undefined;
  }
}

/** The address of this database's desk, if it is running. One that crashed may have lost its port to anything. */
export async function runningDesk(db: GolfDatabase, key: string): Promise<string | undefined> {
  const [url, challenge] = [addressLeft(db), randomUUID()];
  if (url === undefined) return undefined;
  try {
    // Not `fetch`, which cannot connect under Wine, where the installer is tested.
    const options = { signal: AbortSignal.timeout(PATIENCE_MS), agent: false };
    const [answer] = await once(get(new URL(`${PROOF}?challenge=${challenge}`, url), options), 'response');
    return (await text(answer)) === proofOf(key, challenge) ? url : undefined;
  } catch {
    return undefined;
  }
}

import {
  closeSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, DatabaseFailure } from '../../sqlite/failure.js';
import type { GolfDatabase } from './database.js';

// The keys are beside the database and not in it, so that no backup holds one and no restore brings one back.

export const KEY_NAMES = ['desk', 'scoring'] as const;
export type KeyName = (typeof KEY_NAMES)[number];

export interface StoredKey {
  key: string;
  /** The digest of the user's own key, if the key was made when that stood in. */
  standIn?: string;
}

export type StoredKeys = Record<KeyName, StoredKey>;

const OWNER_ONLY = 0o600;
const RETRY_MS = 20;

/** A draft this old was left by a program that was killed. */
const ABANDONED_MS = 5000;

const inMemory = new WeakMap<GolfDatabase, StoredKeys>();

/** The same file, by whichever link the database was opened. */
const pathOf = (db: GolfDatabase): string => `${realpathSync(db.sqlite.name)}.keys`;

export function loadKeys(db: GolfDatabase): StoredKeys | undefined {
  if (db.sqlite.memory) return inMemory.get(db);
  try {
    const keys = JSON.parse(readFileSync(pathOf(db), 'utf8'));
    if (KEY_NAMES.every((name) => /^[\w-]{20,}$/.test(keys[name].key ?? ''))) return keys;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    if (codeOf(error)) throw failure(db, error);
  }
  throw new DatabaseFailure(`${pathOf(db)} is damaged. Delete it, and new keys will be made.`);
}

/** Replaces the file whole or not at all. The draft is also the lock, so no change brings back what another replaced. */
export async function changeKeys(
  db: GolfDatabase,
  change: (stored: StoredKeys | undefined) => StoredKeys,
): Promise<StoredKeys> {
  if (db.sqlite.memory) {
    const keys = change(loadKeys(db));
    inMemory.set(db, keys);
    return keys;
  }
  try {
    const draft = `${pathOf(db)}.lock`;
    const file = await claim(draft);
    try {
      const keys = change(loadKeys(db));
      writeFileSync(file, `${JSON.stringify(keys, null, 2)}\n`);
      fsyncSync(file);
      renameSync(draft, pathOf(db));
      return keys;
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw codeOf(error) ? failure(db, error) : error;
  }
}

async function claim(draft: string): Promise<number> {
  for (;;) {
    try {
      return openSync(draft, 'wx', OWNER_ONLY);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const made = statSync(draft, { throwIfNoEntry: false })?.mtimeMs;
    if (made !== undefined && Math.abs(Date.now() - made) > ABANDONED_MS) rmSync(draft, { force: true });
    else await sleep(RETRY_MS);
  }
}

function failure(db: GolfDatabase, cause: unknown): DatabaseFailure {
  return new DatabaseFailure(
    `Cannot use the keys in ${db.sqlite.name}.keys (${codeOf(cause)}), so they are as they were. Check that the file is yours, and that its folder is writable and has space.`,
    { cause },
  );
}

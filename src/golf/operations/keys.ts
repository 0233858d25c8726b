import { createHash, randomBytes } from 'node:crypto';
import { notice } from '../../advice.js';
import type { GolfDatabase } from '../store/database.js';
import { changeKeys, KEY_NAMES, type KeyName, loadKeys, type StoredKeys } from '../store/key-file.js';
import { type Noted, noted } from './notices.js';

export type { KeyName };
export type Keys = Record<KeyName, string>;

export interface KeysOptions {
  /** The one to replace. */
  new?: KeyName | undefined;
}

/** Keys of the user's own, which a server was started with. */
export type StandIns = Partial<Record<KeyName, string | undefined>>;

const FRESH: Record<KeyName, () => string> = {
  desk: () => randomBytes(16).toString('hex'),
  // 80 bits: too many to guess, and few enough to type on a phone.
  scoring: () => randomBytes(10).toString('hex'),
};

const REPLACED: Record<KeyName, string> = {
  desk: 'The desk has a new key. The old one no longer works, and other browsers must be given the new.',
  scoring:
    'Scorers have a new token. The old one no longer works: phones keep their scores, and ask for the new.',
};

const digestOf = (key: string): string => createHash('sha256').update(key).digest('hex');

/** Makes these keys anew, and both if there are none yet. */
async function renew(db: GolfDatabase, names: KeyName[], standIns: StandIns = {}): Promise<StoredKeys> {
  const unchanged = names.length === 0 && loadKeys(db);
  if (unchanged) return unchanged;
  return changeKeys(db, (stored) => {
    const keyOf = (name: KeyName): StoredKeys[KeyName] => {
      if (stored && !names.includes(name)) return stored[name];
      const own = standIns[name];
      return { key: FRESH[name](), ...(own && { standIn: digestOf(own) }) };
    };
    return { desk: keyOf('desk'), scoring: keyOf('scoring') };
  });
}

export async function keys(db: GolfDatabase, options: KeysOptions): Promise<Noted<Keys>> {
  const names = options.new ? [options.new] : [];
  const { desk, scoring } = await renew(db, names);
  return noted(
    { desk: desk.key, scoring: scoring.key },
    names.map((name) => notice(REPLACED[name])),
  );
}

/** For a server that is starting. Each key that is stood in for is replaced, so that it never works again. */
export async function takeStandIns(db: GolfDatabase, standIns: StandIns): Promise<void> {
  const names = KEY_NAMES.filter((name) => standIns[name]);
  await renew(db, names, standIns);
}

/** What a server accepts at this moment, the one to show first. A stand-in serves until its key is replaced. */
export function keysInForce(db: GolfDatabase, name: KeyName, standIns: StandIns): string[] {
  const [stored, own] = [loadKeys(db)?.[name], standIns[name]];
  if (!stored) return [];
  return own && stored.standIn === digestOf(own) ? [own, stored.key] : [stored.key];
}

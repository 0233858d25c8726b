import { chmodSync, copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, DatabaseFailure } from '../../sqlite/failure.js';
import { scratchFolder } from '../../sqlite/leftovers.js';
import { NeedsUpgrade, type OpenOptions } from '../../sqlite/open.js';
import { type GolfDatabase, openGolf } from '../store/database.js';

export { stampOf } from '../store/digest.js';
export { type GolfDatabase, openGolf };

/**
 * Opens a golf database, and creates or upgrades it if need be. Close it when you are done.
 * `onNote` hears of an upgrade, with where the old file's copy is, of waits for other programs, and of a
 * daily backup that was not made.
 *
 * @example
 * const db = await openDatabase(':memory:');
 */
export async function openDatabase(
  path: string,
  { onNote }: Pick<OpenOptions, 'onNote'> = {},
): Promise<GolfDatabase> {
  if (!path?.trim()) throw new TypeError("openDatabase needs a file's name, or ':memory:'.");
  return openGolf(path, { onNote });
}

/** Reads a database and leaves its file byte for byte. One that cannot be read so is read from a scratch copy. */
export async function inspect<Result>(
  path: string,
  { scratchIn, ...options }: OpenOptions & { scratchIn?: string | undefined },
  work: (db: GolfDatabase) => Promise<Result>,
): Promise<Result> {
  const using = async (db: GolfDatabase): Promise<Result> => work(db).finally(() => db.close());
  const db = await openGolf(path, { ...options, untouched: true }).catch((error) => {
    const isLocked =
      error instanceof DatabaseFailure && /READONLY|CANTOPEN|FULL|IOERR/.test(codeOf(error.cause));
    if (error instanceof NeedsUpgrade || isLocked) return undefined;
    throw error;
  });
  if (db) return using(db);

  const folder = scratchFolder(scratchIn);
  const copy = join(folder, 'copy.db');
  try {
    for (const ending of ['', '-wal'].filter((each) => existsSync(path + each))) {
      copyFileSync(path + ending, copy + ending);
      chmodSync(copy + ending, 0o600);
    }
    return await using(await openGolf(copy, {}));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { shellWord } from '../words.js';
import { codeOf, DatabaseFailure } from './failure.js';

const load = createRequire(import.meta.url);

/** A connection whose commits reach the disk. If SQLite's binary is unusable, says how to rebuild it. */
export function connect(path: string, options?: Sqlite.Options): Sqlite.Database {
  if (wouldCrash()) throw needsRebuild();
  try {
    // On macOS, a plain fsync leaves a commit in the drive's cache. Other systems ignore this.
    return new Sqlite(path, options).exec('pragma fullfsync = on');
  } catch (error) {
    throw isLoadFailure(error) ? needsRebuild(error) : error;
  }
}

/** Without Node-API 10, loading better-sqlite3 13 is a segmentation fault, which cannot be caught. */
function wouldCrash(): boolean {
  if (Number(process.versions.napi) >= 10) return false;
  const { version }: { version: string } = load('better-sqlite3/package.json');
  return Number.parseInt(version, 10) >= 13;
}

function isLoadFailure(error: unknown): boolean {
  // For a missing binary, version 12 gives no code, only the paths that it tried.
  if (error instanceof Error && 'tries' in error) return true;
  return ['ERR_DLOPEN_FAILED', 'MODULE_NOT_FOUND'].includes(codeOf(error));
}

function needsRebuild(cause?: unknown): DatabaseFailure {
  const folder = dirname(load.resolve('clubhouse-scores/package.json'));
  return new DatabaseFailure(
    `SQLite is not built for Node ${process.versions.node}. Run: npm run rebuild --prefix ${shellWord(folder)}`,
    { cause },
  );
}

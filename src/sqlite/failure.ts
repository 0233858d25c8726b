import { type Advice, blank, retry } from '../advice.js';
import { Refusal } from '../refusal.js';

/** The database could not be read or written. Nothing was wrong with the request itself. */
export class DatabaseFailure extends Refusal {
  override name = 'DatabaseFailure';
}

export const OTHER_FILE = retry('use another file', { db: blank('FILE') });

const NO_ACCESS = (path: string): string =>
  `Cannot use ${path}. The file and its folder must be writable and on a local disk, even for reports.`;

const EXPLANATIONS: [code: RegExp, explain: (path: string) => string, ...advice: Advice[]][] = [
  [/^SQLITE_NOTADB/, (path) => `${path} is not a database, so it was left alone.`, OTHER_FILE],
  [/^SQLITE_CORRUPT/, (path) => `${path} is damaged. Restore it from a backup.`, OTHER_FILE],
  [/^SQLITE_(BUSY|LOCKED)/, (path) => `Another program has locked ${path}. Close it and try again.`],
  [
    /^(SQLITE_FULL|SQLITE_IOERR|ENOSPC)/,
    (path) =>
      `The disk that holds ${path} is full or failing, so nothing changed. Free some space and try again.`,
  ],
  [/^(SQLITE_(CANTOPEN|READONLY|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT)/, NO_ACCESS, OTHER_FILE],
];

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

/** A plain message for a fault of the disk or the file. Any other error comes back as it is. */
export function explain(error: unknown, path: string): unknown {
  const [, explanation, ...advice] = EXPLANATIONS.find(([code]) => code.test(codeOf(error))) ?? [];
  return explanation ? new DatabaseFailure(explanation(path), { cause: error, advice }) : error;
}

import { Refusal } from '../refusal.js';

/** The database could not be read or written. Nothing was wrong with the request itself. */
export class DatabaseFailure extends Refusal {
  override name = 'DatabaseFailure';
}

const NO_ACCESS = (path: string): string =>
  `Cannot use ${path}. The file and its folder must be writable and on a local disk, even for ` +
  'reports. Mend that, or name another file with --db.';

const EXPLANATIONS: [code: RegExp, explain: (path: string) => string][] = [
  [/^SQLITE_NOTADB/, (path) => `${path} is not a database, so it was left alone. Name another with --db.`],
  [/^SQLITE_CORRUPT/, (path) => `${path} is damaged. Restore it from a backup, or name another with --db.`],
  [/^SQLITE_(BUSY|LOCKED)/, (path) => `Another program has locked ${path}. Close it and try again.`],
  [
    /^(SQLITE_FULL|SQLITE_IOERR|ENOSPC)/,
    (path) =>
      `The disk that holds ${path} is full or failing, so nothing changed. Free some space and try again.`,
  ],
  [/^(SQLITE_(CANTOPEN|READONLY|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT)/, NO_ACCESS],
];

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** A plain message for a fault of the disk or the file. Any other error comes back as it is. */
export function explain(error: unknown, path: string): unknown {
  const explanation = EXPLANATIONS.find(([code]) => code.test(codeOf(error)));
  return explanation ? new DatabaseFailure(explanation[1](path), { cause: error }) : error;
}

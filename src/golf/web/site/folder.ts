import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../../../refusal.js';
import { codeOf } from '../../../sqlite/failure.js';

/** Lists the files of the last publish. No other file is ever replaced or removed. */
const RECORD = '.clubhouse-files';

/** Holds the new files until all are made, so that a failure leaves the old site whole. */
const DRAFT = '.clubhouse-draft';

/** The shape of our paths, so that an edited record cannot point out of the folder. */
const OUR_PATH = /^([a-z0-9-]+\/)*[a-z0-9-]+\.[a-z]+$/;

/** A file's text, or `undefined` for one that was published before and stays as it is. */
export type SiteFile = [path: string, text: string | undefined];

/** Puts these files in a folder, in place of those published there before. */
export async function replaceSite(
  folder: string,
  files: Iterable<SiteFile>,
): Promise<{ paths: Set<string>; changed: string[] }> {
  const draft = join(folder, DRAFT);
  let created: string | undefined;
  try {
    created = mkdirSync(folder, { recursive: true });
    const old = recordIn(folder);
    const paths = new Set<string>();
    const changed: string[] = [];
    const withFolder = folderMaker();
    for (const [path, text] of files) {
      if (!old.has(path)) refuseIfTaken(join(folder, path));
      // A pause lets Ctrl-C be heard.
      if (paths.add(path).size % 100 === 1) await setImmediate();
      if (text === undefined || (old.has(path) && holds(join(folder, path), text))) continue;
      writeFileSync(withFolder(join(draft, path)), text);
      changed.push(path);
    }

    // Recorded first, so that a publish cut short from here on can be run again.
    const added = changed.filter((path) => !old.has(path));
    if (added.length > 0) writeRecord(folder, [...old, ...added]);
    // The front page moves last, once all that it links to is there.
    for (const path of changed.toReversed()) renameSync(join(draft, path), withFolder(join(folder, path)));
    const gone = [...old].filter((path) => !paths.has(path));
    for (const path of gone) remove(folder, path);
    if (gone.length > 0) writeRecord(folder, [...paths]);
    return { paths, changed };
  } catch (error) {
    if (created) rmSync(created, { recursive: true, force: true });
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Refusal(
      `Cannot write to ${folder}: ${CAUSES[codeOf(error)] ?? error.message}. Mend that, or name another folder.`,
    );
  } finally {
    if (existsSync(draft)) rmSync(draft, { recursive: true });
  }
}

const CAUSES: Record<string, string> = {
  EEXIST: 'a file is in the way of a folder',
  ENOTDIR: 'a file is in the way of a folder',
  EACCES: 'you lack permission',
  EPERM: 'you lack permission, or another program has one of its files open',
  EBUSY: 'another program has one of its files open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

function recordIn(folder: string): Set<string> {
  const record = join(folder, RECORD);
  const lines = existsSync(record) ? readFileSync(record, 'utf8').split(/\r?\n/) : [];
  return new Set(lines.filter((line) => OUR_PATH.test(line)));
}

const holds = (file: string, text: string): boolean =>
  existsSync(file) && readFileSync(file, 'utf8') === text;

function writeRecord(folder: string, paths: string[]): void {
  mkdirSync(join(folder, DRAFT), { recursive: true });
  const written = join(folder, DRAFT, RECORD);
  writeFileSync(written, `${paths.sort().join('\n')}\n`);
  renameSync(written, join(folder, RECORD));
}

function refuseIfTaken(file: string): void {
  if (!lstatSync(file, { throwIfNoEntry: false })) return;
  throw new Refusal(
    `${file} was not written by golf publish, so nothing was changed. Move it, or name another folder.`,
  );
}

/** Gives a function that makes a file's folder, unless it has already. */
function folderMaker(): (file: string) => string {
  const made = new Set<string>();
  return (file) => {
    const folder = dirname(file);
    if (!made.has(folder)) mkdirSync(folder, { recursive: true });
    made.add(folder);
    return file;
  };
}

/** Removes a file, and the folders that it leaves empty. */
function remove(folder: string, path: string): void {
  rmSync(join(folder, path), { force: true });
  try {
    for (let above = dirname(path); above !== '.'; above = dirname(above)) rmdirSync(join(folder, above));
  } catch {
    // This folder still holds something.
  }
}

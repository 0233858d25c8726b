import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Refusal } from '../../../refusal.js';
import { codeOf } from '../../../sqlite/failure.js';

/** Lists the files of the last publish. No other file is ever replaced or removed. */
const RECORD = '.clubhouse-files';

/** Holds the new files until all are made, so that a failure leaves the old site whole. */
const DRAFT = '.clubhouse-draft';

/** The shape of our paths, so that an edited record cannot point out of the folder. */
const OUR_PATH = /^([a-z0-9-]+\/)*[a-z0-9-]+\.[a-z]+$/;

/** Puts these files in a folder, in place of those that were published there before. */
export async function replaceSite(
  folder: string,
  files: Iterable<[path: string, text: string]>,
): Promise<void> {
  const draft = join(folder, DRAFT);
  let created: string | undefined;
  try {
    created = mkdirSync(folder, { recursive: true });
    const old = recordIn(folder);
    const paths = new Set<string>();
    for (const [path, text] of files) {
      if (!old.has(path)) refuseIfTaken(join(folder, path));
      paths.add(path);
      await writeFile(withFolder(join(draft, path)), text);
    }

    // Recorded first, so that a publish cut short from here on can be run again.
    await writeRecord(folder, [...new Set([...old, ...paths])]);
    // The front page moves last, once all that it links to is there.
    for (const path of [...paths].reverse()) renameSync(join(draft, path), withFolder(join(folder, path)));
    for (const path of old) if (!paths.has(path)) remove(folder, path);
    await writeRecord(folder, [...paths]);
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
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

function recordIn(folder: string): Set<string> {
  const record = join(folder, RECORD);
  const lines = existsSync(record) ? readFileSync(record, 'utf8').split(/\r?\n/) : [];
  return new Set(lines.filter((line) => OUR_PATH.test(line)));
}

async function writeRecord(folder: string, paths: string[]): Promise<void> {
  const written = join(folder, DRAFT, RECORD);
  await writeFile(written, `${paths.sort().join('\n')}\n`);
  renameSync(written, join(folder, RECORD));
}

function refuseIfTaken(file: string): void {
  if (!lstatSync(file, { throwIfNoEntry: false })) return;
  throw new Refusal(
    `${file} was not written by golf publish, so nothing was changed. Move it, or name another folder.`,
  );
}

function withFolder(file: string): string {
  mkdirSync(dirname(file), { recursive: true });
  return file;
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

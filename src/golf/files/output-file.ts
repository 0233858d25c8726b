import { createHash, randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { type Notice, notice } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { list } from '../../words.js';

/** Beside the files written: a checksum and a name for each, to tell them from the user's own. */
const RECORD = '.clubhouse-written';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export type Content = Iterable<string | Uint8Array>;

/** Without it, Excel reads a CSV as Windows-1252. */
export const BYTE_ORDER_MARK = '\ufeff';

/** The one of these that the file's ending names. */
export function byEnding<Choice>(path: string, choices: Record<`.${string}`, Choice>): Choice {
  const choice = choices[`.${extname(path).slice(1).toLowerCase()}`];
  if (choice) return choice;
  const endings = list(Object.keys(choices)).replace(' and ', ' or ');
  throw new Refusal(`Cannot tell what kind of file ${path} should be. End its name with ${endings}.`);
}

/**
 * Writes a file whole or not at all. One that is there already is replaced only if it is an
 * earlier one of ours, untouched; any other is kept under another name.
 */
export function writeOutput(path: string, content: Content): Notice[] {
  const draft = join(dirname(path), `${randomUUID()}.part`);
  let scratch: number | undefined;
  try {
    // The long part of the work goes to a file with no name, which not even a kill can leave behind.
    // Windows may keep that name taken until the file is closed, so it is not the draft's.
    scratch = openSync(`${draft}.scratch`, 'wx+');
    rmSync(`${draft}.scratch`);
    for (const chunk of content) writeFileSync(scratch, chunk);
    const written = scratch;
    return uninterrupted(() => putInPlace(written, draft, path));
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    const fix = 'Check that its folder exists, is writable and has space, and that the file is not open.';
    throw new Refusal(`Cannot write ${path} (${error.message.split(',')[0]}). ${fix}`);
  } finally {
    if (scratch !== undefined) closeSync(scratch);
  }
}

function putInPlace(scratch: number, draft: string, path: string): Notice[] {
  withFile(draft, 'wx', (file) => {
    for (const chunk of chunksOf(scratch)) writeFileSync(file, chunk);
  });
  const record = join(dirname(path), RECORD);
  const ours = existsSync(record) ? readFileSync(record, 'utf8').split('\n') : [];
  const ending = ` ${JSON.stringify(basename(path))}`;
  const old = lstatSync(path, { throwIfNoEntry: false });
  const isOurs = old?.isFile() && ours.includes(withFile(path, 'r', checksumOf) + ending);
  // A folder stays where it is, and fails the last rename.
  const kept = old && !isOurs && !old.isDirectory() ? freeNameBeside(path) : undefined;
  if (kept) renameSync(path, kept);
  renameSync(draft, path);
  const others = ours.filter((line) => line && !line.endsWith(ending));
  writeFileSync(record, `${[...others, checksumOf(scratch) + ending].join('\n')}\n`);
  return kept
    ? [notice(`The ${path} that was there is yours, or has your changes, so it is kept as ${kept}.`)]
    : [];
}

function freeNameBeside(path: string): string {
  const ending = extname(path);
  for (let copy = 1; ; copy++) {
    const name = `${path.slice(0, -ending.length)}-kept${copy > 1 ? `-${copy}` : ''}${ending}`;
    if (!lstatSync(name, { throwIfNoEntry: false })) return name;
  }
}

/** A signal that has a listener waits for the event loop, which the work does not give way to. */
function uninterrupted<Result>(work: () => Result): Result {
  const ignore = (): void => {};
  for (const signal of SIGNALS) process.on(signal, ignore);
  try {
    return work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, ignore);
  }
}

function withFile<Result>(path: string, flags: string, work: (file: number) => Result): Result {
  const file = openSync(path, flags);
  try {
    return work(file);
  } finally {
    closeSync(file);
  }
}

function* chunksOf(file: number): Generator<Buffer> {
  const buffer = Buffer.alloc(1 << 20);
  for (let at = 0, size = 1; size > 0; at += size) {
    size = readSync(file, buffer, 0, buffer.length, at);
    yield buffer.subarray(0, size);
  }
}

function checksumOf(file: number): string {
  const hash = createHash('sha256');
  for (const chunk of chunksOf(file)) hash.update(chunk);
  return hash.digest('hex');
}

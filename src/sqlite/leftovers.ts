import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { codeOf } from './failure.js';

// A program that is killed cannot tidy up. So work in progress carries its process's ID in its name,
// and the next program to do such work in that folder removes what has lost its owner.

/** A name under which to write a file until it is whole. */
export function draftOf(path: string): string {
  const isAlike = (name: string): boolean => extname(name) === extname(path);
  sweep(join(path, '..'), (name) => {
    const [, target = '', owner] = /^(.+)\.(\d+)\.part(-journal)?$/s.exec(name) ?? [];
    return isAlike(target) ? owner : undefined;
  });
  return `${path}.${process.pid}.part`;
}

/** A new folder, which the caller removes. */
export function scratchFolder(parent = tmpdir()): string {
  sweep(parent, (name) => /^clubhouse-scratch-(\d+)-\w{6}$/.exec(name)?.[1]);
  return mkdtempSync(join(parent, `clubhouse-scratch-${process.pid}-`));
}

function sweep(folder: string, ownerOf: (name: string) => string | undefined): void {
  try {
    for (const name of readdirSync(folder)) {
      const owner = ownerOf(name);
      if (owner && hasEnded(Number(owner))) rmSync(join(folder, name), { recursive: true, force: true });
    }
  } catch {
    // What cannot be tidied is no reason to stop the work.
  }
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

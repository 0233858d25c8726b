import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import type { Notice } from '../../src/advice.js';
import { Refusal } from '../../src/refusal.js';
import { noticeText } from '../../src/terminal/advice.js';
import { type Definition, run } from '../../src/terminal/program.js';

export interface RunOptions {
  input?: string;
  env?: Record<string, string>;
  isTTY?: boolean;
}

/** Runs a command line in this process and collects what it prints. */
export async function runCommand(define: Definition, args: (string | number)[], options: RunOptions = {}) {
  const { input = '', env = {}, isTTY = false } = options;
  const printed = { stdout: '', stderr: '' };
  const collect = (name: keyof typeof printed) =>
    Object.assign(
      new Writable({
        write(chunk, _, done) {
          printed[name] += chunk;
          done();
        },
      }),
      { isTTY },
    );
  const stdin = Object.assign(Readable.from([input]), { isTTY });
  const streams = { stdin, stdout: collect('stdout'), stderr: collect('stderr'), env };
  const status = await run(define, args.map(String), streams);
  return { status, ...printed };
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'clubhouse-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name: string, content: string | Uint8Array) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** A refusal or a notice as the terminal words it, advice and all. */
export function worded(said: Refusal | Notice) {
  return noticeText('golf', said instanceof Refusal ? { text: said.message, advice: said.advice } : said);
}

/** The refusal that a step must end in, as the terminal words it. */
export function refusalOf(step: () => unknown) {
  try {
    step();
  } catch (error) {
    if (error instanceof Refusal) return worded(error);
    throw error;
  }
  throw new Error('The step was not refused.');
}

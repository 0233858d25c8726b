// Runs commands in a scratch folder, and takes their time and peak memory.
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const GOLF = resolve('dist/bin/golf.cjs');
const folder = mkdtempSync(join(tmpdir(), 'clubhouse-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export const scratch = (name) => join(folder, name);

// Extra certificates slow Node's own start, which would flatter every ratio to it.
const { NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
const env = { ...inherited, GOLF_DB: scratch('golf.db') };

writeFileSync(
  scratch('peak.cjs'),
  "process.on('exit', () => require('fs').writeFileSync('peak', String(process.resourceUsage().maxRSS)));",
);

export function remove(prefix) {
  for (const name of readdirSync(folder)) if (name.startsWith(prefix)) rmSync(scratch(name));
}

/** Seconds that a command takes. What it prints is left in the file `out`. */
export function time(program, args, input = '') {
  const out = openSync(scratch('out'), 'w');
  const began = performance.now();
  const { status, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    env,
    input,
    stdio: ['pipe', out, 'pipe'],
  });
  const seconds = (performance.now() - began) / 1000;
  closeSync(out);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? stderr}`);
  return seconds;
}

export function node(args, input) {
  const seconds = time(process.execPath, ['--require', './peak.cjs', ...args], input);
  return { seconds, megabytes: Number(readFileSync(scratch('peak'))) / 1024 };
}

export const golf = (args, input) => node([GOLF, ...args], input);

export const printed = () => readFileSync(scratch('out'), 'utf8');

/** The median seconds of a golf command and of Node doing nothing, run in turn so that both meet the same noise. */
export function besideNode(args) {
  const runs = Array.from({ length: 21 }, () =>
    [
      [GOLF, ...args],
      ['-e', '0'],
    ].map((each) => time(process.execPath, each)),
  );
  return [0, 1].map((at) => runs.map((run) => run[at]).sort((a, b) => a - b)[10]);
}

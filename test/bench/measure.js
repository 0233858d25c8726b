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
export function time(program, args, input = '', expected = 0) {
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
  if (status !== expected)
    throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? stderr}`);
  return seconds;
}

export function node(args, input, expected) {
  const seconds = time(process.execPath, ['--require', './peak.cjs', ...args], input, expected);
  return { seconds, megabytes: Number(readFileSync(scratch('peak'))) / 1024 };
}

export const golf = (args, input, expected) => node([GOLF, ...args], input, expected);

export const printed = () => readFileSync(scratch('out'), 'utf8');

/** The median seconds of a golf command and of Node doing nothing, run in turn so that both meet the same noise. */
export function besideNode(args, count = 21) {
  const runs = Array.from({ length: count }, () =>
    [
      [GOLF, ...args],
      ['-e', '0'],
    ].map((each) => time(process.execPath, each)),
  );
  return [0, 1].map((at) => runs.map((run) => run[at]).sort((a, b) => a - b)[count >> 1]);
}

/** Prints a figure beside its target. A miss makes the run fail. */
export function target(what, value, limit, working = '') {
  const figure = value.toFixed(limit < 10 ? 2 : 0);
  console.log(`${what.padEnd(44)}${figure.padStart(6)}  of ${String(limit).padEnd(5)}${working}`);
  if (value <= limit) return;
  console.log('  MISSED');
  process.exitCode = 1;
}

/** A quick command, in multiples of Node's own start. */
export function quickTarget(what, args, limit, runs) {
  const [ours, idle] = besideNode(args, runs).map((seconds) => seconds * 1000);
  target(`${what} / node -e 0`, ours / idle, limit, `${ours.toFixed(0)} ms / ${idle.toFixed(0)} ms`);
}

export const costText = ({ seconds, megabytes }) =>
  `${seconds.toFixed(1)} s ${megabytes.toFixed(0).padStart(5)} MB`;

export const isInstalled = (program) => !spawnSync(program, ['-version']).error;

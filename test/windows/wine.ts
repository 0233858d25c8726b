import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import type { Cells } from '../golf/support.js';

// A Windows of its own, with a space and an accent in every path.

const scratch = mkdtempSync(join(tmpdir(), 'clubhouse-wine-'));
const USER = 'Zoë Tee';
export const SETUP = join(scratch, 'clubhouse-setup.exe');
export const INSTALLED = 'C:\\Club Café\\Clubhouse';

/** Where a path on C: is on this machine. */
export const onDisk = (...parts: string[]) =>
  join(scratch, 'prefix/drive_c', ...parts.map((part) => part.replace('C:', '').replaceAll('\\', '/')));
export const inHome = (...parts: string[]) => onDisk('users', USER, ...parts);
export const inWork = (...parts: string[]) => inHome('Scores d’été', ...parts);

const env = {
  PATH: process.env.PATH,
  HOME: scratch,
  USER,
  LC_ALL: 'C.UTF-8',
  WINEPREFIX: join(scratch, 'prefix'),
  WINEPATH: INSTALLED,
  WINEDEBUG: '-all',
  // Otherwise Wine offers to download Mono and Gecko.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
};

let runs = 0;

/** Starts a program. Its output goes to files, since Node cannot write to a pipe under Wine. */
export function start(args: Cells, cwd = inWork()) {
  const logs = ['out', 'err'].map((name) => join(scratch, `${++runs}.${name}`));
  const files = [openSync('/dev/null', 'r'), ...logs.map((log) => openSync(log, 'w'))];
  const child = spawn('wine', args.map(String), { cwd, env, stdio: files });
  for (const file of files) closeSync(file);
  const printed = () => logs.map((log) => readFileSync(log, 'utf8'));
  const ended = once(child, 'exit').then(([status]) => ({
    status,
    stdout: printed()[0],
    stderr: printed()[1],
  }));
  return { printed, ended };
}

export const startGolf = (...args: Cells) => start(['cmd', '/c', 'golf', ...args]);

/** Runs a command that must succeed. */
export async function golf(...args: Cells) {
  const { status, stdout, stderr } = await startGolf(...args).ended;
  expect(status, stderr).toBe(0);
  return stdout;
}

export const json = async (...args: Cells) => JSON.parse(await golf(...args, '--json'));

/** NSIS takes the rest of the line for the folder, with no quotes. */
export const install = async () => (await start([SETUP, '/S', ...`/D=${INSTALLED}`.split(' ')]).ended).status;

const has = (program: string) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;

function windowsNode() {
  if (process.env.WINDOWS_NODE) return process.env.WINDOWS_NODE;
  if (!has('micromamba'))
    throw new Error('Set WINDOWS_NODE to a folder with node.exe, or install micromamba to have one fetched.');
  const folder = join(scratch, 'node');
  const from = ['--override-channels', '-c', 'conda-forge', '--platform', 'win-64'];
  execFileSync('micromamba', ['create', '-qy', '-p', folder, ...from, '--no-deps', 'nodejs=22']);
  return folder;
}

beforeAll(async () => {
  if (!has('wine') || !has('makensis')) throw new Error("Install Debian's wine, wine64 and nsis.");
  execFileSync(process.execPath, ['scripts/windows/package.js', windowsNode(), SETUP], { stdio: 'inherit' });
  expect((await start(['winecfg', '-v', 'win10'], scratch).ended).status).toBe(0);
  mkdirSync(inWork(), { recursive: true });
});

afterAll(() => {
  for (const flag of ['--kill', '--wait']) spawnSync('wineserver', [flag], { env });
  rmSync(scratch, { recursive: true, force: true });
});

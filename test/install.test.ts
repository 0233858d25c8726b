import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { shellWord } from '../src/words.js';
import { scratchFile, scratchFolder } from './support/run.js';

const DRIVER = 'node_modules/better-sqlite3';

function node(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', input: 'X\n' });
  return { status, stdout, stderr };
}

/** The flags that make this Node report another's versions. */
function posingAs(versions: { node: string; napi: string }) {
  const value = JSON.stringify({ ...process.versions, ...versions });
  return ['-r', scratchFile('pose.cjs', `Object.defineProperty(process, 'versions', { value: ${value} })`)];
}

/** A copy of the built package in which SQLite has no binary, with these files written over it. */
function installWithoutBinary(files: Record<string, string> = {}) {
  const folder = realpathSync(scratchFolder());
  for (const path of ['package.json', 'dist/bin', `${DRIVER}/package.json`, `${DRIVER}/lib`]) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  for (const name of readdirSync('node_modules').filter((name) => !/^(\.|better-sqlite3$)/.test(name))) {
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name), 'junction');
  }
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

describe.each([
  ['golf', 'import', 'fixtures/golf/torrey-pines.txt'],
  ['bowling', '--players', 'Ann'],
])('%s says in one line how to rebuild', (name, ...args) => {
  const run = (folder: string, ...flags: string[]) =>
    node(...flags, join(folder, `dist/bin/${name}.cjs`), ...args, '--db', join(folder, 'club.db'));
  const refusal = (folder: string, version = process.versions.node) => ({
    status: 1,
    stdout: '',
    stderr: `SQLite is not built for Node ${version}. Run: npm run rebuild --prefix ${shellWord(folder)}\n`,
  });

  test('when the binary is missing', () => {
    const folder = installWithoutBinary();
    expect(run(folder)).toEqual(refusal(folder));
  });

  test('when this Node cannot load the binary', () => {
    const folder = installWithoutBinary({ [`${DRIVER}/build/Release/better_sqlite3.node`]: 'not a binary' });
    expect(run(folder)).toEqual(refusal(folder));
  });

  test('before better-sqlite3 13 can crash Node 20', () => {
    const folder = installWithoutBinary({
      [`${DRIVER}/package.json`]: JSON.stringify({ version: '13.2.0', main: 'crash.js' }),
      [`${DRIVER}/crash.js`]: 'module.exports = function () { process.abort(); };',
    });
    expect(run(folder, ...posingAs({ node: '20.20.0', napi: '9' }))).toEqual(refusal(folder, '20.20.0'));
  });
});

describe.each(Object.values(manifest.bin))('%s', (command) => {
  test.each([
    ['18.20.5', '9'],
    ['20.18.1', '9'],
    ['22.13.0', '9'],
  ])('says that Node %s is too old', (version, napi) => {
    expect(node(...posingAs({ node: version, napi }), command, '--version')).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^Node ${version} is too old for Clubhouse. Install .*\n$`)),
    });
  });

  test.each([
    ['20.19.0', '9'],
    ['22.14.0', '10'],
  ])('runs on Node %s', (version, napi) => {
    expect(node(...posingAs({ node: version, napi }), command, '--version').stdout).toContain(
      manifest.version,
    );
  });
});

test('the scripts can run npm on a project from within a global install', () => {
  const project = dirname(scratchFile('package.json', '{}'));
  const script = `
    Object.assign(process.env, { npm_config_global: 'true', npm_config_allow_scripts: 'better-sqlite3' });
    import('./scripts/npm.js').then(({ npm }) => npm('install --offline --no-audit', process.argv[1], 'No'));`;
  expect(node('-e', script, project).status).toBe(0);
  expect(readdirSync(project)).toContain('package-lock.json');
});

test('rebuilding does nothing when SQLite works', () => {
  expect(node('scripts/rebuild.js')).toEqual({ status: 0, stdout: '', stderr: '' });
});

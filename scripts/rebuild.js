// Gives this Node a better-sqlite3 that works on it: in a clone, a global install or another project.
import './check-node.js';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { npm } from './npm.js';

const require = createRequire(import.meta.url);
const manifest = require.resolve('better-sqlite3/package.json');
const driver = dirname(manifest);

// Version 13 comes compiled, and needs Node 22. Version 12 is reported to abort on recent releases of 24.
const [forNode20, forLater] = require('../package.json').dependencies['better-sqlite3'].split(' || ');
const wanted = process.versions.node.startsWith('20.') ? forNode20 : forLater;

const majorOf = (version) => /\d+/.exec(version)[0];

if (majorOf(JSON.parse(readFileSync(manifest, 'utf8')).version) !== majorOf(wanted)) {
  const project = join(driver, '..', '..');
  // To npm, the folder of a global install would look like a clone that lacks its tools.
  const dev = basename(dirname(project)) === 'node_modules' ? '--omit=dev' : '--include=dev';
  npm(
    `install "better-sqlite3@${wanted}" --no-save --ignore-scripts --no-audit --no-fund ${dev}`,
    project,
    `Cannot install better-sqlite3 ${wanted}. Check the network, and that you may write to ${project}.`,
  );
}

// In a process of its own, since a binary for another Node can crash it.
if (spawnSync(process.execPath, ['-e', 'require(process.argv[1])().close()', driver]).status !== 0) {
  console.log('Compiling SQLite. This takes a few minutes.');
  npm(
    'run build-release',
    driver,
    `Cannot compile SQLite. It needs Python 3, make, a C++ compiler and permission to write to ${driver}.`,
  );
}

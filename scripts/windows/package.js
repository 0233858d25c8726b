// Writes clubhouse-setup.exe from the build in dist, and the node.exe in the folder that is named.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { BUNDLED } from '../bundled.js';
import { npm } from '../npm.js';
import { licencesOf, nodeLicence } from './licences.js';

const { bin, dependencies, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const [given, out = 'clubhouse-setup.exe'] = process.argv.slice(2);

function refuse(message) {
  console.error(message);
  process.exit(1);
}

// npm runs this at the top of the project, wherever it was called from.
const folder = resolve(process.env.INIT_CWD ?? '.', given ?? '');
if (!given || !existsSync(join(folder, 'node.exe')))
  refuse(
    'Name a folder that has the node.exe of Node 22.14 or later, for x64: npm run package:windows -- FOLDER',
  );
if (spawnSync('makensis', ['-VERSION']).error) refuse("Install NSIS, as from Debian's package nsis.");
const ofNode = nodeLicence(folder) ?? refuse(`Put Node's LICENSE beside node.exe in ${folder}.`);

const stage = mkdtempSync(join(tmpdir(), 'clubhouse-setup-'));
process.on('exit', () => rmSync(stage, { recursive: true }));
const program = join(stage, 'clubhouse-program');
const remove = (path) => rmSync(join(program, path), { recursive: true, force: true });
const writeText = (name, text) => writeFileSync(join(stage, name), text.replace(/\r?\n/g, '\r\n'));

// Compiled code is for the Node that ran the build.
for (const path of ['package.json', 'package-lock.json', 'dist/bin', 'dist/web'])
  cpSync(path, join(program, path), { recursive: true, filter: (each) => !each.endsWith('.cache') });
cpSync(join(folder, 'node.exe'), join(program, 'node.exe'), { dereference: true });
cpSync('scripts/windows/clubhouse.ico', join(program, 'clubhouse.ico'));

// The lock file has the driver for Node 20. The later one comes compiled for Windows.
const driver = `better-sqlite3@${dependencies['better-sqlite3'].split(' || ').at(-1)}`;
npm(
  `install "${driver}" --omit=dev --ignore-scripts --no-bin-links --no-audit --no-fund --loglevel=error`,
  program,
  'Cannot fetch the dependencies. Mend what npm reports above, and try again.',
);
for (const path of ['package-lock.json', 'node_modules/better-sqlite3/deps']) remove(path);
writeText('Clubhouse licences.txt', `\ufeff${licencesOf(program, ofNode)}`);

// Every file is scanned as it is installed, so those that nothing runs are left out.
for (const name of [...BUNDLED, '@types', 'undici-types']) remove(`node_modules/${name}`);
for (const path of readdirSync(program, { recursive: true }))
  if (/\.(d\.[cm]?ts|map|md)$|(?<!win32-x64)\.node$/.test(path)) remove(path);

for (const [name, path] of Object.entries(bin)) {
  const at = (file) => `"%~dp0clubhouse-program\\${file.replaceAll('/', '\\')}"`;
  writeText(`${name}.cmd`, `@${at('node.exe')} ${at(path)} %*\n`);
}

const values = { STAGE: stage, VERSION: version, OUT: resolve(out) };
const defines = Object.entries(values).map(([name, value]) => `-D${name}=${value}`);
// NSIS reads file names by the locale.
const env = { ...process.env, LC_ALL: 'C.UTF-8' };
const { status } = spawnSync('makensis', ['-V2', '-WX', ...defines, 'scripts/windows/setup.nsi'], {
  env,
  stdio: 'inherit',
});
if (status !== 0) refuse('NSIS could not make the installer. Mend what it reports above, and try again.');
console.log(`Wrote ${values.OUT}.`);

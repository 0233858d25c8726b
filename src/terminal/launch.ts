import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';

// Runs the bundle of a game's main.ts, from code that V8 compiled during the build if there is any
// for this Node. That takes a third off a quick report.

const filename = __filename.replace(/\.cjs$/, '-main.cjs');
const cache = `${filename}.${process.version}-${process.arch}.cache`;

const script = new Script(`(function (require, __filename) {${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
script.runInThisContext()(require, filename);

// Node 20 would spend longer optimising a year's season than working it out. Later ones have no such flag.
// The build runs without it, since compiled code fits only the flags that it was saved under.
if (require.main === module && process.version.startsWith('v20.'))
  require('node:v8').setFlagsFromString('--interrupt-budget=1000000');

/** For the build: saves all that has been compiled so far. */
export function saveCompiledCode(): void {
  writeFileSync(cache, script.createCachedData());
}

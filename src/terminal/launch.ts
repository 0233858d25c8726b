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

/** For the build: saves all that has been compiled so far. */
export function saveCompiledCode(): void {
  writeFileSync(cache, script.createCachedData());
}

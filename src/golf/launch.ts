import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// Runs the bundle of main.ts from code that V8 compiled during the build, which takes a third off
// a quick report. Under any other Node it is compiled as usual.

const filename = join(__dirname, 'golf-main.cjs');
const cache = `${filename}.${process.version}-${process.arch}.cache`;

const script = new Script(`(function (require) {${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
script.runInThisContext()(require);

/** For the build: saves all that has been compiled so far. */
export function saveCompiledCode(): void {
  writeFileSync(cache, script.createCachedData());
}

// Runs golf's quick reports once, and saves the code that V8 compiled for them: see src/terminal/launch.ts.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const GOLF = resolve('dist/bin/golf.cjs');
const SAVING = "process.on('exit', require(process.argv[1]).saveCompiledCode)";

const folder = mkdtempSync(join(tmpdir(), 'clubhouse-build-'));
const env = { ...process.env, GOLF_DB: join(folder, 'golf.db') };
const node = (...args) => execFileSync(process.execPath, args, { env, stdio: 'pipe' });
try {
  node(GOLF, 'import', 'fixtures/golf/season/june-medal.csv');
  node('-e', SAVING, GOLF, 'leaders', '1');
  node('-e', SAVING, GOLF, 'scorecard', 'Ann Albatross');
  node('-e', SAVING, GOLF, 'season');
  node('-e', SAVING, GOLF, 'profile', 'Ann Albatross');
  node('-e', SAVING, GOLF, 'results');
} finally {
  rmSync(folder, { recursive: true });
}

// Shows the golf command at work on the fixtures, in a database that is thrown away afterwards.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const TOUR = [
  ['import', 'fixtures/golf/torrey-pines.txt'],
  ['leaders', '--course', 'Torrey Pines', '5'],
  ['scorecard', 'Mario', '--course', 'Torrey Pines'],
  ['stats', '--course', 'Torrey Pines'],
  ['import', 'fixtures/golf/season/june-medal.csv', '--format', 'net', '--ties', 'countback'],
  ['leaders', '--tournament', 'june-medal'],
];

const folder = mkdtempSync(join(tmpdir(), 'clubhouse-demo-'));
const env = { ...process.env, GOLF_DB: join(folder, 'golf.db') };
try {
  for (const args of TOUR) {
    console.log(`\n$ golf ${args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ')}`);
    execFileSync(process.execPath, ['dist/bin/golf.cjs', ...args], { env, stdio: 'inherit' });
  }
} finally {
  rmSync(folder, { recursive: true });
}

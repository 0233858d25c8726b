// Shows the golf command at work on the fixtures or, given `desk`, opens the desk on a sample club.
// The database is thrown away afterwards.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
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

/** Three competitions that are over, and today's, which is drawn and has half of its cards in. */
function sampleClub() {
  const lines = readFileSync('fixtures/golf/season/june-medal.csv', 'utf8').trim().split(/\r?\n/);
  const [, pars, strokeIndexes, ...players] = lines.map((line) => line.split(','));
  const holes = (row) => row.slice(5);
  const rules = (format) => ['--format', format, '--allowance', '95', '--ties', 'countback'];
  const past = (name, format) => [
    ...['import', `fixtures/golf/season/${name.toLowerCase().replace(' ', '-')}.csv`],
    ...['--tournament', name, ...rules(format)],
  ];
  return [
    [
      ...['course', 'Heron Links', '--tee', 'White', '--rating', '71.2', '--slope', '126'],
      ...['--pars', holes(pars).join(), '--stroke-index', holes(strokeIndexes).join()],
    ],
    past('April Medal', 'net'),
    past('May Stableford', 'stableford'),
    past('June Medal', 'net'),
    ['new', "Captain's Day", '--course', 'Heron Links', ...rules('stableford')],
    ...players.flatMap(([name, handicap]) => [
      ['member', name, '--add', '--index', handicap],
      ['entry', name, '--add'],
    ]),
    ['draw', '--start', '09:00', '--size', '3', '--seed', '1'],
    ...players.filter((_, at) => at % 2).map((row) => ['card', row[0], ...holes(row)]),
  ];
}

const folder = mkdtempSync(join(tmpdir(), 'clubhouse-demo-'));
const env = { ...process.env, GOLF_DB: join(folder, 'golf.db') };
const GOLF = 'dist/bin/golf.cjs';
const golf = (args, stdio) => execFileSync(process.execPath, [GOLF, ...args], { env, stdio });
try {
  if (process.argv[2] === 'desk') {
    console.log('Making a sample club...\n');
    for (const args of sampleClub()) golf(args, 'pipe');
    // Ctrl-C is for the desk. This program stays to tidy up.
    process.on('SIGINT', () => {});
    spawnSync(process.execPath, [GOLF, 'desk', '--port', '0', ...process.argv.slice(3)], {
      env,
      stdio: 'inherit',
    });
  } else {
    for (const args of TOUR) {
      console.log(`\n$ golf ${args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ')}`);
      golf(args, 'inherit');
    }
    console.log("\nTo open the secretary's desk on a sample club, run: npm run demo -- desk");
  }
} finally {
  rmSync(folder, { recursive: true });
}

// Shows the golf command at work on the fixtures or, given `desk`, opens the desk on a sample club.
// The database is thrown away afterwards.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const JUNE = 'fixtures/golf/season/june-medal.csv';
const [, pars, strokeIndexes, ...players] = readFileSync(JUNE, 'utf8')
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(','));
const holes = (row) => row.slice(5);

/** A club's Saturday, on the latest tournament's cards. */
const CONTESTS = [
  ['contest', 'Main', '--by-division', '--fee', '5', '--pay', '60%,40%'],
  ['contest', 'Best gross', '--add', '--format', 'gross', '--fee', '1', '--added', '10'],
  ['contest', 'Twos', '--add', '--kind', 'twos', '--optional', '--fee', '2'],
  ['contest', 'Nearest the pin', '--add', '--kind', 'named', '--optional', '--fee', '1'],
];
const PIN_WINNER = ['contest', 'Nearest the pin', '--winner', 'Di Divot', '--note', 'Hole 16, 1.2 m'];

/** Most players, by their place in the list, pay for each optional contest. */
const optedIn = (at) => [
  ...(at % 4 === 1 ? [] : ['--in', 'Twos']),
  ...(at % 4 === 2 ? [] : ['--in', 'Nearest the pin']),
];
const ENTRIES = players.map(([name], at) => ['entry', name, ...optedIn(at)]);

const TOUR = [
  ['import', 'fixtures/golf/torrey-pines.txt'],
  ['leaders', '--course', 'Torrey Pines', '5'],
  ['scorecard', 'Mario', '--course', 'Torrey Pines'],
  ['stats', '--course', 'Torrey Pines'],
  ['import', JUNE, '--format', 'net', '--ties', 'countback'],
  ...[...CONTESTS, ...ENTRIES, PIN_WINNER].map((args) => [...args, '--tournament', 'june-medal']),
  ['results', '--tournament', 'june-medal'],
];

/** Three competitions that are over, the last with its money posted, and today's, which has half of its cards in. */
function sampleClub() {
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
    ...CONTESTS,
    ...ENTRIES,
    PIN_WINNER,
    ['post'],
    ['series', 'Order of merit', '--add', '--best', '2', '--pay', '50,30,20'],
    ['new', "Captain's Day", '--like', 'June Medal', ...rules('stableford')],
    ...players.flatMap(([name, handicap, division], at) => [
      ['member', name, '--add', '--index', handicap],
      ['entry', name, '--add', '--division', division, ...optedIn(at)],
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
      // Two entries show how it is done.
      if (args[0] === 'entry' && players.findIndex(([name]) => name === args[1]) > 1) {
        golf(args, 'pipe');
        continue;
      }
      console.log(`\n$ golf ${args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ')}`);
      golf(args, 'inherit');
    }
    console.log("\nTo open the secretary's desk on a sample club, run: npm run demo -- desk");
  }
} finally {
  rmSync(folder, { recursive: true });
}

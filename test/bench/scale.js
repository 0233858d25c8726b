// A huge field beside the sqlite3 shell, and beside a field a tenth of its size.
// Usage: npm run bench [-- PLAYERS]
import { deepStrictEqual } from 'node:assert';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeField, writeCourseFile } from './field.js';
import { besideNode, golf, node, printed, remove, scratch, time } from './measure.js';

const PLAYERS = Number(process.argv[2] ?? 1_000_000);
const LIBRARY = pathToFileURL(resolve('dist/src/golf/index.js'));

function target(what, value, limit, working = '') {
  const figure = value.toFixed(limit < 10 ? 2 : 0);
  console.log(`${what.padEnd(44)}${figure.padStart(6)}  of ${String(limit).padEnd(5)}${working}`);
  if (value <= limit) return;
  console.log('  MISSED');
  process.exitCode = 1;
}

function shellImport(key) {
  const table = `create table scores (player text, hole integer, shots text${key}`;
  const seconds = time('sqlite3', ['shell.db', table, '.separator :', '.import rows.txt scores']);
  remove('shell.db');
  return seconds;
}

/** Speed counts only with the right answer. */
function checkLeaders({ names, totals }) {
  golf(['leaders', '5', '--json']);
  const fifth = totals.toSorted((a, b) => a - b)[4];
  deepStrictEqual(
    new Map(JSON.parse(printed()).players.map(({ name, strokes }) => [name, strokes])),
    new Map(names.flatMap((name, at) => (totals[at] <= fifth ? [[name, totals[at]]] : []))),
  );
}

function importBesideShell(field, order, entries, limit) {
  writeCourseFile(scratch('field.txt'), entries, scratch('rows.txt'));
  remove('golf.db');
  const unkeyed = shellImport(')');
  const keyed = shellImport(', primary key (player, hole)) without rowid');
  const { seconds, megabytes } = golf(['import', 'field.txt']);
  checkLeaders(field);
  const against = (peer) => `${seconds.toFixed(1)} s / ${peer.toFixed(1)} s`;
  target(`import ${order} / keyed .import`, seconds / keyed, limit, against(keyed));
  console.log(
    `${'  / .import with no key'.padEnd(44)}${(seconds / unkeyed).toFixed(2).padStart(6)}          ${against(unkeyed)}`,
  );
  target('  peak MB', megabytes, 500);
  return unkeyed;
}

function targets() {
  const field = makeField(PLAYERS);
  importBesideShell(field, 'in player order', field.inPlayerOrder(), 0.75);
  const unkeyed = importBesideShell(field, 'interleaved', field.interleaved(), 0.4);
  for (const args of [
    ['leaders', '5'],
    ['scorecard', field.names[0]],
  ]) {
    const [ours, idle] = besideNode(args).map((seconds) => seconds * 1000);
    target(`${args[0]} / node -e 0`, ours / idle, 3, `${ours.toFixed(0)} ms / ${idle.toFixed(0)} ms`);
  }
  const { seconds } = golf(['stats']);
  target('stats / .import with no key', seconds / unkeyed, 0.35, `${seconds.toFixed(1)} s`);
  target('players, peak MB', golf(['players', '--csv']).megabytes, 200);
}

/** The cost of each job that reads or writes the whole field. */
function jobs(players) {
  const field = makeField(players);
  remove('golf.db');
  writeCourseFile(scratch('field.txt'), field.inPlayerOrder(17));
  const costs = { 'import 17 holes': golf(['import', 'field.txt']) };
  writeCourseFile(scratch('field.txt'), field.inPlayerOrder());
  Object.assign(costs, {
    'import it grown to 18': golf(['import', 'field.txt']),
    'import it again': golf(['import', 'field.txt']),
    readCourse: node(['-e', `import('${LIBRARY}').then((golf) => golf.readCourse('field.txt'))`]),
    'shell: l 5, s, p': golf(['shell', 'field.txt'], 'l 5\ns\np\n'),
    'leaders --format net': golf(['leaders', '--format', 'net']),
    'export to CSV': golf(['export', 'field.csv']),
    check: golf(['check']),
    delete: golf(['delete', '--tournament', 'field', '--yes']),
  });

  const rounds = [1, 2, 3, 4].map((round) => {
    writeCourseFile(scratch(`${round}.txt`), makeField(players / 10, round).inPlayerOrder());
    return `${round}.txt`;
  });
  return Object.assign(costs, {
    'import four rounds of a tenth': golf(['import', ...rounds, '--tournament', 'Open', '--cut', '70']),
    'leaders of those, with a cut': golf(['leaders', '5']),
  });
}

function growth() {
  const sizes = [PLAYERS / 10, PLAYERS];
  const costs = sizes.map(jobs);
  const line = (job, cells) => console.log(job.padEnd(30) + cells.map((cell) => cell.padStart(22)).join(''));
  line(
    '',
    sizes.map((size) => `${size.toLocaleString('en')} players`),
  );
  for (const job of Object.keys(costs[0])) {
    const cells = costs.map(({ [job]: { seconds, megabytes } }) => {
      return `${seconds.toFixed(1)} s ${megabytes.toFixed(0).padStart(5)} MB`;
    });
    line(job, cells);
  }
}

/** What a club meets: a professional event, and years of weekly ones. */
function clubSizes() {
  const files = Array.from({ length: 200 }, (_, at) => {
    writeCourseFile(scratch(`week ${at}.txt`), makeField(150, at).inPlayerOrder());
    return `week ${at}.txt`;
  });
  const show = (job, args) => console.log(`${job.padEnd(44)}${golf(args).seconds.toFixed(2).padStart(6)} s`);
  remove('golf.db');
  show('import four rounds of 150', ['import', ...files.slice(0, 4), '--tournament', 'Open', '--cut', '70']);
  show('leaders of those, with a cut', ['leaders', '--all']);
  remove('golf.db');
  show('import 200 tournaments of 150', ['import', ...files]);
  show('season over those', ['season']);
}

if (!(PLAYERS >= 1000 && PLAYERS % 100 === 0))
  throw new Error('Give 1000 or more players, in whole hundreds.');
console.log(`${PLAYERS.toLocaleString('en')} players. A million take about 15 minutes and 3 GB of disk.\n`);
time('sqlite3', ['-version']);
targets();
console.log();
growth();
console.log();
clubSizes();

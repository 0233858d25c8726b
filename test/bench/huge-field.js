// One huge round, beside the sqlite3 shell, and beside DuckDB if it is installed.
import { deepStrictEqual } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { makeField, PARS, STROKE_INDEXES, sheetText, writeCourseFile } from './field.js';
import {
  costText,
  golf,
  isInstalled,
  printed,
  quickTarget,
  remove,
  scratch,
  target,
  time,
} from './measure.js';

const handicapOf = (player) => player % 29;
const sum = (values) => values.reduce((total, value) => total + value, 0);

function shellImport() {
  const table = 'create table scores (player text, hole integer, shots text)';
  const seconds = time('sqlite3', ['shell.db', table, '.separator :', '.import rows.txt scores']);
  remove('shell.db');
  return seconds;
}

/** Runs a command against its targets: in multiples of the shell's import, and in megabytes. */
function besideShell(what, args, yardstick, limit, mostMegabytes) {
  const { seconds, megabytes } = golf(args);
  target(
    `${what} / .import`,
    seconds / yardstick,
    limit,
    `${seconds.toFixed(1)} s / ${yardstick.toFixed(1)} s`,
  );
  if (mostMegabytes) target('  peak MB', megabytes, mostMegabytes);
}

/** Speed counts only with the right answer: the top five and their ties, by a figure of which lower is better. */
function checkLeaders(names, costs, costOf) {
  const fifth = Float64Array.from(costs).sort()[4];
  deepStrictEqual(
    new Map(JSON.parse(printed()).players.map((player) => [player.name.split(' ')[0], costOf(player)])),
    new Map(names.flatMap((name, at) => (costs[at] <= fifth ? [[name, costs[at]]] : []))),
  );
}

function courseFile(field, order, entries, limit) {
  writeCourseFile(scratch('field.txt'), entries, scratch('rows.txt'));
  remove('golf.db');
  const yardstick = shellImport();
  besideShell(`import ${order}`, ['import', 'field.txt'], yardstick, limit, 500);
  golf(['leaders', '5', '--json']);
  checkLeaders(field.names, field.totals, ({ strokes }) => strokes);
  return yardstick;
}

/** A report that reads every card. What it prints is left for checking. */
function wholeField(what, args) {
  quickTarget(what, args, 25, 5);
  target('  peak MB', golf(args).megabytes, 300);
}

function wideSheet({ names, totals, strokesOf }, yardstick) {
  writeFileSync(
    scratch('field.csv'),
    sheetText(names.map((name, at) => [name, handicapOf(at), strokesOf(at).join()])),
  );
  remove('golf.db');
  besideShell('import a wide CSV', ['import', 'field.csv'], yardstick, 1.3, 500);

  wholeField('leaders 5, net', ['leaders', '5', '--format', 'net', '--json']);
  checkLeaders(
    names,
    totals.map((total, at) => total - handicapOf(at)),
    ({ net }) => net,
  );

  wholeField('leaders 5, Stableford', ['leaders', '5', '--format', 'stableford', '--json']);
  const received = (at, hole) => Math.floor((handicapOf(at) + 18 - STROKE_INDEXES[hole]) / 18);
  const pointsOf = (at) =>
    sum(strokesOf(at).map((strokes, hole) => Math.max(0, 2 + PARS[hole] + received(at, hole) - strokes)));
  checkLeaders(
    names,
    names.map((_, at) => -pointsOf(at)),
    ({ points }) => -points,
  );
}

/** The nearest plain SQL to each job, with no validation, statuses or ties. */
function duckDb() {
  const holes = (text) => PARS.map((par, at) => text(`"${at + 1}"`, par, STROKE_INDEXES[at]));
  const points = holes(
    (hole, par, index) => `greatest(0, ${2 + par} + (Handicap + ${18 - index}) // 18 - ${hole})`,
  );
  const jobs = {
    'import the course file': `create table scores as from read_csv('rows.txt', delim = ':', header = false, names = ['player', 'hole', 'shots'])`,
    'import the wide CSV': `create table sheet as from read_csv('field.csv') where Handicap is not null`,
    'top five, gross':
      'select player, sum(length(shots)) as total from scores group by player order by total limit 5',
    'top five, net': `select Name, ${holes((hole) => hole).join(' + ')} - Handicap as net from sheet order by net limit 5`,
    'top five, Stableford': `select Name, ${points.join(' + ')} as points from sheet order by points desc limit 5`,
    stats: 'select hole, length(shots), count(*) from scores group by all',
  };
  for (const [job, query] of Object.entries(jobs)) {
    console.log(
      `${`DuckDB: ${job}`.padEnd(44)}${time('duckdb', ['duck.db', query]).toFixed(2).padStart(6)} s`,
    );
  }
  remove('duck.db');
}

export function hugeField(players) {
  time('sqlite3', ['-version']);
  const field = makeField(players);
  courseFile(field, 'in player order', field.inPlayerOrder(), 1.1);
  const yardstick = courseFile(field, 'interleaved', field.interleaved(), 1.4);
  quickTarget('leaders 5', ['leaders', '5'], 3);
  quickTarget('scorecard', ['scorecard', field.names[0]], 3);
  wholeField('stats', ['stats']);
  target('players, peak MB', golf(['players', '--csv']).megabytes, 200);
  wideSheet(field, yardstick);
  if (isInstalled('duckdb')) duckDb();
  console.log(`${'shell: l 5, s, p'.padEnd(44)}${costText(golf(['shell', 'field.txt'], 'l 5\ns\np\n'))}`);
}

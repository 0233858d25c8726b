// Twenty years of a club: 50 tournaments a year, each for 100 of its 600 players.
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { dice, makeField, PARS, sheetText, shuffled, TO_PAR } from './field.js';
import { besideNode, costText, golf, quickTarget, remove, scratch, target } from './measure.js';

const WEEK_MS = 7 * 24 * 3600 * 1000;
const { names } = makeField(600);
/** Plays every week. */
const REGULAR = `${names[0]} Q`;

/** Makes the database, half of it net and half Stableford, and gives the seconds that its import took. */
function importYears(years) {
  const roll = dice(years);
  const files = Array.from({ length: 50 * years }, (_, week) => {
    const date = new Date(Date.UTC(2025, 11, 20) - week * WEEK_MS).toISOString().slice(0, 10);
    const field = [0, ...shuffled(roll, names.length).filter(Boolean).slice(0, 99)];
    const players = field.map((at) => [
      names[at],
      at % 29,
      PARS.map((par) => par + TO_PAR[roll(TO_PAR.length)]),
    ]);
    writeFileSync(scratch(`${date}.csv`), sheetText(players, date));
    return `${date}.csv`;
  });
  remove('golf.db');
  const half = (parity) => files.filter((_, week) => week % 2 === parity);
  const medals = golf(['import', ...half(0), '--format', 'net', '--ties', 'countback']);
  return medals.seconds + golf(['import', ...half(1), '--format', 'stableford']).seconds;
}

const growthText = (twenty, two) => `${twenty.toFixed(1)} s / ${two.toFixed(1)} s`;

export function club() {
  const [two, twenty] = [2, 20].map(importYears);
  target('import, twenty years / two', twenty / two, 12, growthText(twenty, two));
  for (const [what, args, limit] of [
    ['leaders', ['leaders'], 4],
    ['score', ['score', REGULAR, '1', '9'], 5],
    ['tournaments', ['tournaments'], 6],
    ['courses', ['courses'], 8],
    ['profile', ['profile', REGULAR], 8],
    ['handicap', ['handicap', REGULAR], 8],
    ['season, one year', ['season', '--from', '2025-01-01'], 8],
    ['season, all years', ['season'], 30],
  ]) {
    quickTarget(what, args, limit, 5);
  }
  writeFileSync(scratch('members.csv'), `Name\n${names.join(' Q\n')} Q\n`);
  golf(['import', 'members.csv', '--as', 'members']);
  quickTarget('members', ['members'], 25, 5);
  quickTarget('eclectic', ['eclectic'], 25, 5);
  golf(['series', 'Merit', '--add', '--from', '2025-01-01', '--best', '10']);
  quickTarget('series, one year', ['series', 'Merit'], 8, 5);
  for (const side of ['--format=gross', '--format=bogey', '--kind=skins', '--kind=twos'])
    golf(['contest', side.split('=')[1], '--add', '--fee', '2', side]);
  quickTarget('results, five contests', ['results'], 5, 5);
}

function pagesWritten() {
  const pages = readdirSync(scratch('site'), { recursive: true }).filter((path) => path.endsWith('.html'));
  return new Map(pages.map((path) => [path, statSync(scratch(`site/${path}`)).mtimeMs]));
}

export function publish() {
  importYears(2);
  const two = golf(['publish', 'small']);
  importYears(20);
  const [, idle] = besideNode(['path']);
  const twenty = golf(['publish', 'site']);
  target('publish / node -e 0', twenty.seconds / idle, 2000, costText(twenty));
  target('  peak MB', twenty.megabytes, 600);
  target('  twenty years / two', twenty.seconds / two.seconds, 12, growthText(twenty.seconds, two.seconds));

  const before = pagesWritten();
  golf(['score', REGULAR, '2', '9']);
  const again = golf(['publish', 'site']);
  target('publish after one score / the first', again.seconds / twenty.seconds, 0.1, costText(again));
  target('  pages written', [...pagesWritten()].filter(([path, at]) => before.get(path) !== at).length, 300);
}

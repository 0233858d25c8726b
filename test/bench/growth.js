// Each job on a whole field, beside a field a tenth of its size.

import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeField, PARS, sheetText, writeCourseFile } from './field.js';
import { costText, golf, node, remove, scratch, target } from './measure.js';

const LIBRARY = pathToFileURL(resolve('dist/src/golf/index.js'));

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
    'leaders --all': golf(['leaders', '--all', '--csv']),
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

export function growth(players) {
  const sizes = [players / 10, players];
  const costs = sizes.map(jobs);
  const line = (job, cells) => console.log(job.padEnd(30) + cells.map((cell) => cell.padStart(22)).join(''));
  line(
    '',
    sizes.map((size) => `${size.toLocaleString('en')} players`),
  );
  for (const job of Object.keys(costs[0])) {
    line(
      job,
      costs.map((cost) => costText(cost[job])),
    );
  }
}

/** An import of 720,000 holes, with a handicap on each card, and its undo. */
export function undo() {
  const cards = makeField(40_000).names.map((name, at) => [name, at % 29, PARS.map((par) => par + (at % 3))]);
  writeFileSync(scratch('field.csv'), sheetText(cards, '2025-01-04'));
  remove('golf.db');
  const [imported, undone] = [golf(['import', 'field.csv']), golf(['undo', '1'])];
  target(
    'undo / its import',
    undone.seconds / imported.seconds,
    2,
    `${costText(undone)} / ${costText(imported)}`,
  );
}

import type { Report } from '../../terminal/report.js';
import { csvRows } from '../../terminal/report.js';
import { columns, table } from '../../terminal/table.js';
import { printable } from '../../terminal/text.js';
import { count, list, quote } from '../../words.js';
import { sum } from '../scoring/arithmetic.js';
import type { Round, Rules } from '../scoring/tournament.js';
import type { Edit } from '../store/edit/journal.js';
import type { ImportSummary } from '../store/import/importer.js';
import { title } from './notation.js';

// What the commands that write say that they did.

export function editLines({ tournament, changes }: Edit): string[] {
  const lines =
    changes.length > 0
      ? [`Changed ${quote(tournament)}:`, ...changes.map((change) => `  ${change}`)]
      : [`Nothing changed in ${quote(tournament)}.`];
  return lines.map(printable);
}

export function roundLines({
  number,
  course,
  date,
  pars,
  strokeIndexes,
  rating,
  slope,
  closed,
}: Round): string[] {
  const byHole = (label: string, values: readonly number[]): string =>
    label.padEnd(5) + values.map((value) => String(value).padStart(3)).join('');
  const facts = [
    course,
    date,
    `par ${sum(pars)}`,
    rating && `rating ${rating}`,
    slope && `slope ${slope}`,
    closed ? 'closed' : 'open',
  ];
  return [
    printable(`Round ${number}: ${facts.filter(Boolean).join(' · ')}`),
    byHole(
      'Hole',
      pars.map((_, at) => at + 1),
    ),
    byHole('Par', pars),
    ...(strokeIndexes ? [byHole('SI', strokeIndexes)] : []),
  ];
}

export const importReport: Report<ImportSummary> = {
  text({ dryRun, imported, skipped }) {
    const lines = imported.flatMap(
      ({ file, tournament, round, course, players, added, changed, removed }) => {
        const scores = [
          `${count(added, 'score')} added`,
          changed && `${changed} changed`,
          removed && `${removed} removed`,
        ];
        return [
          `${dryRun ? 'Would import' : 'Imported'} ${file} as round ${round} of ${quote(tournament)}`,
          `  ${course} · ${count(players, 'player')} · ${scores.filter(Boolean).join(', ')}`,
        ];
      },
    );
    for (const { file, tournament, rounds } of skipped) {
      lines.push(`${file} was already imported, as round ${list(rounds)} of ${quote(tournament)}.`);
      lines.push('  Nothing changed. To import it again, add --replace.');
    }
    return [...lines, ...(dryRun ? ['This was a dry run: nothing was written.'] : [])].map(printable);
  },
  csv: ({ imported }) =>
    csvRows(imported, ['file', 'tournament', 'round', 'course', 'players', 'added', 'changed', 'removed']),
};

export const rulesReport: Report<{ tournament: string } & Rules> = {
  text: ({ tournament, format, allowance, ties, cut, cutAfter, teamBest, teamPer }, paint) => [
    ...title(paint, tournament),
    ...table(
      columns('<Rule', '<Value'),
      [
        ['--format', format],
        ['--allowance', allowance],
        ['--ties', ties],
        ['--cut', cut ?? 'none'],
        ['--cut-after', cutAfter],
        ['--team-best', teamBest ?? 'none'],
        ['--team-per', teamPer],
      ],
      paint,
    ),
  ],
  csv: (rules) =>
    csvRows([rules], ['tournament', 'format', 'allowance', 'ties', 'cut', 'cutAfter', 'teamBest', 'teamPer']),
};

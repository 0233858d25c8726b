import { csvRows, type Report } from '../../terminal/report.js';
import { columns, table } from '../../terminal/table.js';
import { printable } from '../../terminal/text.js';
import { count, list, quote, shellWord } from '../../words.js';
import type { EarlierImport } from '../operations/import/earlier.js';
import type { ImportedRound } from '../operations/import/import-round.js';
import type { ImportSummary } from '../operations/import/importer.js';
import type { Edit } from '../operations/write/journal.js';
import type { Renaming } from '../operations/write/rename.js';
import { sum, upTo } from '../scoring/arithmetic.js';
import type { Round, Rules } from '../scoring/tournament.js';
import { title } from './notation.js';

// What the commands that write say that they did.

const CHANGES_SHOWN = 20;

export function editLines({ tournament, changes }: Edit): string[] {
  if (changes.length === 0) return [printable(`Nothing changed in ${quote(tournament)}.`)];
  const shown = changes.slice(0, CHANGES_SHOWN);
  if (changes.length > shown.length) {
    shown.push(`and ${changes.length - shown.length} more: see golf history`);
  }
  return [`Changed ${quote(tournament)}:`, ...shown.map((change) => `  ${change}`)].map(printable);
}

export function renameLine({ change, tournaments }: Renaming): string {
  return printable(tournaments.length > 0 ? `${change} in ${list(tournaments.map(quote))}.` : `${change}.`);
}

export function roundLines(round: Round): string[] {
  const { number, course, date, pars, strokeIndexes, rating, slope, closed } = round;
  const byHole = (label: string, values: readonly number[]): string =>
    label.padEnd(5) + values.map((value) => String(value).padStart(3)).join('');
  const facts = [course, date, `par ${sum(pars)}`, rating && `rating ${rating}`, slope && `slope ${slope}`];
  return [
    printable(`Round ${number}: ${facts.filter(Boolean).join(' · ')} · ${closed ? 'closed' : 'open'}`),
    byHole('Hole', upTo(pars.length)),
    byHole('Par', pars),
    ...(strokeIndexes ? [byHole('SI', strokeIndexes)] : []),
  ];
}

function importedLines(imported: ImportedRound, dryRun: boolean): string[] {
  const { file, tournament, round, course, players, added, changed, removed } = imported;
  const scores = [
    `${count(added, 'score')} added`,
    changed && `${changed} changed`,
    removed && `${removed} removed`,
  ];
  return [
    `${dryRun ? 'Would import' : 'Imported'} ${file} as round ${round} of ${quote(tournament)}`,
    `  ${course} · ${count(players, 'player')} · ${scores.filter(Boolean).join(', ')}`,
  ];
}

/** `--replace` alone would make a second tournament of a file that went in under another name. */
function skippedLines({ file, tournament, rounds }: EarlierImport): string[] {
  const round = rounds[0] === 1 ? '' : ` --round ${rounds[0]}`;
  return [
    `${file} was already imported, as round ${list(rounds)} of ${quote(tournament)}.`,
    `  Nothing changed. To import it again, use: --tournament ${shellWord(tournament)}${round} --replace`,
  ];
}

export const importReport: Report<ImportSummary> = {
  text: ({ dryRun, imported, skipped }) =>
    [
      ...imported.flatMap((round) => importedLines(round, dryRun)),
      ...skipped.flatMap(skippedLines),
      ...(dryRun ? ['This was a dry run: nothing was written.'] : []),
    ].map(printable),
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

import { retry } from '../../advice.js';
import { line, type Part, type Report, records, table } from '../../report.js';
import { flagOf } from '../../terminal/advice.js';
import { printable } from '../../terminal/text.js';
import { count, list, quote } from '../../words.js';
import type { EarlierImport } from '../operations/import/earlier.js';
import type { ImportedRound } from '../operations/import/import-round.js';
import type { ImportSummary } from '../operations/import/importer.js';
import type { Edit } from '../operations/write/journal.js';
import type { Renaming } from '../operations/write/rename.js';
import { sum, upTo } from '../scoring/arithmetic.js';
import type { Round, Rules } from '../scoring/tournament.js';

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

/** Replacing alone would make a second tournament of a file that went in under another name. */
function skippedParts({ file, tournament, rounds }: EarlierImport): Part[] {
  const again = { tournament, round: rounds[0] === 1 ? undefined : rounds[0], replace: true };
  return [
    line(`${file} was already imported, as round ${list(rounds)} of ${quote(tournament)}.`),
    { text: 'Nothing changed.', advice: [retry('import it again', again)] },
  ];
}

export function importReport({ dryRun, imported, skipped }: ImportSummary): Report {
  return {
    sections: [
      [
        ...imported.flatMap((round) => importedLines(round, dryRun)).map(line),
        ...skipped.flatMap(skippedParts),
        dryRun && 'This was a dry run: nothing was written.',
      ],
    ],
    records: records(imported, [
      'file',
      'tournament',
      'round',
      'course',
      'players',
      'added',
      'changed',
      'removed',
    ]),
  };
}

const RULE_NAMES = ['format', 'allowance', 'ties', 'cut', 'cutAfter', 'teamBest', 'teamPer'] as const;

export function rulesReport(rules: { tournament: string } & Rules): Report {
  const settings = table(RULE_NAMES, [
    { heading: 'Rule', kind: 'name', value: flagOf },
    { heading: 'Value', kind: 'text', value: (name) => rules[name] ?? 'none' },
  ]);
  return {
    title: rules.tournament,
    sections: [[settings]],
    records: records([rules], ['tournament', ...RULE_NAMES]),
  };
}

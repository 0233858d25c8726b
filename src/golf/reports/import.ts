import { retry } from '../../advice.js';
import { groupBy } from '../../group-by.js';
import { line, type Part, type Report, records } from '../../report.js';
import { count, list, quote } from '../../words.js';
import type { ImportedCasual } from '../operations/import/casual.js';
import type { ImportedCourse } from '../operations/import/courses.js';
import type { ImportSummary } from '../operations/import/importer.js';
import type { ImportedRound } from '../operations/import/job.js';
import type { EarlierImport } from '../operations/import/plan.js';
import type { ImportedMembers } from '../operations/members/list.js';
import { readingSections } from './reading.js';

function importedLines(imported: ImportedRound, dryRun: boolean): string[] {
  const { file, tournament, round, course, players, added, changed, removed, matches } = imported;
  const paired = matches ? ` · ${count(matches, 'match')}` : '';
  const scores = [
    `${count(added, 'score')} added`,
    changed && `${changed} changed`,
    removed && `${removed} removed`,
  ];
  return [
    `${dryRun ? 'Would import' : 'Imported'} ${file} as round ${round} of ${quote(tournament)}`,
    `  ${course} · ${count(players, 'player')}${paired} · ${scores.filter(Boolean).join(', ')}`,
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

function casualLines({ file, players, cards, added, changed }: ImportedCasual, dryRun: boolean): string[] {
  const known = cards - added - changed;
  const counts = [
    `${count(added, 'card')} added`,
    changed && `${changed} changed`,
    known && `${known} already stored`,
  ];
  return [
    `${dryRun ? 'Would import' : 'Imported'} ${file} as casual rounds`,
    `  ${count(players, 'player')} · ${counts.filter(Boolean).join(', ')}`,
  ];
}

function memberLines({ file, members, added, changed }: ImportedMembers, dryRun: boolean): string[] {
  return [
    `${dryRun ? 'Would import' : 'Imported'} ${file} as members`,
    `  ${count(members, 'member')} · ${added} added, ${changed} changed`,
  ];
}

function courseLine({ file, course, tees }: ImportedCourse, dryRun: boolean): string {
  const named = tees.some(Boolean) ? `, with the tees: ${list(tees.map((name) => name ?? 'unnamed'))}` : '';
  return `${dryRun ? 'Would store' : 'Stored'} the course ${quote(course)} from ${file}${named}`;
}

/** Of a file that has grown, the old rounds are only counted. */
function roundLines(imported: readonly ImportedRound[], dryRun: boolean): string[] {
  return [...groupBy(imported, ({ file }) => file)].flatMap(([path, rounds]) => {
    const old = rounds.length > 1 ? rounds.filter(({ isOld }) => isOld) : [];
    return [
      ...rounds.filter((round) => !old.includes(round)).flatMap((round) => importedLines(round, dryRun)),
      ...(old.length > 0
        ? [`${path} has no new scores for ${count(old.length, 'round')} already stored.`]
        : []),
    ];
  });
}

function skippedFileParts(skipped: readonly EarlierImport[]): Part[] {
  return [...groupBy(skipped, ({ file }) => file)].flatMap(([path, places]) => {
    if (places.length === 1) return places.flatMap(skippedParts);
    const names = list(places.map(({ tournament }) => quote(tournament)));
    return [
      line(`${path} was already imported, as ${names}.`),
      { text: 'Nothing changed there.', advice: [retry('import it again', { replace: true })] },
    ];
  });
}

export function importReport({
  dryRun,
  imported,
  skipped,
  casual,
  courses,
  members,
  tables,
}: ImportSummary): Report {
  return {
    sections: [
      ...(dryRun ? tables.flatMap(readingSections) : []),
      [
        ...members.flatMap((listed) => memberLines(listed, dryRun)).map(line),
        ...courses.map((course) => line(courseLine(course, dryRun))),
        ...roundLines(imported, dryRun).map(line),
        ...casual.flatMap((cards) => casualLines(cards, dryRun)).map(line),
        ...skippedFileParts(skipped),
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

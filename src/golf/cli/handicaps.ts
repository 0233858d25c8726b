import type { MemberOptions } from '../operations/members/edit.js';
import { MEMBERSHIP } from '../operations/options/members.js';
import type { Handicap } from '../operations/read/handicap.js';
import type { HandicapsOptions } from '../operations/read/handicaps.js';
import { editReport } from '../reports/edits.js';
import { handicapReport } from '../reports/handicap.js';
import { handicapsReport, memberReport, membersReport, removedMemberReport } from '../reports/members.js';
import type { Context } from './context.js';
import { flag, flagsOf, hasAny, RULE_FLAGS, SELECTORS } from './options.js';
import { isPlain, OUTPUT, type OutputFlags } from './output.js';

/** Twenty years of scores are too many to read in a terminal. */
const SCORES_PRINTED = 100;

export function defineHandicaps(context: Context): void {
  context
    .command('members', {
      summary: 'List the members, with the index given and the one calculated',
      options: [flag('all', 'list past members too', { conflicts: ['revise'] }), flag('revise'), ...OUTPUT],
      examples: ['golf members --revise', 'golf import members.csv --as members'],
    })
    .action((flags: OutputFlags & { all?: true; revise?: true }) =>
      flags.revise
        ? context.write((committee) => committee.members({ revise: true }), { flags, report: membersReport })
        : context.report(flags, membersReport, (repository) => repository.members(flags)),
    );

  context
    .command('member <name>', {
      summary: 'Show, add or change a member, or end a membership',
      options: [...flagsOf(MEMBERSHIP), ...OUTPUT],
      examples: [
        'golf member "Ann Albatross" --add --id 17 --index 12.4 --tee Red',
        'golf member ann',
        'golf member "Bo Bunker" --left 2026-12-31',
      ],
    })
    .action((name: string, flags: MemberOptions & OutputFlags) =>
      hasAny(flags, MEMBERSHIP)
        ? context.write((committee) => committee.member(name, flags), {
            flags,
            report: flags.remove ? removedMemberReport : (edit) => memberReport(edit.member, edit),
            create: flags.add,
          })
        : context.report(flags, memberReport, (repository) => repository.member(name)),
    );

  context
    .command('handicap <name>', {
      summary: "Show a player's handicap record, and the unofficial index that it gives",
      options: OUTPUT,
      examples: ['golf handicap "Ann Albatross"'],
    })
    .action((name: string, flags: OutputFlags) =>
      context.report(
        flags,
        (record: Handicap) => handicapReport(record, isPlain(flags) ? SCORES_PRINTED : Infinity),
        (repository) => repository.handicap(name),
      ),
    );

  context
    .command('handicaps', {
      summary: 'Show what everyone plays off in a round, with the working',
      options: [
        ...SELECTORS,
        flag('round', 'the round (default: the one after the last scores)'),
        flag('rework'),
        ...OUTPUT,
        ...RULE_FLAGS,
      ],
      examples: ['golf handicaps', 'golf handicaps --league-handicap 3/4 --league-percent 90'],
    })
    .action((flags: HandicapsOptions & OutputFlags & { rework?: true }) =>
      flags.rework
        ? context.write((committee) => committee.handicaps({ ...flags, rework: true }), {
            flags,
            report: editReport,
          })
        : context.report(flags, handicapsReport, (repository) => repository.handicaps(flags)),
    );
}

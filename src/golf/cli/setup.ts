import { ENTRY_DETAILS, ROUND_DETAILS } from '../operations/options/cards.js';
import { COURSE_FIGURES, TEE_FIGURES } from '../operations/options/courses.js';
import type { Selector } from '../operations/select.js';
import type { CourseOptions } from '../operations/write/course.js';
import type { EntryOptions } from '../operations/write/entry.js';
import type { NewOptions } from '../operations/write/new.js';
import type { PlayoffOptions } from '../operations/write/playoff.js';
import type { RoundOptions } from '../operations/write/round.js';
import { editReport, rulesReport } from '../reports/edits.js';
import { courseReport, roundReport } from '../reports/tees.js';
import { parseName } from '../scoring/names.js';
import { RULES, type Rules } from '../scoring/rules.js';
import { parseRoundNumber } from '../scoring/values.js';
import type { Context } from './context.js';
import { DIVISION, flag, flagsOf, hasAny, parsing, RULE_FLAGS, SELECTORS } from './options.js';
import { isPlain, OUTPUT, type OutputFlags } from './output.js';

const COURSE = flag('course', 'the course', { takes: 'name', parse: parseName });

export function defineSetup(context: Context): void {
  context
    .command('course <name>', {
      summary: "Show a course's tees, store one, or remove the course",
      options: [
        flag('tee', 'the tee to store (default: the unnamed one)'),
        flag('remove', 'remove a course that no round uses'),
        ...OUTPUT,
        ...flagsOf(COURSE_FIGURES, 'The tee:'),
      ],
      examples: [
        'golf course "Heron Links" --tee White --pars 4,5,3,4,4,3,4,5,4 --rating 35.6 --slope 128',
        'golf course heron',
      ],
    })
    .action((name: string, flags: CourseOptions & OutputFlags) =>
      flags.remove || hasAny(flags, COURSE_FIGURES)
        ? context.write((committee) => committee.course(name, flags), {
            flags,
            report: (edit) => (flags.remove ? editReport(edit) : courseReport(edit)),
            create: !flags.remove,
          })
        : context.report(flags, courseReport, (repository) => repository.course(name)),
    );

  context
    .command('new <name>', {
      summary: 'Begin a tournament, with one empty round',
      options: [
        COURSE,
        flag('tee', "the course's tee that players are on by default"),
        flag('nine'),
        flag('date'),
        flag('like'),
        ...RULE_FLAGS,
      ],
      examples: [
        'golf new "May Medal" --course "Heron Links" --tee White --format net',
        'golf new "June Medal" --like May',
      ],
    })
    .action((name: string, flags: NewOptions) =>
      context.write((committee) => committee.new(name, flags), { report: roundReport, create: true }),
    );

  context
    .command('round', {
      summary: 'Show, open, change or close a round',
      options: [
        flag('tournament'),
        flag('date'),
        COURSE,
        flag('nine'),
        flag('tee', 'the tee to add or change'),
        ...flagsOf(ROUND_DETAILS),
        ...flagsOf(TEE_FIGURES, 'The tee:'),
      ],
      examples: [
        'golf round 2 --date 2026-06-14',
        'golf round 1 --tee Red --rating 72.5 --slope 128',
        'golf round 2 --close',
      ],
    })
    .argument('<number>', 'the round; the next one is opened', parsing(parseRoundNumber))
    .action((number: number, flags: RoundOptions) =>
      context.write((committee) => committee.round(number, flags), { report: roundReport }),
    );

  context
    .command('entry <name>', {
      summary: "Enter a player, or set a player's status, handicap, tee or team",
      options: [...SELECTORS, ...flagsOf(ENTRY_DETAILS)],
      examples: [
        'golf entry "Ann Albatross" --add --handicap 14',
        'golf entry "Bo Bunker" --status withdrawn',
      ],
    })
    .action((name: string, flags: EntryOptions) =>
      context.write((committee) => committee.entry(name, flags), { report: editReport }),
    );

  context
    .command('rules', {
      summary: "Show a tournament's rules, or store the ones given",
      options: [...SELECTORS, ...OUTPUT, ...RULE_FLAGS],
      examples: ['golf rules', 'golf rules --cut 8 --cut-after 1 --ties countback'],
    })
    .action((flags: Selector & Partial<Rules> & OutputFlags) => {
      if (!hasAny(flags, RULES))
        return context.report(flags, rulesReport, (repository) => repository.rules(flags));
      return context.write((committee) => committee.rules(flags), {
        flags,
        report: (edit) =>
          isPlain(flags) ? editReport(edit) : rulesReport({ tournament: edit.tournament, ...edit.rules }),
      });
    });

  context
    .command('playoff <name>', {
      summary: 'Name the winner among those tied first',
      options: [
        ...SELECTORS,
        flag('contest'),
        flag('round', 'the round, of a contest that is played in each'),
        DIVISION,
        flag('clear', "take back this player's playoff win"),
      ],
      examples: ['golf playoff "Ann Albatross"'],
    })
    .action((name: string, flags: PlayoffOptions) =>
      context.write((committee) => committee.playoff(name, flags), { report: editReport }),
    );
}

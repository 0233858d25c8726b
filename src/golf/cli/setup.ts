import type { Selector } from '../operations/select.js';
import type { TeeOptions } from '../operations/tees.js';
import type { EntryOptions } from '../operations/write/entry.js';
import type { NewOptions } from '../operations/write/new.js';
import type { PlayoffOptions } from '../operations/write/playoff.js';
import type { RoundOptions } from '../operations/write/round.js';
import { editReport, rulesReport } from '../reports/edits.js';
import { courseReport, roundReport } from '../reports/tees.js';
import { parseName } from '../scoring/names.js';
import type { Rules } from '../scoring/rules.js';
import { parsePlay, parseRoundNumber, parseRounds } from '../scoring/values.js';
import type { Context } from './context.js';
import {
  DIVISION,
  hasAny,
  NINE,
  option,
  orNone,
  parsing,
  RULES,
  SELECTORS,
  TEE_FIGURES,
  TOURNAMENT,
  value,
} from './options.js';
import { isPlain, OUTPUT, type OutputFlags } from './output.js';

const DATE = value('--date <date>', 'the day of play, as YYYY-MM-DD');
const COURSE = option('--course <name>', 'the course', parseName);
const COURSE_FIGURES = [
  ...TEE_FIGURES,
  ...[
    value('--yards <list>', 'the length of each hole, or none'),
    value('--front <rating/slope>', "the front nine's own, or none"),
    value('--back <rating/slope>', "the back nine's own, or none"),
  ].map((each) => each.helpGroup('The tee:')),
];

export function defineSetup(context: Context): void {
  context
    .command('course <name>', {
      summary: "Show a course's tees, or store one",
      options: [
        value('--tee <name>', 'the tee to store (default: the unnamed one)'),
        ...OUTPUT,
        ...COURSE_FIGURES,
      ],
      examples: [
        'golf course "Heron Links" --tee White --pars 4,5,3,4,4,3,4,5,4 --rating 35.6 --slope 128',
        'golf course heron',
      ],
    })
    .action((name: string, flags: TeeOptions & OutputFlags) =>
      hasAny(flags, COURSE_FIGURES)
        ? context.write((committee) => committee.course(name, flags), {
            flags,
            report: courseReport,
            create: true,
          })
        : context.report(flags, courseReport, (repository) => repository.course(name)),
    );

  context
    .command('new <name>', {
      summary: 'Begin a tournament, with one empty round',
      options: [
        COURSE,
        value('--tee <name>', "the course's tee that players are on by default"),
        NINE,
        DATE,
        option('--like <tournament>', "take that one's rules, course and tees"),
        ...RULES,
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
        TOURNAMENT,
        DATE,
        COURSE,
        NINE,
        value('--tee <name>', 'the tee to add or change'),
        option(
          '--play <name>',
          "how this round is played, or none for the tournament's rule",
          orNone(parsePlay),
        ),
        value('--pcc <strokes>', "the day's playing conditions, -1 to 3, or none"),
        option('--close', 'count the blanks on begun cards as pick-ups'),
        option('--reopen', 'undo --close'),
        ...TEE_FIGURES,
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
      options: [
        ...SELECTORS,
        option('--add', 'enter a new player'),
        option(
          '--round <number>',
          'the round from which a handicap, tee or team holds, or all; or that in which a status arose',
          parseRounds,
        ),
        value('--status <status>', 'withdrawn, disqualified, cut, incomplete or none'),
        value('--handicap <handicap>', 'the course handicap (-2 for plus 2), or none'),
        value('--index <index>', 'the handicap index, or none'),
        value('--playing-handicap <strokes>', 'the strokes received, with no allowance, or none'),
        value('--tee <name>', "the tee, or none for the round's first"),
        value('--division <name>', 'the division, or none'),
        value('--team <name>', 'the team, or none'),
        value('--group <group>', 'the group of the draw to move to, or none'),
        option('--amateur', 'takes no prize'),
        option('--no-amateur', 'takes prizes again'),
      ],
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
      options: [...SELECTORS, ...OUTPUT, ...RULES],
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
      options: [...SELECTORS, DIVISION, option('--clear', "take back this player's playoff win")],
      examples: ['golf playoff "Ann Albatross"'],
    })
    .action((name: string, flags: PlayoffOptions) =>
      context.write((committee) => committee.playoff(name, flags), { report: editReport }),
    );
}

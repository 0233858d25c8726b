import { CONTEST, OWN_RULES } from '../operations/options/contests.js';
import type { RoundSelector } from '../operations/select.js';
import type { ContestOptions } from '../operations/write/contest.js';
import { contestReport, contestsReport } from '../reports/contests.js';
import { editReport } from '../reports/edits.js';
import type { Context } from './context.js';
import { flag, flagsOf, hasAny, ROUND, SELECTORS } from './options.js';
import { OUTPUT, type OutputFlags } from './output.js';

export function defineContests(context: Context): void {
  context
    .command('contests', {
      summary: "List a tournament's contests, with their entrants and pots",
      options: [...SELECTORS, flag('round', 'the round, for those that are played in each'), ...OUTPUT],
      examples: ['golf contests'],
    })
    .action((flags: RoundSelector & OutputFlags) =>
      context.report(flags, contestsReport, (repository) => repository.contests(flags)),
    );

  context
    .command('contest <name>', {
      summary: "Show a contest's board and prizes, or add or change one",
      options: [
        ...SELECTORS,
        ROUND,
        ...OUTPUT,
        ...flagsOf(CONTEST, 'Setting it up:'),
        ...flagsOf(OWN_RULES, "Its own rules, or none for the tournament's:"),
      ],
      examples: [
        'golf contest Main --fee 5 --pay 50%,30%,20% --by-division',
        'golf contest Twos --add --kind twos --optional --fee 1',
        'golf contest Twos',
      ],
    })
    .action((name: string, flags: ContestOptions & OutputFlags) =>
      hasAny(flags, { ...CONTEST, ...OWN_RULES })
        ? context.write((committee) => committee.contest(name, flags), { flags, report: editReport })
        : context.report(flags, contestReport, (repository) => repository.contest(name, flags)),
    );
}

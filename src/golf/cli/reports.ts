import { parseLeaders } from '../operations/options.js';
import type { LeadersOptions } from '../operations/read/leaderboard.js';
import { leadersReport } from '../reports/leaders.js';
import { coursesReport, playersReport, tournamentsReport } from '../reports/lists.js';
import { scorecardReport } from '../reports/scorecard.js';
import { statisticsReport } from '../reports/statistics.js';
import { LEAGUE_RULES } from '../scoring/rules.js';
import type { Context } from './context.js';
import { DIVISION, flag, parsing, ROUND, RULE_FLAGS, SELECTORS } from './options.js';
import { OUTPUT, type OutputFlags } from './output.js';

const HANDICAP_RULES: string[] = ['format', 'allowance', 'handicapHoles', ...LEAGUE_RULES];

type Flags = LeadersOptions & OutputFlags;

export function defineReports(context: Context): void {
  context
    .command('leaders', {
      summary: 'Show the leaderboard',
      options: [...SELECTORS, flag('all'), ROUND, flag('through'), DIVISION, ...OUTPUT, ...RULE_FLAGS],
      examples: [
        'golf leaders --course "Torrey Pines" 5',
        'golf leaders --all --format net --ties countback',
      ],
    })
    .argument('[top]', 'how many to list, plus ties', parsing(parseLeaders), 10)
    .action((top: number, flags: Flags) =>
      context.report(flags, leadersReport, (repository) => repository.leaders({ ...flags, top })),
    );

  context
    .command('players', {
      summary: 'List everyone in alphabetical order',
      options: [...SELECTORS, ROUND, ...OUTPUT],
      examples: ['golf players --tournament cup --csv'],
    })
    .action((flags: Flags) =>
      context.report(flags, playersReport, (repository) => repository.lazily.players(flags)),
    );

  context
    .command('scorecard <name>', {
      summary: "Show a player's rounds, hole by hole",
      options: [
        ...SELECTORS,
        ROUND,
        flag('date', "that day's cards, casual or not"),
        ...OUTPUT,
        ...RULE_FLAGS.filter((each) => HANDICAP_RULES.includes(each.attributeName())),
      ],
      examples: ['golf scorecard "Ann Albatross" --round 2'],
    })
    .action((name: string, flags: Flags & { date?: string }) =>
      context.report(flags, scorecardReport, (repository) => repository.scorecard(name, flags)),
    );

  context
    .command('stats', {
      summary: 'Show averages for the field and for each hole',
      options: [...SELECTORS, ROUND, ...OUTPUT],
      examples: ['golf stats --course "Torrey Pines"'],
    })
    .action((flags: Flags) =>
      context.report(flags, statisticsReport, (repository) => repository.stats(flags)),
    );

  context
    .command('tournaments', {
      summary: 'List the tournaments, latest first',
      options: OUTPUT,
      examples: ['golf tournaments'],
    })
    .action((flags: Flags) =>
      context.report(flags, tournamentsReport, (repository) => repository.tournaments()),
    );

  context
    .command('courses', {
      summary: 'List the courses, with averages and records',
      options: OUTPUT,
      examples: ['golf courses'],
    })
    .action((flags: Flags) => context.report(flags, coursesReport, (repository) => repository.courses()));
}

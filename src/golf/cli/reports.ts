import { parseLeaders } from '../operations/options/all.js';
import type { RoundSelector } from '../operations/select.js';
import { leadersReport } from '../reports/leaders.js';
import { coursesReport, playersReport, tournamentsReport } from '../reports/lists.js';
import { scorecardReport } from '../reports/scorecard.js';
import { statisticsReport } from '../reports/statistics.js';
import { LEAGUE_RULES } from '../scoring/rules.js';
import type { Context } from './context.js';
import { DIVISION, flag, parsing, ROUND, RULE_FLAGS, SELECTORS } from './options.js';
import { OUTPUT, type OutputFlags } from './output.js';

const HANDICAP_RULES: string[] = ['format', 'allowance', 'handicapHoles', ...LEAGUE_RULES];

export function defineReports(context: Context): void {
  context
    .shows('leaders', leadersReport, {
      summary: 'Show the leaderboard',
      options: [...SELECTORS, flag('all'), ROUND, flag('through'), DIVISION, ...RULE_FLAGS],
      examples: [
        'golf leaders --course "Torrey Pines" 5',
        'golf leaders --all --format net --ties countback',
      ],
    })
    .argument('[top]', 'how many to list, plus ties', parsing(parseLeaders), 10);

  context
    .command('players', {
      summary: 'List everyone in alphabetical order',
      options: [...SELECTORS, ROUND, ...OUTPUT],
      examples: ['golf players --tournament cup --csv'],
    })
    .action((flags: RoundSelector & OutputFlags) =>
      context.report(flags, playersReport, (repository) => repository.lazily.players(flags)),
    );

  context.shows('scorecard <name>', scorecardReport, {
    summary: "Show a player's rounds, hole by hole",
    options: [
      ...SELECTORS,
      ROUND,
      flag('date', "that day's cards, casual or not"),
      ...RULE_FLAGS.filter((each) => HANDICAP_RULES.includes(each.attributeName())),
    ],
    examples: ['golf scorecard "Ann Albatross" --round 2'],
  });

  context.shows('stats', statisticsReport, {
    summary: 'Show averages for the field and for each hole',
    options: [...SELECTORS, ROUND],
    examples: ['golf stats --course "Torrey Pines"'],
  });

  context.shows('tournaments', tournamentsReport, {
    summary: 'List the tournaments, latest first',
    examples: ['golf tournaments'],
  });

  context.shows('courses', coursesReport, {
    summary: 'List the courses, with averages and records',
    examples: ['golf courses'],
  });
}

import { PERIOD, SEASON, SKINS } from '../operations/options.js';
import type { CompetitionOptions } from '../operations/read/competition.js';
import type { EclecticOptions } from '../operations/read/eclectic.js';
import type { SeasonOptions } from '../operations/read/season.js';
import { eclecticReport } from '../reports/eclectic.js';
import { profileReport } from '../reports/profile.js';
import { seasonReport } from '../reports/season.js';
import { prizesReport, skinsReport } from '../reports/side-games.js';
import { teamsReport } from '../reports/teams.js';
import type { Context } from './context.js';
import { DIVISION, flag, flagsOf, ROUND, RULE_FLAGS, SELECTORS } from './options.js';
import { OUTPUT, type OutputFlags } from './output.js';

type Flags = CompetitionOptions & OutputFlags;

export function defineClub(context: Context): void {
  context
    .command('teams', {
      summary: 'Show the team standings',
      options: [...SELECTORS, ROUND, flag('through'), DIVISION, ...OUTPUT, ...RULE_FLAGS],
      examples: ['golf teams --team-best 4', 'golf teams --team-best 1 --team-per hole --format stableford'],
    })
    .action((flags: Flags) => context.report(flags, teamsReport, (repository) => repository.teams(flags)));

  context
    .command('skins', {
      summary: 'Show who won each hole outright',
      options: [...SELECTORS, ROUND, ...flagsOf(SKINS), DIVISION, ...OUTPUT, ...RULE_FLAGS],
      examples: ['golf skins --format net --no-carry --pot 45'],
    })
    .action((flags: Flags) => context.report(flags, skinsReport, (repository) => repository.skins(flags)));

  context
    .command('prizes <purse>', {
      summary: 'Split a purse: a file with an amount for each place',
      options: [...SELECTORS, ROUND, DIVISION, ...OUTPUT, ...RULE_FLAGS],
      examples: ['golf prizes purse.txt --division A'],
    })
    .action((purse: string, flags: Flags) =>
      context.report(flags, prizesReport, (repository) => repository.prizes(purse, flags)),
    );

  context
    .command('season', {
      summary: 'Show the order of merit over complete tournaments',
      options: [
        ...flagsOf(SEASON),
        ...flagsOf(PERIOD),
        flag('tournament', 'count the rounds of this one, as in a weekly league'),
        DIVISION,
        ...OUTPUT,
      ],
      examples: ['golf season --match medal --best 6 --points 100,80,60', 'golf season --tournament league'],
    })
    .action((flags: SeasonOptions & OutputFlags) =>
      context.report(flags, seasonReport, (repository) => repository.season(flags)),
    );

  context
    .command('eclectic', {
      summary: "Rank each player's best score on every hole of a course",
      options: [
        flag('course', "the course (default: the latest tournament's)"),
        ...flagsOf(PERIOD),
        ...OUTPUT,
      ],
      examples: ['golf eclectic --course heron --from 2026-04-01'],
    })
    .action((flags: EclecticOptions & OutputFlags) =>
      context.report(flags, eclecticReport, (repository) => repository.eclectic(flags)),
    );

  context
    .command('profile <name>', {
      summary: 'Show a player across all tournaments',
      options: OUTPUT,
      examples: ['golf profile "Ann Albatross"'],
    })
    .action((name: string, flags: OutputFlags) =>
      context.report(flags, profileReport, (repository) => repository.profile(name)),
    );
}

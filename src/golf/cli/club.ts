import { PERIOD, SEASON, SKINS } from '../operations/options/contests.js';
import { eclecticReport } from '../reports/eclectic.js';
import { profileReport } from '../reports/profile.js';
import { seasonReport } from '../reports/season.js';
import { prizesReport, skinsReport } from '../reports/side-games.js';
import { teamsReport } from '../reports/teams.js';
import type { Context } from './context.js';
import { DIVISION, flag, flagsOf, ROUND, RULE_FLAGS, SELECTORS } from './options.js';

export function defineClub(context: Context): void {
  context.shows('teams', teamsReport, {
    summary: 'Show the team standings',
    options: [...SELECTORS, ROUND, flag('through'), DIVISION, ...RULE_FLAGS],
    examples: ['golf teams --team-best 4', 'golf teams --team-best 1 --team-per hole --format stableford'],
  });

  context.shows('skins', skinsReport, {
    summary: 'Show who won each hole outright',
    options: [...SELECTORS, ROUND, ...flagsOf(SKINS), DIVISION, ...RULE_FLAGS],
    examples: ['golf skins --format net --no-carry --pot 45'],
  });

  context.shows('prizes <purse>', prizesReport, {
    summary: 'Split a purse: a file with an amount for each place',
    options: [...SELECTORS, ROUND, DIVISION, ...RULE_FLAGS],
    examples: ['golf prizes purse.txt --division A'],
  });

  context.shows('season', seasonReport, {
    summary: 'Show the order of merit over complete tournaments',
    options: [
      ...flagsOf(SEASON),
      ...flagsOf(PERIOD),
      flag('tournament', 'count the rounds of this one, as in a weekly league'),
      DIVISION,
    ],
    examples: ['golf season --match medal --best 6 --points 100,80,60', 'golf season --tournament league'],
  });

  context.shows('eclectic', eclecticReport, {
    summary: "Rank each player's best score on every hole of a course",
    options: [flag('course', "the course (default: the latest tournament's)"), ...flagsOf(PERIOD)],
    examples: ['golf eclectic --course heron --from 2026-04-01'],
  });

  context.shows('profile <name>', profileReport, {
    summary: 'Show a player across all tournaments',
    options: [flag('from'), flag('to')],
    examples: ['golf profile "Ann Albatross"', 'golf profile ann --from 2026-04-01 --csv'],
  });
}

import { Refusal } from '../../refusal.js';
import { withPlainSpaces } from '../../report.js';
import { wholeNumber } from '../../terminal/program.js';
import { quote } from '../../words.js';
import { parseDate } from '../files/date.js';
import type { CompetitionOptions } from '../operations/read/competition.js';
import { leaderboard } from '../operations/read/leaderboard.js';
import { prizesOn } from '../operations/read/prizes.js';
import { profile } from '../operations/read/profile.js';
import { type SeasonOptions, season } from '../operations/read/season.js';
import { skinsGame, teamBoard } from '../operations/read/side-games.js';
import { profileReport } from '../reports/profile.js';
import { seasonReport } from '../reports/season.js';
import { prizesReport, skinsReport } from '../reports/side-games.js';
import { waitNotice } from '../reports/still-out.js';
import { teamsReport } from '../reports/teams.js';
import { parsePoints } from '../scoring/values.js';
import type { Context } from './context.js';
import { DIVISION, listOf, option, ROUND, RULES, SELECTORS, THROUGH } from './options.js';
import { OUTPUT, type OutputFlags } from './output.js';

type Flags = CompetitionOptions & OutputFlags;

export function defineClub(context: Context): void {
  context
    .command('teams', {
      summary: 'Show the team standings',
      options: [...SELECTORS, ROUND, THROUGH, DIVISION, ...OUTPUT, ...RULES],
      examples: ['golf teams --team-best 4', 'golf teams --team-best 1 --team-per hole --format stableford'],
    })
    .action((flags: Flags) => context.report(flags, teamsReport, (db) => teamBoard(db, flags)));

  context
    .command('skins', {
      summary: 'Show who won each hole outright',
      options: [...SELECTORS, ROUND, option('--no-carry', 'drop tied holes'), DIVISION, ...OUTPUT, ...RULES],
      examples: ['golf skins --format net --no-carry'],
    })
    .action((flags: Flags & { carry: boolean }) =>
      context.report(flags, skinsReport, (db) => skinsGame(db, flags)),
    );

  context
    .command('prizes <purse>', {
      summary: 'Split a purse: a file with an amount for each place',
      options: [...SELECTORS, ROUND, DIVISION, ...OUTPUT, ...RULES],
      examples: ['golf prizes purse.txt --division A'],
    })
    .action(async (path: string, flags: Flags) => {
      const { readPurse } = await import('../files/purse.js');
      const cents = readPurse(path);
      await context.report(flags, prizesReport, (db) => {
        const board = leaderboard(db, { ...flags, all: true });
        if (board.complete) return prizesOn(board, cents);
        const { text = '', advice = [] } = waitNotice(board) ?? {};
        throw new Refusal(
          `Prizes wait until ${quote(board.tournament)} is complete.\n${withPlainSpaces(text)}`,
          { advice },
        );
      });
    });

  context
    .command('season', {
      summary: 'Show the order of merit over complete tournaments',
      options: [
        option('--points <list>', 'points by place (default: 10,9,8,7,6,5,4,3,2,1)', listOf(parsePoints)),
        option('--best <number>', "count only a player's best results", wholeNumber(1)),
        option('--from <date>', 'tournaments on or after this day', parseDate),
        option('--to <date>', 'tournaments on or before this day', parseDate),
        option('--match <text>', 'tournaments with this in their name'),
        DIVISION,
        ...OUTPUT,
      ],
      examples: ['golf season --match medal --best 6 --points 100,80,60'],
    })
    .action((flags: SeasonOptions & OutputFlags) =>
      context.report(flags, seasonReport, (db) => season(db, flags)),
    );

  context
    .command('profile <name>', {
      summary: 'Show a player across all tournaments',
      options: OUTPUT,
      examples: ['golf profile "Ann Albatross"'],
    })
    .action((name: string, flags: OutputFlags) =>
      context.report(flags, profileReport, (db) => profile(db, name)),
    );
}

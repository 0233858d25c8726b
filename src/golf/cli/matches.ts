import { Refusal } from '../../refusal.js';
import { parsePointsList } from '../operations/options.js';
import type { MatchesOptions } from '../operations/read/matches.js';
import type { MatchOptions } from '../operations/write/match.js';
import { editReport } from '../reports/edits.js';
import { matchReport } from '../reports/match-card.js';
import { matchesReport } from '../reports/matches.js';
import type { Context } from './context.js';
import { hasAny, option, ROUND, ROUND_TO_SCORE, RULES, SELECTORS } from './options.js';
import { OUTPUT, type OutputFlags } from './output.js';

const CHANGES = [
  option('--winner <name>', 'any player of the side that won'),
  option('--by <result>', '"3&2", "1 up", "19 holes" or conceded'),
  option('--halved', 'record a half'),
  option('--points <list>', "each side's points, in place of those of the rules", parsePointsList),
  option('--clear', 'take away a recorded result and points'),
  option('--bye', 'pair one side with nobody'),
  option('--remove', 'take away the match, but not its scores'),
].map((each) => each.helpGroup('Changing it:'));

export function defineMatches(context: Context): void {
  context
    .command('matches', {
      summary: 'Show each match as it stands, and the table of points',
      options: [...SELECTORS, ROUND, ...OUTPUT, ...RULES],
      examples: ['golf matches --round 3', 'golf matches --match-points front=1,back=1,match=1'],
    })
    .action((flags: MatchesOptions & OutputFlags) =>
      context.report(flags, matchesReport, (repository) => repository.matches(flags)),
    );

  context
    .command('match <label>', {
      summary: 'Show a match hole by hole, pair two sides, or record a result',
      options: [...SELECTORS, ROUND_TO_SCORE, ...OUTPUT, ...CHANGES, ...RULES],
      examples: [
        'golf match Final "Ann Albatross" "Bo Bunker"',
        'golf match Final --winner "Bo Bunker" --by "3&2"',
        'golf match 4 --round 2',
      ],
    })
    .argument('[sides...]', 'two, each a player, a team, or players joined by " & "')
    .action((label: string, sides: [string, string], flags: MatchOptions & MatchesOptions & OutputFlags) => {
      if (!sides[0] && !hasAny(flags, CHANGES))
        return context.report(flags, matchReport, (repository) => repository.match(label, flags));
      if (hasAny(flags, RULES))
        throw new Refusal('Rules are for the whole tournament. Store them with golf rules.');
      return context.write((committee) => committee.match(label, ...sides, flags), {
        flags,
        report: editReport,
      });
    });
}

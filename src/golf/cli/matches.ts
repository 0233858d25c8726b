import { Option } from 'commander';
import { Refusal } from '../../refusal.js';
import { MATCH_CHANGES } from '../operations/options/draw.js';
import type { MatchesOptions } from '../operations/read/matches.js';
import type { MatchOptions } from '../operations/write/match.js';
import { editReport } from '../reports/edits.js';
import { matchReport } from '../reports/match-card.js';
import { matchesReport, tableReport } from '../reports/matches.js';
import { RULES } from '../scoring/rules.js';
import type { Context } from './context.js';
import { flag, flagsOf, hasAny, ROUND, ROUND_TO_SCORE, RULE_FLAGS, SELECTORS } from './options.js';
import { OUTPUT, type OutputFlags } from './output.js';

export function defineMatches(context: Context): void {
  context
    .command('matches', {
      summary: 'Show each match as it stands, and the table of points',
      options: [
        ...SELECTORS,
        ROUND,
        flag('through', 'the table after this round'),
        new Option('--table', 'the table alone'),
        ...OUTPUT,
        ...RULE_FLAGS,
      ],
      examples: [
        'golf matches --round 3',
        'golf matches --table --through 8',
        'golf matches --match-points front=1,back=1,match=1',
      ],
    })
    .action((flags: MatchesOptions & OutputFlags & { table?: boolean }) =>
      context.report(flags, flags.table ? tableReport : matchesReport, (repository) =>
        repository.matches(flags),
      ),
    );

  context
    .command('match <label>', {
      summary: 'Show a match hole by hole, pair two sides, or record a result',
      options: [
        ...SELECTORS,
        ROUND_TO_SCORE,
        ...OUTPUT,
        ...flagsOf(MATCH_CHANGES, 'Changing it:'),
        ...RULE_FLAGS,
      ],
      examples: [
        'golf match Final "Ann Albatross" "Bo Bunker"',
        'golf match Final --winner "Bo Bunker" --by "3&2"',
        'golf match 4 --round 2',
      ],
    })
    .argument('[sides...]', 'two, each a player, a team, or players joined by " & "')
    .action((label: string, sides: [string, string], flags: MatchOptions & MatchesOptions & OutputFlags) => {
      if (!sides[0] && !hasAny(flags, MATCH_CHANGES))
        return context.report(flags, matchReport, (repository) => repository.match(label, flags));
      if (hasAny(flags, RULES))
        throw new Refusal('Rules are for the whole tournament. Store them with golf rules.');
      return context.write((committee) => committee.match(label, ...sides, flags), {
        flags,
        report: editReport,
      });
    });
}

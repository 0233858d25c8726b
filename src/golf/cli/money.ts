import { Refusal } from '../../refusal.js';
import { SERIES } from '../operations/options/contests.js';
import { ACCOUNT_ENTRY, POSTING } from '../operations/options/members.js';
import type { AccountOptions, PostOptions } from '../operations/write/post.js';
import type { SeriesOptions } from '../operations/write/series.js';
import { accountReport, accountsReport, postingReport } from '../reports/accounts.js';
import { editReport } from '../reports/edits.js';
import { seriesListReport, seriesReport } from '../reports/series.js';
import type { Context } from './context.js';
import { flag, flagsOf, hasAny, SELECTORS } from './options.js';
import { OUTPUT, type OutputFlags } from './output.js';

export function defineMoney(context: Context): void {
  context
    .command('series [name]', {
      summary: 'List the stored series, or show, add or change one',
      options: [...OUTPUT, ...flagsOf(SERIES, 'Setting it up:')],
      examples: [
        'golf series "Order of merit" --add --from 2026-04-01 --to 2026-10-31 --members-only',
        'golf series "Winter league" --add --tournament Winter --sum score --best 5',
      ],
    })
    .action((name: string | undefined, flags: SeriesOptions & OutputFlags) => {
      if (name === undefined && hasAny(flags, SERIES)) throw new Refusal('Say which series, by its name.');
      if (name === undefined)
        return context.report(flags, seriesListReport, (repository) => repository.series());
      return hasAny(flags, SERIES)
        ? context.write((committee) => committee.series(name, flags), { flags, report: editReport })
        : context.report(flags, seriesReport, (repository) => repository.series(name));
    });

  context
    .command('post', {
      summary: "Charge a tournament's fees, and credit its prizes, to the players' accounts",
      options: [
        ...SELECTORS,
        flag('round', 'this round of the contests that are played in each'),
        ...flagsOf(POSTING),
        ...OUTPUT,
      ],
      examples: ['golf post --dry-run', 'golf post --series "Order of merit"'],
    })
    .action((flags: PostOptions & OutputFlags) =>
      context.write((committee) => committee.post(flags), { flags, report: postingReport }),
    );

  context
    .command('account <name>', {
      summary: "Show a player's statement, or add a payment or purchase",
      options: [...flagsOf(ACCOUNT_ENTRY), ...OUTPUT],
      examples: ['golf account ann', 'golf account "Ann Albatross" --debit 12.50 --note "A glove"'],
    })
    .action((name: string, flags: AccountOptions & OutputFlags) =>
      hasAny(flags, ACCOUNT_ENTRY)
        ? context.write((committee) => committee.account(name, flags), { flags, report: editReport })
        : context.report(flags, accountReport, (repository) => repository.account(name)),
    );

  context.shows('accounts', accountsReport, {
    summary: 'List the balances, and who pays whom',
    options: [flag('from'), flag('to'), flag('settle')],
    examples: ['golf accounts --from 2026-01-01 --output accounts.xlsx', 'golf accounts --settle'],
  });
}

import { Refusal } from '../../../../refusal.js';
import { ACCOUNT_ENTRY } from '../../../operations/options/members.js';
import { namesToEnter } from '../../../operations/read/directory.js';
import { accountReport, accountsReport } from '../../../reports/accounts.js';
import type { Html } from '../../pages/layout.js';
import { Line } from '../forms/controls.js';
import { field, fieldOf, NAME } from '../forms/field.js';
import type { Page, View } from '../page.js';
import { ACCOUNTS, statementPath } from '../paths.js';
import { Go, Panel } from './parts.js';
import { type Offered, offer } from './reports.js';
import { reportsIn } from './results.js';

/** What an entry can be, by the words that a statement has for it. */
const KINDS = { Purchase: 'debit', 'Paid in': 'credit', 'Paid out': 'debit', Credit: 'credit' } as const;
const KIND_LABELS: Record<keyof typeof KINDS, string> = {
  Purchase: 'Bought something (−)',
  'Paid in': 'Paid money in (+)',
  'Paid out': 'Was paid out (−)',
  Credit: 'Is owed something else (+)',
};

function parseAmount(text: string): number {
  const amount = ACCOUNT_ENTRY.credit.parse(text);
  if (amount === 0) throw new Refusal('Type an amount of more than 0.');
  return amount;
}

/** A payment or a purchase, for this player or for one who is typed. */
function Entry({ page, player }: { page: Page; player?: string }): Html {
  const task = page.task<{ name?: string; kind: keyof typeof KINDS; amount: number; note?: string }>({
    id: 'entry',
    fields: [
      !player && { ...NAME, label: 'Player', suggestions: namesToEnter(page.db, 'players') },
      // Nothing is chosen at first, since the wrong sign would pass unseen.
      {
        name: 'kind',
        label: 'What happened',
        required: true,
        choices: [['', ''], ...Object.entries(KIND_LABELS)],
        parse: String,
      },
      { name: 'amount', label: 'Amount', kind: 'figure', required: true, parse: parseAmount },
      { ...fieldOf('note', ACCOUNT_ENTRY.note), placeholder: 'such as A glove' },
    ],
    blame: player ? undefined : 'name',
    run: ({ name = player ?? '', kind, amount, note = kind }) =>
      page.committee.account(name, { [KINDS[kind]]: amount, note }),
  });
  return (
    <Panel title="A payment or a purchase">
      <Line task={task} button="Enter" kind="primary" autofocus />
    </Panel>
  );
}

export function accountsReports({ repository }: Page): Offered[] {
  const period = [field('from'), field('to')];
  return [
    offer('Balances', accountsReport, (options) => repository.accounts(options), period),
    offer(
      'Who pays whom',
      accountsReport,
      (options) => repository.accounts({ ...options, settle: true }),
      period,
    ),
  ].map((each) => ({ ...each, linkTo: statementPath }));
}

export async function accountsPage(page: Page): Promise<View> {
  return {
    title: 'Accounts',
    details: ['A name leads to its statement. Fees and prizes are posted from the results.'],
    under: ACCOUNTS,
    body: [<Entry page={page} />, await reportsIn(page, accountsReports(page))],
  };
}

export const statementReports = (page: Page): Offered[] => [
  offer('Statement', accountReport, () => page.repository.account(page.query('name') ?? '')),
];

export async function statementPage(page: Page): Promise<View> {
  const { name } = await page.repository.account(page.query('name') ?? '');
  return {
    title: name,
    under: ACCOUNTS,
    actions: <Go to={ACCOUNTS}>All accounts</Go>,
    body: [<Entry page={page} player={name} />, await reportsIn(page, statementReports(page))],
  };
}

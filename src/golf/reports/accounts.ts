import { type Column, heading, note, type Report, records, table } from '../../report.js';
import { count } from '../../words.js';
import type { Account, Accounts } from '../operations/read/accounts.js';
import type { Posting } from '../operations/write/post.js';
import { sum } from '../scoring/arithmetic.js';
import { money, moneyCell, PLAYER } from './notation.js';

const amountColumn = <Row>(heading: string, amount: (row: Row) => number): Column<Row> => ({
  heading,
  value: (row) => moneyCell(amount(row)),
});

const TEXT: Column<{ text: string }> = { heading: 'For', kind: 'text', value: ({ text }) => text };

/** Who is owed a balance, in words. */
function owedText(balance: number, who: string): string {
  if (balance === 0) return 'Nothing is owed.';
  return balance > 0
    ? `The club owes ${who} ${money(balance)}.`
    : `The club is owed ${money(-balance)} by ${who}.`;
}

export function accountReport({ name, balance, entries }: Account): Report {
  const statement = table(entries, [
    { heading: 'Date', kind: 'text', value: ({ date }) => date },
    TEXT,
    amountColumn('Amount', ({ amount }) => amount),
    amountColumn('Balance', (entry) => entry.balance),
  ]);
  return {
    title: name,
    details: ['statement of account'],
    sections: entries.length > 0 ? [[statement], [owedText(balance, name)]] : [['Nothing has been posted.']],
    records: records(entries, ['date', 'text', 'amount', 'balance']),
  };
}

export function accountsReport({ from, to, accounts, total, payments }: Accounts): Report {
  const party = (name: string | null): string => name ?? 'The club';
  const paying = table(payments ?? [], [
    { heading: 'From', kind: 'name', value: (payment) => party(payment.from) },
    { heading: 'To', kind: 'text', value: (payment) => party(payment.to) },
    amountColumn('Amount', ({ amount }) => amount),
  ]);
  const listed = [
    table(accounts, [PLAYER, amountColumn('Balance', ({ balance }) => balance)]),
    note('A positive balance is owed to the player.'),
    total === 0
      ? 'The balances add up to nothing, so the club is square.'
      : `In all: ${owedText(total, 'the players')}`,
  ];
  return {
    title: 'Accounts',
    details: [from && `from ${from}`, to && `to ${to}`],
    sections: [
      accounts.length > 0 ? listed : ['Nothing has been posted.'],
      payments?.length ? [heading('To settle up'), paying] : [],
    ],
    records: payments ? records(payments, ['from', 'to', 'amount']) : records(accounts, ['name', 'balance']),
  };
}

export function postingReport({ entries, dryRun }: Posting): Report {
  const total = sum(entries.map(({ amount }) => Math.round(100 * amount))) / 100;
  const made = table(entries, [PLAYER, TEXT, amountColumn('Amount', ({ amount }) => amount)]);
  const summary = `${dryRun ? 'Would post' : 'Posted'} ${count(entries.length, 'sum')}, which come${entries.length === 1 ? 's' : ''} to ${money(total)}.`;
  return {
    sections: entries.length > 0 ? [[made], [summary]] : [['The accounts need no change.']],
    records: records(entries, ['name', 'text', 'amount']),
  };
}

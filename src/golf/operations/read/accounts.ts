import { sum } from '../../scoring/arithmetic.js';
import { settle } from '../../scoring/settle.js';
import type { GolfDatabase } from '../../store/database.js';
import { balances, type Period, statementOf } from '../../store/postings.js';
import { type Noted, noted, textsOf } from '../notices.js';
import { selectPlayer } from '../select.js';
import { allRepostNotices } from './dues.js';

// Amounts are in whole units. A positive balance is the club's debt to the player.

export interface Account {
  name: string;
  balance: number;
  /** In the order posted, each with the balance after it. */
  entries: { date: string; text: string; amount: number; balance: number }[];
}

export interface AccountsOptions extends Period {
  settle?: boolean | undefined;
}

export interface Accounts {
  from: string | null;
  to: string | null;
  /** Everyone with an entry, in alphabetical order. */
  accounts: { name: string; balance: number }[];
  total: number;
  /** With `settle`. A party that is `null` is the club. */
  payments?: { from: string | null; to: string | null; amount: number }[];
  warnings: string[];
}

export function account(db: GolfDatabase, text: string): Account {
  const { id, name } = selectPlayer(db, undefined, text);
  let running = 0;
  const entries = statementOf(db, id).map(({ date, text, cents }) => {
    running += cents;
    return { date, text, amount: cents / 100, balance: running / 100 };
  });
  return { name, balance: running / 100, entries };
}

export function accounts(db: GolfDatabase, options: AccountsOptions): Noted<Accounts> {
  const all = balances(db, options);
  const notices = allRepostNotices(db);
  const listed = {
    from: options.from ?? null,
    to: options.to ?? null,
    accounts: all.map(({ name, cents }) => ({ name, balance: cents / 100 })),
    total: sum(all.map(({ cents }) => cents)) / 100,
    ...(options.settle && {
      payments: settle(all).map(({ from, to, cents }) => ({ from, to, amount: cents / 100 })),
    }),
    warnings: textsOf(notices),
  };
  return noted(listed, notices);
}

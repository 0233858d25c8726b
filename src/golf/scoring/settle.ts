import { sum } from './arithmetic.js';

/** In cents. A party that is `null` is the club. */
export interface Payment {
  from: string | null;
  to: string | null;
  cents: number;
}

/**
 * Payments that clear every balance, where a positive one is owed. Each clears at least one party, so they
 * are fewer than the parties. The club pays or takes what the players' balances do not add up to.
 */
export function settle(balances: readonly { name: string; cents: number }[]): Payment[] {
  const parties = [...balances, { name: null, cents: -sum(balances.map(({ cents }) => cents)) }];
  const largestFirst = (sign: number) =>
    parties
      .map(({ name, cents }) => ({ name, left: sign * cents }))
      .filter(({ left }) => left > 0)
      .sort((a, b) => b.left - a.left);
  const [owed, payments]: [ReturnType<typeof largestFirst>, Payment[]] = [largestFirst(1), []];
  let next = 0;
  for (const payer of largestFirst(-1)) {
    for (let payee = owed[next]; payee && payer.left > 0; payee = owed[next]) {
      const cents = Math.min(payer.left, payee.left);
      payments.push({ from: payer.name, to: payee.name, cents });
      payer.left -= cents;
      payee.left -= cents;
      if (payee.left === 0) next++;
    }
  }
  return payments;
}

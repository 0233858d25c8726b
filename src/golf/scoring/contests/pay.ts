import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { parseAmount } from '../amount.js';
import { sum } from '../arithmetic.js';
import { parseNumber } from '../values.js';

/** What each place is paid: in hundredths of a per cent of the pot, or in cents. */
export interface Pay {
  isShares: boolean;
  places: readonly number[];
}

const WHOLE = 100_00;
const MOST_PLACES = 200;

/** `60%,30%,10%`, or `50,30,20`. */
export function parsePay(text: string): Pay {
  const items = text.split(',').map((item) => item.trim());
  const shares = items.filter((item) => item.endsWith('%'));
  const isShares = shares.length > 0;
  const refuse = (problem: string): never => {
    throw new Refusal(
      `${quote(text)} ${problem}. Write shares, as in 60%,30%,10%, or amounts, as in 50,30,20.`,
    );
  };
  if (items.length > MOST_PLACES) refuse(`is over the limit of ${MOST_PLACES} places`);
  if (isShares && shares.length < items.length) refuse('mixes shares with amounts');
  if (items.some((item) => /^0\d/.test(item))) refuse('has a comma within an amount');
  const places = items.map((item) =>
    isShares ? Math.round(100 * parseNumber(item.slice(0, -1), 'a share', 0, 100, 2)) : parseMoney(item),
  );
  if (isShares && sum(places) > WHOLE) refuse(`adds up to ${sum(places) / 100}% of the pot`);
  return { isShares, places };
}

export const payText = ({ isShares, places }: Pay): string =>
  places.map((place) => `${place / 100}${isShares ? '%' : ''}`).join();

/** So that the fees of the largest field still add up exactly. */
const MOST_CENTS = 10_000_000_00;

/** A fee or a prize, in cents. */
export function parseMoney(text: string): number {
  const cents = parseAmount(text);
  if (cents <= MOST_CENTS) return cents;
  throw new Refusal(`${quote(text)} is over the limit of 10,000,000 for one amount. Check the figure.`);
}

/** Each place's cents. Shares are rounded down, and where they are the whole pot, first place has what that leaves. */
export function amountsFor(pay: Pay | null, pot: number): readonly number[] {
  if (!pay?.isShares) return pay?.places ?? [pot];
  const [first = 0, ...others] = pay.places.map((share) =>
    Number((BigInt(pot) * BigInt(share)) / BigInt(WHOLE)),
  );
  return [sum(pay.places) === WHOLE ? pot - sum(others) : first, ...others];
}

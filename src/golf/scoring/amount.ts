import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { numberOf } from './values.js';

const CURRENCY = '[A-Z]{0,2}\\p{Sc}|[A-Z]{3}|[Kk]r\\.?|Fr\\.';
const CURRENCY_AT_EITHER_END = new RegExp(`^(${CURRENCY})|(${CURRENCY})$`, 'gu');
/** Money has at most two decimals, so a mark before exactly three digits groups thousands. */
const AMOUNT = /^(\d+|[1-9]\d{0,2}([,.'’ ])\d{3}(?:\2\d{3})*)(?:([.,])(?:(\d\d?)|[-–]))?$/;
const MAX_CENTS = 1e14;

/** An amount of money in cents, however its thousands and decimals are marked. */
export function parseAmount(text: string): number {
  const bare = text.normalize('NFKC').replace(CURRENCY_AT_EITHER_END, '').trim();
  const written = /^\d.*e/i.test(bare) ? String(numberOf(bare)) : bare;
  const parts = AMOUNT.exec(written);
  const [, whole = '', grouping, point, decimals = ''] = parts ?? [];
  const cents = Number(whole.replace(/\D/g, '') + decimals.padEnd(2, '0'));
  if (!parts || (point && point === grouping) || cents > MAX_CENTS) {
    throw new Refusal(`${quote(text)} is not an amount. Write a number such as 1250 or 62.50.`);
  }
  if (/^\d+\.\d{3}$/.test(written)) {
    throw new Refusal(`${quote(text)} could be thousands or decimals. Write it as 1250 or 1.25.`);
  }
  return cents;
}

/** Cents as a plain figure: `1250.00`. */
export const amountText = (cents: number): string => (cents / 100).toFixed(2);

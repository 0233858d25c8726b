import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { parseDate } from '../../files/date.js';
import { parseMoney } from '../../scoring/contests/pay.js';
import { parseName } from '../../scoring/names.js';

// What several tables of options are made from.

export function countFrom(least: number, what: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text)) && Number(text) >= least)
      return Number(text);
    throw new Refusal(`${quote(text)} is not ${what}. Write a whole number, ${least} or more.`);
  };
}

export const DAY = { takes: 'date', parse: parseDate, kind: 'date' } as const;
export const NAME = { takes: 'name', parse: parseName, none: true };
export const FIGURE = { none: true, kind: 'figure' } as const;
export const MONEY = { ...FIGURE, takes: 'amount', parse: (text: string) => parseMoney(text) / 100 };

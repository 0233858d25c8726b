import { type Advice, blank, retry } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';

const MONTHS = 'january february march april may june july august september october november december';
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s*/;
const TIME = /( at |[ t])\d{1,2}:\d\d(:\d\d([.,]\d+)?)? ?([ap]m)? ?(z|utc|gmt)?([+-]\d\d(:?\d\d)?)?$/;

export const DATE_ORDERS = { dmy: 'Day first', mdy: 'Month first' };

export type DateOrder = keyof typeof DATE_ORDERS;

/** A date that can be read only one way, as YYYY-MM-DD. */
export const parseDate = (text: string): string => dateIn(text, undefined, []);

/** A cell's date, where the order of day and month may be known. */
export function parseDateCell(text: string, order: DateOrder | undefined): string {
  return dateIn(text, order, [
    retry('give the order of day and month', { dates: blank(Object.keys(DATE_ORDERS).join('|')) }),
  ]);
}

/** Passes on text that is a date in some order of day and month. */
export function someDate(text: string): string {
  return readingsOf(text).length > 0 ? text : parseDate(text);
}

/** The order of day and month that a date shows, if it can be read only one way. */
export function orderShownBy(text: string): DateOrder | undefined {
  const [only, other] = readingsOf(text);
  return other || only?.order === 'ymd' ? undefined : only?.order;
}

function dateIn(text: string, order: DateOrder | undefined, ifEither: readonly Advice[]): string {
  const readings = readingsOf(text);
  const fitting = readings.filter((reading) => !order || !reading.order || reading.order === order);
  const [date, other] = new Set(fitting.map((reading) => reading.date));
  if (date && !other) return date;
  const advice = [...(other ? ifEither : []), retry('give the date yourself', { date: blank('YYYY-MM-DD') })];
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    // Spreadsheets count days from 1900 or from 1904, and the number does not say which.
    throw new Refusal(`${quote(text)} is a count of days. Format its column as dates.`, { advice });
  }
  const problem = date
    ? `could be ${date} or ${other}`
    : `is not a date${readings[0] ? ` in the order ${order}` : ''}`;
  throw new Refusal(`${quote(text)} ${problem}. Write it as YYYY-MM-DD.`, { advice });
}

/** One with no order has its year in full at the start, or its month's name. */
interface Reading {
  date: string;
  order?: DateOrder | 'ymd';
}

function readingsOf(text: string): Reading[] {
  const written = text.normalize('NFKC').trim().toLowerCase().replace(WEEKDAY, '').replace(TIME, '');
  const parts = written
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(\d)(st|nd|rd|th)\b( of)?/, '$1')
    .replace(/^(\d+)([a-z]{3,})(\d+)$/, '$1 $2 $3')
    .split(/[\s,./–−年月日-]+/)
    .filter(Boolean);
  const [a = '', b = '', c = ''] = parts;
  if (parts.length !== 3) return [];
  const reading = (date: string | undefined, order?: Reading['order']): Reading[] =>
    date ? [{ date, order: /[a-z]/.test(a + b) ? undefined : order }] : [];
  if (/^\d{4}$/.test(a)) return reading(isoDate(a, b, c));
  const year = c.length === 2 ? fullYear(c) : c;
  // 25-04-19 may be an ISO date cut short. With slashes or points, the year is last.
  const mayLeadWithYear = /^\d\d-\d\d-\d\d$/.test(written);
  return [
    ...reading(isoDate(year, b, a), 'dmy'),
    ...reading(isoDate(year, a, b), 'mdy'),
    ...reading(mayLeadWithYear ? isoDate(fullYear(a), b, c) : undefined, 'ymd'),
  ];
}

/** The latest such year that is no later than the next. */
function fullYear(digits: string): string {
  const next = new Date().getFullYear() + 1;
  return String(next - ((next - Number(digits)) % 100));
}

function isoDate(year = '', month = '', day = ''): string | undefined {
  const named = month.length >= 3 ? MONTHS.split(' ').findIndex((name) => name.startsWith(month)) + 1 : 0;
  const iso = `${year}-${String(named || month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  const isReal = /^[12]\d{3}-\d\d-\d\d$/.test(iso) && new Date(iso).toJSON()?.startsWith(iso);
  return isReal ? iso : undefined;
}

import { blank, retry } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';

const MONTHS = 'january february march april may june july august september october november december';
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s*/;
const TIME = /( at |[ t])\d{1,2}:\d\d(:\d\d([.,]\d+)?)? ?([ap]m)? ?(z|utc|gmt)?([+-]\d\d(:?\d\d)?)?$/;

/** A date that can be read only one way, as YYYY-MM-DD. */
export function parseDate(text: string): string {
  const readings = new Set(readingsOf(text).flatMap(([year, month, day]) => isoDate(year, month, day) ?? []));
  const [date, other] = readings;
  if (date && !other) return date;
  const advice = [retry('give the date yourself', { date: blank('YYYY-MM-DD') })];
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    // Spreadsheets count days from 1900 or from 1904, and the number does not say which.
    throw new Refusal(`${quote(text)} is a count of days. Format its column as dates.`, { advice });
  }
  const problem = date ? `could be ${date} or ${other}` : 'is not a date';
  throw new Refusal(`${quote(text)} ${problem}. Write it as YYYY-MM-DD.`, { advice });
}

type Reading = [year: string | undefined, month: string | undefined, day: string | undefined];

function readingsOf(text: string): Reading[] {
  const written = text.normalize('NFKC').trim().toLowerCase().replace(WEEKDAY, '').replace(TIME, '');
  const parts = written
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(\d)(st|nd|rd|th)\b( of)?/, '$1')
    .replace(/^(\d+)([a-z]{3,})(\d+)$/, '$1 $2 $3')
    .split(/[\s,./–−年月日-]+/)
    .filter(Boolean);
  if (parts.length !== 3) return [];
  const [a, b, c] = parts;
  if (a?.length === 4 && /^\d/.test(a)) return [[a, b, c]];
  // Excel shows 3-May-25 and 5/25/25, with the year last. Without a month's name it may also be first.
  const year = c?.length === 2 ? fullYear(c) : c;
  const readings: Reading[] = [
    [year, b, a],
    [year, a, b],
  ];
  const mayLeadWithYear = a?.length === 2 && c?.length === 2 && /^\d+$/.test(b ?? '');
  return mayLeadWithYear ? [...readings, [fullYear(a), b, c]] : readings;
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

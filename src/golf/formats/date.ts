import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s*/;
const TIME = /[ t]\d{1,2}:\d\d(:\d\d(\.\d+)?)?\s*([ap]m|z|[+-]\d\d:?\d\d)?$/;

/** A date that can be read only one way, as YYYY-MM-DD. */
export function parseDate(text: string): string {
  const readings = new Set(readingsOf(text).flatMap(([year, month, day]) => isoDate(year, month, day) ?? []));
  const [date, other] = readings;
  if (date && !other) return date;
  const problem = date ? `could be ${date} or ${other}` : 'is not a date';
  throw new Refusal(`${quote(text)} ${problem}. Write it as YYYY-MM-DD, or give it with --date.`);
}

/** Today where the user is, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

type Reading = [year: string | undefined, month: string | undefined, day: string | undefined];

function readingsOf(text: string): Reading[] {
  const written = text.normalize('NFKC').trim().toLowerCase().replace(WEEKDAY, '').replace(TIME, '');
  const parts = written
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(\d)(st|nd|rd|th)\b( of)?/, '$1')
    .split(/[\s,./–−-]+/)
    .filter(Boolean);
  if (parts.length !== 3) return [];
  const [a, b, c] = parts;
  if (a?.length === 4 && /^\d/.test(a)) return [[a, b, c]];
  if (c?.length !== 2) {
    return [
      [c, b, a],
      [c, a, b],
    ];
  }
  // Excel shows 3-May-25 and 5/25/25, with the year last. Without a month's name it may also be first.
  const readings: Reading[] = [
    [fullYear(c), b, a],
    [fullYear(c), a, b],
  ];
  return a?.length === 2 && /^\d+$/.test(b ?? '') ? [...readings, [fullYear(a), b, c]] : readings;
}

/** The latest such year that is no later than the next. */
function fullYear(digits: string): string {
  const next = new Date().getFullYear() + 1;
  return String(next - ((next - Number(digits)) % 100));
}

function isoDate(year = '', month = '', day = ''): string | undefined {
  const named = month.length >= 3 ? MONTHS.findIndex((name) => name.startsWith(month)) + 1 : 0;
  const iso = `${year}-${String(named || month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  const isReal = /^[12]\d{3}-\d\d-\d\d$/.test(iso) && new Date(iso).toJSON()?.startsWith(iso);
  return isReal ? iso : undefined;
}

import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { parseResult, type Result } from '../scoring/cards/result.js';
import type { Hits } from '../scoring/cards/statistics.js';
import { NINES, type Nine } from '../scoring/cards/tee.js';
import { parseName } from '../scoring/names.js';
import {
  type EntryStatus,
  numberOf,
  parseCardPoints,
  parseStatus,
  parseTotal,
  teeIn as teeNameIn,
} from '../scoring/values.js';
import { isNone, unescapeText } from './cell-text.js';

// How a cell's text is read. `undefined` is a cell that says nothing.

type Parse<Value> = (text: string) => Value;

/** No nine holes are played in fewer. */
export const LOWEST_TOTAL = 18;

/** A card of eighteen holes has more strokes than this, and a Stableford card fewer points. */
export const LOWEST_EIGHTEEN = 55;

const UNKNOWN = /^(na|nh|none)$/i;
/** What a leaderboard says of a player who has no status. */
const NO_STATUS = /^(f|finished|playing|active|ok)$/i;
const STATUS =
  /^(w\/?d|withdrawn|withdrew|ds?q|disqualified|cut|mc|missed cut|nr|no return|abs|absent|no[ -]?show)$/i;
const WITHDRAWN = /^(dnf|dns|ns|rtd|ret|retired)$/i;
/** A status that is misspelt or put another way must not be passed over. */
const LIKE_A_STATUS =
  /^(wi?th?d|wit?hd|dis[qk]|retir|inc|abs|unfin|injur|scratched|forfeit|did ?n|no[nt]?\b|miss)|\b(wd|ds?q|dn[fs]|nr|mc|cut)\b/i;
const YES = /^(yes|y|true|x|checked|[✓✔☑✅√]\ufe0f?|1([.,]0+)?)$/i;
const NO = /^(no|n|false|unchecked|[✗✘☐❌]\ufe0f?|0([.,]0+)?)$/i;
const MISSED = /^(miss(ed)?|left|right|short|long|l|r)$/i;

export const textIn = (text: string): string => parseName(unescapeText(text));

export const unlessUnknown =
  (parse: Parse<number>): Parse<number | undefined> =>
  (text) =>
    UNKNOWN.test(text) ? undefined : parse(text);

/** A blank says nothing, but `none` says that there is none. */
export const orNone =
  <Value>(parse: Parse<Value>): Parse<Value | null> =>
  (text) =>
    isNone(text) ? null : parse(text);

/** A formula shows 0 beside an empty card, and a word there is a remark. */
export const unlessZero =
  (parse: Parse<number>): Parse<number | undefined> =>
  (text) =>
    numberOf(text) ? parse(text) : undefined;

/** Half an eighteen-hole rating, or an index worked out by a formula, has more decimals. */
export const toATenth =
  (parse: Parse<number>): Parse<number> =>
  (text) => {
    const sign = text.startsWith('+') ? -1 : 1;
    const tenths = Math.floor(sign * numberOf(text) * 10 + 0.5 + 1e-6);
    return parse(/[.,]\d\d/.test(text) && Number.isFinite(tenths) ? String(tenths / 10) : text);
  };

export function totalIn(text: string): number | undefined {
  if (looksLikeStatus(text) || /^(x|na|none|dnp|bye)$/i.test(text) || numberOf(text) === 0) return undefined;
  if (!text.startsWith('+')) return parseTotal(text);
  throw new Refusal(`${quote(text)} is not a total. Write the strokes, not the score to par.`);
}

/** Net is only evidence, so whatever is not a number of strokes, such as a score to par, says nothing. */
export function netIn(text: string): number | undefined {
  return !text.startsWith('+') && numberOf(text) >= LOWEST_TOTAL ? numberOf(text) : undefined;
}

export function pointsIn(text: string): number | undefined {
  const [, number = text, unit] = /^(.*\d) ?(pts|points)$/i.exec(text) ?? [];
  return unit ? parseCardPoints(number) : unlessZero(parseCardPoints)(text);
}

export const teeIn = (text: string): string | null | undefined => teeNameIn(unescapeText(text));

export function nineIn(text: string): Nine | undefined {
  const named = NINES.filter((nine) => text.toLowerCase().includes(nine));
  return named.length === 1 ? named[0] : undefined;
}

export function holeCountIn(text: string): number {
  const holes = numberOf(text.replace(/ ?holes$/i, ''));
  if (holes === 9 || holes === 18) return holes;
  throw new Refusal(`${quote(text)} is not a number of holes. Write 9 or 18.`);
}

export const yesOrNo = (text: string): boolean | undefined =>
  YES.test(text) ? true : NO.test(text) ? false : undefined;

export function yesIn(text: string): boolean {
  const isYes = yesOrNo(text);
  if (isYes !== undefined) return isYes;
  throw new Refusal(`${quote(text)} is neither yes nor no. Write one of those, or leave the cell empty.`);
}

/** By the values of `PLAYOFF`. */
export const PLAYOFF_CELLS = ['lost', 'won division', 'won'];

export function playoffIn(text: string): number {
  const playoff = PLAYOFF_CELLS.indexOf(text.toLowerCase());
  if (playoff >= 0) return playoff;
  throw new Refusal(`${quote(text)} is not a playoff's result. Write won, or won division.`);
}

/** 1 for a fairway or a green that was hit, and 0 for one that was missed. */
export function hitIn(text: string): number {
  return /^hit$/i.test(text) ? 1 : MISSED.test(text) ? 0 : Number(yesIn(text));
}

export const countIn =
  (what: string, most: number): Parse<number> =>
  (text) => {
    const number = numberOf(text);
    if (Number.isInteger(number) && number >= 0 && number <= most) return number;
    throw new Refusal(`${quote(text)} is not a number of ${what}. Write a whole number from 0 to ${most}.`);
  };

/** `7`, or `7/14`. */
export function hitsIn(text: string): Hits {
  const [hit = '', chances, more] = text.split(/\/| of /);
  if (chances === undefined || more !== undefined) return { hit: countIn('hits', 18)(text) };
  const of = countIn('holes', 18)(chances);
  return { hit: countIn('hits', of)(hit), of };
}

/** A word such as `Validated`, which says nothing of how a player finished. */
export function isOtherStatus(text: string): boolean {
  const isKnown = UNKNOWN.test(text) || NO_STATUS.test(text) || looksLikeStatus(text);
  return !isKnown && /^[a-z][a-z _-]{3,}$/i.test(text) && !LIKE_A_STATUS.test(text);
}

export function statusIn(text: string): EntryStatus | undefined {
  if (UNKNOWN.test(text) || NO_STATUS.test(text) || isOtherStatus(text)) return undefined;
  return WITHDRAWN.test(text) ? 'withdrawn' : /^nc$/i.test(text) ? 'incomplete' : parseStatus(text);
}

function looksLikeStatus(text: string): boolean {
  return STATUS.test(text) || WITHDRAWN.test(text) || /^nc$/i.test(text);
}

/** A status in a cell that is mostly for something else. In capitals it may go on: `DQ (wrong ball)`. */
export function remarkIn(text: string): EntryStatus | undefined {
  const word = /^(DQ|WD|DNF|DNS|RTD|NR)\b/.exec(text)?.[1] ?? text;
  return looksLikeStatus(word) ? statusIn(word) : undefined;
}

/** A hole's result, or `null` for 0, which is a hole not played. */
export function resultIn(text: string): Result | null {
  if (looksLikeStatus(text) && !/^nr$/i.test(text)) {
    throw new Refusal(
      `${quote(text)} is not a result. Move it to a Status column, and leave the hole empty.`,
    );
  }
  const strokes = numberOf(text);
  if (strokes === 0) return null;
  // A sign is left for `parseResult` to refuse: +1 is a bogey, not a hole in one.
  return parseResult(/^\d.*e/i.test(text) && Number.isInteger(strokes) ? String(strokes) : text);
}

/** What `parse` makes of the text, or its refusal. */
export function attempt<Value>(parse: Parse<Value>, text: string): Value | Refusal {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const canRead = (parse: Parse<unknown>, text: string): boolean =>
  !(attempt(parse, text) instanceof Refusal);

const MOST_REMEMBERED = 10_000;

/** The same few results and dates fill a sheet, and parsing each anew would be most of the work. */
export function remembering<Value>(parse: Parse<Value>): Parse<Value> {
  const values = new Map<string, Value>();
  return (text) => {
    const known = values.get(text);
    if (known !== undefined || values.has(text)) return known as Value;
    const value = parse(text);
    if (values.size < MOST_REMEMBERED) values.set(text, value);
    return value;
  };
}

/** Under Sub for, in place of a regular who has been deleted. */
export const NOBODY_CELL = '(deleted)';

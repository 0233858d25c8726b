import { blank, retry } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { nameKey, parseName } from '../scoring/names.js';
import { parseResult, type Result } from '../scoring/result.js';
import { NINES } from '../scoring/tee.js';
import type { EntryStatus } from '../scoring/tournament.js';
import {
  numberOf,
  parseCardPoints,
  parseHandicap,
  parseIndex,
  parsePlayingHandicap,
  parseRating,
  parseSlope,
  parseStatus,
  parseTotal,
  teeIn as teeNameIn,
} from '../scoring/values.js';
import { unescapeText } from './cell-text.js';
import type { ColumnName } from './column-names.js';
import { parseDate } from './date.js';
import type { Row } from './row.js';
import type { FileRound, GivenCard, GivenEntry, GivenTee } from './score-file.js';

type Parsers<Values> = { [Name in keyof Values]-?: (text: string) => Values[Name] };

const UNKNOWN = /^(n\/?a|nh|none)$/i;
/** What a leaderboard says of a player who has no status. */
const NO_STATUS = /^(f|finished|playing|active|ok)$/i;

const parseText = (text: string): string => parseName(unescapeText(text));
const unlessUnknown =
  (parse: (text: string) => number) =>
  (text: string): number | undefined =>
    UNKNOWN.test(text) ? undefined : parse(text);

export const ROUND_FACTS: Parsers<Pick<FileRound, 'course' | 'date' | 'closed' | 'nine'>> = {
  course: parseText,
  date: parseDate,
  closed: parseYes,
  nine: (text) => NINES.find((nine) => text.toLowerCase().includes(nine)),
};

export const TEE_FACTS: Parsers<Pick<GivenTee, 'rating' | 'slope'>> = {
  rating: parseRating,
  slope: parseSlope,
};

export const ENTRY_DETAILS: Parsers<GivenEntry> = { division: parseText, amateur: parseYes };

export const CARD_DETAILS: Parsers<
  Pick<GivenCard, 'tee' | 'handicap' | 'index' | 'playingHandicap' | 'team'>
> = {
  tee: (text) => teeIn(text),
  handicap: unlessUnknown(parseHandicap),
  index: unlessUnknown(parseIndex),
  playingHandicap: unlessUnknown(parsePlayingHandicap),
  team: parseText,
};

/** A formula shows 0 beside an empty card, and a word there is a remark. */
export const unlessZero =
  (parse: (text: string) => number) =>
  (text: string): number | undefined =>
    numberOf(text) ? parse(text) : undefined;

export const TOTALS: Parsers<Pick<GivenCard, 'total' | 'out' | 'in' | 'points'>> = {
  total: unlessZero(parseTotal),
  out: unlessZero(parseTotal),
  in: unlessZero(parseTotal),
  points: (text) => (/^0 ?(pts|points)$/i.test(text) ? 0 : unlessZero(parseCardPoints)(text)),
};

export const teeIn = (text: string): string | null | undefined => teeNameIn(unescapeText(text));

function parseYes(text: string): boolean {
  if (/^(yes|y|true|x|1([.,]0+)?)$/i.test(text)) return true;
  if (/^(no|n|false|0([.,]0+)?)$/i.test(text)) return false;
  throw new Refusal(`${quote(text)} is neither yes nor no. Write one of those, or leave the cell empty.`);
}

export function statusIn(text: string): EntryStatus | undefined {
  return UNKNOWN.test(text) || NO_STATUS.test(text) ? undefined : parseStatus(text);
}

/** For cells outside the Status column, where a printed sheet often has it. */
export function looksLikeStatus(text: string): boolean {
  return /^(w\/?d|ds?q|cut)$/i.test(text);
}

/** A hole's result, or `null` for 0, which is a hole not played. */
export function resultIn(text: string): Result | null {
  if (looksLikeStatus(text)) {
    throw new Refusal(
      `${quote(text)} is not a result. Move it to a Status column, and leave the hole empty.`,
    );
  }
  const strokes = numberOf(text);
  if (strokes === 0) return null;
  // A sign is left for `parseResult` to refuse: +1 is a bogey, not a hole in one.
  return parseResult(/^\d.*e/i.test(text) && Number.isInteger(strokes) ? String(strokes) : text);
}

/** The same few results and dates fill a sheet, and parsing each anew would be most of the work. */
export function remembering<Value>(parse: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    if (!values.has(text)) values.set(text, parse(text));
    return values.get(text) as Value;
  };
}

/** Reads into `known` the values that several rows may repeat, but not contradict. */
export function readAgreeing<Name extends ColumnName>(
  row: Row,
  parsers: Record<Name, (text: string) => unknown>,
  known: Partial<Record<NoInfer<Name>, unknown>>,
  whose: () => string,
): void {
  for (const name in parsers) {
    row.read(row.table.columns.at[name], (text) => {
      const value = parsers[name](text);
      if (value === undefined) return;
      if (known[name] === undefined) known[name] = value;
      const [earlier, here] = [String(known[name]), String(value)];
      if (earlier === here || nameKey(earlier) === nameKey(here)) return;
      const isOption = name === 'date' || name === 'course';
      const advice = isOption
        ? [retry(`give the ${name} yourself`, { [name]: blank(name.toUpperCase()) })]
        : [];
      throw new Refusal(
        `${whose()} has ${name} ${quote(here)} here, but ${quote(earlier)} above. Make them agree.`,
        { advice },
      );
    });
  }
}

import { Refusal } from '../../refusal.js';
import { count, quote } from '../../words.js';
import { MAX_STROKES } from './cards/result.js';
import type { Rating } from './cards/tee.js';
import { parseName } from './names.js';

// The values that a cell and an option can both give, each read one way.

export const MAX_ROUNDS = 100;

export const MAX_PLAYERS = 5_000_000;

export const ENTRY_STATUSES = ['withdrawn', 'disqualified', 'cut', 'incomplete', 'absent'] as const;

export type EntryStatus = (typeof ENTRY_STATUSES)[number];

/** A number with a point or a comma for decimals, or `NaN`. */
export function numberOf(text: string): number {
  const written = text.normalize('NFKC').trim().replace(/^[−–]/, '-').replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(written) ? Number(written) : Number.NaN;
}

export function parseNumber(text: string, what: string, min: number, max: number, decimals = 0): number {
  const value = numberOf(text);
  const rounded = Number(value.toFixed(decimals));
  // Spreadsheets keep 11.4 as 11.399999999999999.
  if (Math.abs(value - rounded) < 1e-9 && rounded >= min && rounded <= max) return rounded + 0;
  const kind = decimals
    ? `a number from ${min} to ${max}, with ${count(decimals, 'decimal')} at most`
    : `a whole number from ${min} to ${max}`;
  throw new Refusal(`${quote(text)} is not ${what}. Write ${kind}.`);
}

export const wholeNumber =
  (what: string, min: number, max: number) =>
  (text: string): number =>
    parseNumber(text, what, min, max);

export function listOf<Value>(parse: (text: string) => Value): (text: string) => Value[] {
  return (text) =>
    text
      .trim()
      .split(/\s*,\s*|\s+/)
      .map((item) => parse(item));
}

export const parsePar = (text: string): number => parseNumber(text, 'a par', 3, 6);
export const parseHole = (text: string, holes = 18): number => parseNumber(text, 'a hole', 1, holes);
export const parseStrokeIndex = (text: string): number => parseNumber(text, 'a stroke index', 1, 18);
export const parseSlope = (text: string): number => parseNumber(text, 'a slope', 55, 155);
export const parseRating = (text: string): number => parseNumber(text, 'a course rating', 10, 90, 1);
export const parseTotalPar = (text: string): number => parseNumber(text, 'a total par', 27, 99);
export const parseYards = (text: string): number => parseNumber(text, "a hole's length", 1, 1200);
export const parseTotal = (text: string): number => parseNumber(text, 'a total', 9, 18 * MAX_STROKES);
export const parseCardPoints = (text: string): number => parseNumber(text, "a card's points", -54, 144);
export const parsePcc = (text: string): number =>
  parseNumber(text, 'a playing conditions calculation', -1, 3);
export const parsePoints = (text: string): number => parseNumber(text, 'a number of points', 0, 1_000_000, 2);

export function parseRoundNumber(text: string): number {
  return parseNumber(text.replace(/^(round|rd|r|day)\s*/i, ''), 'a round', 1, MAX_ROUNDS);
}

/** `35.3/121`. */
export function parseNineRating(text: string): Rating {
  const [rating = '', slope, more] = text.split('/');
  if (slope !== undefined && more === undefined)
    return { rating: parseRating(rating), slope: parseSlope(slope) };
  throw new Refusal(`${quote(text)} is not a rating and slope. Write both, as in 35.3/121.`);
}

/** Plus 20. */
export const BEST_HANDICAP = -20;

export const parseHandicap = (text: string): number => parsePlusOrMinus(text, 'a handicap', 80, 1);
export const parseIndex = (text: string): number => parsePlusOrMinus(text, 'a handicap index', 54, 1);
export const parsePlayingHandicap = (text: string): number =>
  parsePlusOrMinus(text, 'a playing handicap', 80, 0);

/** `+2` and `-2` are both a plus handicap, and stored as -2. */
function parsePlusOrMinus(text: string, what: string, max: number, decimals: number): number {
  if (/^scr(atch)?$/i.test(text.trim())) return 0;
  return parseNumber(text.normalize('NFKC').trim().replace(/^\+/, '-'), what, BEST_HANDICAP, max, decimals);
}

const STATUS_WORDS: [pattern: RegExp, status: EntryStatus][] = [
  [/^(w\/?d|withdrawn|withdrew)$/i, 'withdrawn'],
  [/^(dq|dsq|disqualified)$/i, 'disqualified'],
  [/^(cut|mc|missed cut)$/i, 'cut'],
  [/^(nr|no return|incomplete)$/i, 'incomplete'],
  [/^(abs|absent|no[ -]?show)$/i, 'absent'],
];

export function parseStatus(text: string): EntryStatus {
  const status = STATUS_WORDS.find(([pattern]) => pattern.test(text.normalize('NFKC').trim()))?.[1];
  if (status) return status;
  throw new Refusal(
    `${quote(text)} is not a status. Write withdrawn (WD), disqualified (DQ), cut, incomplete (NR) or absent.`,
  );
}

export function parseChoice<Choice extends string>(
  text: string,
  what: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === text.toLowerCase());
  if (choice) return choice;
  throw new Refusal(`${quote(text)} is not ${what}. Write one of: ${choices.join(', ')}.`);
}

/** On a start sheet, Tee may be when a group goes off, or from which hole. `none` is the unnamed tee. */
export function teeIn(text: string): string | null | undefined {
  if (/^(\d{1,2}[:.]\d\d(:\d\d)? ?([ap]m)?|\d{1,2} ?[ap]m|(1|10)(st|th|\.0+)?)$/i.test(text))
    return undefined;
  return /^none$/i.test(text) ? null : parseName(text);
}

export const parseRounds = (text: string): number | 'all' =>
  /^all$/i.test(text) ? 'all' : parseRoundNumber(text);

export const PLAYS = {
  individual: 'Singles',
  'four-ball': 'Four-ball',
  foursomes: 'Foursomes',
  greensomes: 'Greensomes',
  scramble: 'Scramble',
};

/** Who competes: players on their own, partners with a ball each, or partners with one between them. */
export type Play = keyof typeof PLAYS;

const SPELLINGS: [pattern: RegExp, play: Play][] = [
  [/^(individual|singles?)$/, 'individual'],
  [/^((four|4|better|best)balls?|4bbb)$/, 'four-ball'],
  [/^(foursomes?|alternateshot)$/, 'foursomes'],
  [/^(greensomes?|chapman|pinehurst)$/, 'greensomes'],
  [/^(texas)?scramble$/, 'scramble'],
];

export function parsePlay(text: string): Play {
  const written = text.toLowerCase().replace(/[\s_-]/g, '');
  const play = SPELLINGS.find(([pattern]) => pattern.test(written))?.[1];
  if (play) return play;
  throw new Refusal(`${quote(text)} is not a kind of play. Write one of: ${Object.keys(PLAYS).join(', ')}.`);
}

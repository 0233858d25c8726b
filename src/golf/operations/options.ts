import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { DATE_ORDERS, parseDate } from '../files/date.js';
import { FILE_KINDS } from '../files/score-file.js';
import type { Rating } from '../scoring/cards/tee.js';
import { DRAW_ORDERS, parseTime } from '../scoring/draw/draw.js';
import { parseMemberId } from '../scoring/handicaps/member.js';
import { parseName } from '../scoring/names.js';
import { checkRules, RULE_NAMES, type Rules, rulesIn } from '../scoring/rules.js';
import * as values from '../scoring/values.js';

export function listOf<Value>(parse: (text: string) => Value): (text: string) => Value[] {
  return (text) =>
    text
      .trim()
      .split(/\s*,\s*|\s+/)
      .map((item) => parse(item));
}

function parseTee(text: string): string | null {
  const name = values.teeIn(text);
  if (name !== undefined) return name;
  throw new Refusal(
    `${quote(text)} is a time or a hole, not a tee. Name the tee by its colour, as in White.`,
  );
}

function countFrom(least: number, what: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text)) && Number(text) >= least)
      return Number(text);
    throw new Refusal(`${quote(text)} is not ${what}. Write a whole number, ${least} or more.`);
  };
}

// Arguments, and the options that one command reads in its own way.
export const parseLeaders = countFrom(0, 'a number of leaders');
export const parsePlaces = countFrom(1, 'a number of places');
export const parseChangeId = countFrom(1, "a change's ID");
export const parsePointsList = listOf(values.parsePoints);

/** How the value of each option is read, whether a person typed it or a program passed it. */
export const OPTION_PARSERS = {
  round: values.parseRoundNumber,
  through: values.parseRoundNumber,
  date: parseDate,
  from: parseDate,
  to: parseDate,
  best: countFrom(1, 'a number of results'),
  dates: (text: string) => values.parseChoice(text, 'an order of day and month', DATE_ORDERS),
  as: (text: string) => values.parseChoice(text, 'a kind of file', FILE_KINDS),
  nine: values.parseNine,
  tee: parseTee,
  pars: listOf(values.parsePar),
  par: values.parseTotalPar,
  strokeIndex: listOf(values.parseStrokeIndex),
  yards: listOf(values.parseYards),
  rating: values.parseRating,
  slope: values.parseSlope,
  front: values.parseNineRating,
  back: values.parseNineRating,
  pcc: values.parsePcc,
  id: parseMemberId,
  status: values.parseStatus,
  handicap: values.parseHandicap,
  index: values.parseIndex,
  playingHandicap: values.parsePlayingHandicap,
  division: parseName,
  team: parseName,
  group: parseName,
  size: (text: string) => values.parseNumber(text, 'the size of a group', 1, 8),
  start: parseTime,
  every: (text: string) => values.parseNumber(text, 'a number of minutes', 1, 120),
  order: (text: string) => values.parseChoice(text, 'an order of play', DRAW_ORDERS),
  seed: (text: string) => values.parseNumber(text, 'a seed', 0, Number.MAX_SAFE_INTEGER),
  total: values.parseTotal,
  out: values.parseTotal,
  in: values.parseTotal,
  points: values.parseCardPoints,
};

/** The options that have a value or are left out. `null` clears any other. */
const NEVER_NONE = [
  'round',
  'through',
  'date',
  'from',
  'to',
  'best',
  'dates',
  'as',
  'pars',
  'size',
  'start',
  'every',
  'order',
  'seed',
];

/** Options that cannot be given together. */
export const CONFLICTS: Record<string, string[]> = {
  close: ['reopen'],
  knockout: ['roundRobin'],
  match: ['tournament'],
  rework: ['round', ...RULE_NAMES],
};

const isRating = (value: unknown): value is Rating =>
  typeof value === 'object' && value !== null && 'slope' in value;

export const canBeNone = (option: string): boolean =>
  option in OPTION_PARSERS && !NEVER_NONE.includes(option);

/**
 * An operation's options, checked once at the door so that the inside can trust them. `own` has the
 * parsers of those that this operation reads in its own way.
 */
export function checked<Options extends object>(
  options: Options & Partial<Rules>,
  own: Record<string, (text: string) => unknown> = {},
): Options {
  checkRules(options);
  const isGiven = (name: string): boolean => (Reflect.get(options, name) ?? false) !== false;
  for (const [one, others] of Object.entries(CONFLICTS)) {
    const other = isGiven(one) && others.find(isGiven);
    if (other) throw new Refusal(`The options ${one} and ${other} do not go together. Give one of them.`);
  }
  const parsed = Object.entries({ ...OPTION_PARSERS, ...own }).flatMap(([name, parse]) => {
    const value: unknown = Reflect.get(options, name);
    if (value === undefined || (value === null && canBeNone(name) && !(name in own))) return [];
    return [[name, parse(isRating(value) ? `${value.rating}/${value.slope}` : String(value))]];
  });
  return { ...options, ...rulesIn(options), ...Object.fromEntries(parsed) };
}

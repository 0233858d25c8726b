import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { DATE_ORDERS, parseDate } from '../files/date.js';
import { FILE_KINDS } from '../files/score-file.js';
import { DRAW_ORDERS, parseTime } from '../scoring/draw.js';
import { parseMemberId } from '../scoring/member.js';
import { parseName } from '../scoring/names.js';
import { checkRules, type Rules, rulesIn } from '../scoring/rules.js';
import type { Rating } from '../scoring/tee.js';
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

/** How the value of each option is read, whether a person typed it or a program passed it. */
export const OPTION_PARSERS = {
  round: values.parseRoundNumber,
  through: values.parseRoundNumber,
  date: parseDate,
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
  'dates',
  'as',
  'pars',
  'size',
  'start',
  'every',
  'order',
  'seed',
];

const isRating = (value: unknown): value is Rating =>
  typeof value === 'object' && value !== null && 'slope' in value;

export const canBeNone = (option: string): boolean =>
  option in OPTION_PARSERS && !NEVER_NONE.includes(option);

/** A writing operation's options, checked once at the door so that the inside can trust them. */
export function checked<Options extends object>(options: Options & Partial<Rules>): Options {
  checkRules(options);
  const parsed = Object.entries(OPTION_PARSERS).flatMap(([name, parse]) => {
    const value: unknown = Reflect.get(options, name);
    if (value === undefined || (value === null && canBeNone(name))) return [];
    return [[name, parse(isRating(value) ? `${value.rating}/${value.slope}` : String(value))]];
  });
  return { ...options, ...rulesIn(options), ...Object.fromEntries(parsed) };
}

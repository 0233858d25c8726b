import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { upTo } from './arithmetic.js';
import { MAX_STROKES } from './cards/result.js';
import { FORMAT_NAMES, FORMATS } from './contests/format.js';
import { FORFEIT, parseAbsence, parseStakes, weightsIn } from './matches/match-values.js';
import { parseName } from './names.js';
import { type OptionSpec, type OptionTable, oneOf } from './option.js';
import {
  listOf,
  MAX_PLAYERS,
  MAX_ROUNDS,
  PLAYS,
  parseChoice,
  parseNumber,
  parsePlay,
  parsePlayingHandicap,
  parseRoundNumber,
  wholeNumber,
} from './values.js';

const FIELD = 'Divisions, a cut, nine holes, tees and a maximum score';
const TEAMS = 'Teams and matches';
const LEAGUE = 'A league, and its own handicaps';

const percentage = (what: string) => (text: string) => parseNumber(text.replace(/%$/, ''), what, 0, 100, 1);
const formatLabels = Object.fromEntries(FORMAT_NAMES.map((name) => [name, FORMATS[name].label]));

function parseMaxScore(text: string): string {
  const written = text.trim().toLowerCase().replace(/[ _]/g, '-');
  if (/^\d/.test(written)) return String(parseNumber(text, 'a maximum score', 3, MAX_STROKES));
  return parseChoice(written, 'a number or a maximum score', ['double-par', 'net-double-bogey']);
}

/** In the order of their JSON. Each has a column, and has a default or can be none. */
export const RULES = {
  format: {
    choices: formatLabels,
    parse: (text: string) => parseChoice(text.replace(/^par$/i, 'bogey'), 'a format', FORMAT_NAMES),
    takes: 'name',
    help: `${FORMAT_NAMES.slice(0, -1).join(', ')} or ${FORMAT_NAMES.at(-1)}`,
    default: 'gross',
  },
  allowance: {
    parse: percentage('an allowance'),
    takes: 'percent',
    help: 'the share of the handicap that players receive',
    default: 100,
    label: 'Allowance, %',
    kind: 'figure',
  },
  ties: {
    ...oneOf('a rule for ties', { shared: 'Shared, or a playoff', countback: 'Countback' }),
    takes: 'rule',
    help: 'shared or countback',
    default: 'shared',
  },
  cut: {
    parse: wholeNumber('a cut', 1, MAX_PLAYERS),
    takes: 'top',
    help: 'keep this many and ties, or none',
    none: true,
    hint: 'This many and ties.',
    kind: 'figure',
    section: FIELD,
  },
  cutAfter: {
    parse: parseRoundNumber,
    takes: 'round',
    help: 'the round after which the cut falls',
    default: 2,
    label: 'Cut after round',
    kind: 'figure',
    section: FIELD,
  },
  teamBest: {
    parse: wholeNumber('a number of scores', 1, 100),
    takes: 'number',
    help: "how many of a team's scores count",
    none: true,
    label: 'Best scores of a team',
    hint: 'How many count.',
    section: TEAMS,
  },
  teamPer: {
    ...oneOf('a way to count a team', { round: 'By the round', hole: 'Hole by hole' }),
    takes: 'unit',
    help: 'count them for each round or hole',
    default: 'round',
    label: 'Teams are counted',
    section: TEAMS,
  },
  /** How many holes a course handicap on a nine-hole round is for. It is never assumed: see `rulesGiven`. */
  handicapHoles: {
    parse: (text: string) => Number(parseChoice(text, 'a number of holes', ['9', '18'])),
    takes: 'holes',
    help: '9 if handicaps on nine holes are not to be halved, or 18',
    default: 18,
    label: 'On nine holes, handicaps are',
    choices: { 9: 'Taken as they are', 18: 'Halved' },
    section: FIELD,
  },
  play: {
    parse: parsePlay,
    takes: 'name',
    help: 'individual, four-ball, foursomes, greensomes or scramble',
    default: 'individual',
    label: 'Played as',
    choices: PLAYS,
  },
  sideAllowance: {
    parse: (text: string) => weightsIn(text).join(),
    takes: 'list',
    help: "a single ball's share of each handicap, lowest first, or none",
    none: true,
    label: 'Shares for one ball, %',
    hint: 'Lowest first, as in 35,15. Blank for the usual.',
    section: TEAMS,
  },
  matchPoints: {
    parse: parseStakes,
    takes: 'list',
    help: 'points for any of match, hole, front, back, total and team, as in hole=2,total=2',
    default: 'match=1',
    label: 'Points in a match',
    hint: 'For any of match, hole, front, back, total and team.',
    section: TEAMS,
  },
  holeStrokes: {
    parse: wholeNumber('a number of strokes', 0, 9),
    takes: 'number',
    help: 'the most strokes received on one hole of a match, or none',
    none: true,
    label: 'Most strokes on a hole',
    hint: 'In a match.',
    section: TEAMS,
  },
  league: {
    help: 'its rounds are weeks, each standing alone',
    off: 'its rounds add up',
    default: false,
    label: 'A league: each round is a week that stands alone',
    section: LEAGUE,
  },
  absent: {
    parse: parseAbsence,
    takes: 'rule',
    help: 'what an absence costs in a match: forfeit, or a stand-in as in par+3',
    default: FORFEIT,
    label: 'An absence costs',
    hint: 'forfeit, or par+3 for a stand-in who scores three over par.',
    section: TEAMS,
  },
  leagueHandicap: {
    parse: (text: string) => bestOfLast(text).join('/'),
    takes: 'best/last',
    help: 'play off the best so many of the last so many cards, as in 3/4, or none',
    none: true,
    label: 'Best cards of the last',
    hint: '3/4 is the best three of the last four.',
    section: LEAGUE,
  },
  leaguePercent: {
    parse: percentage('a percentage'),
    takes: 'percent',
    help: "the share of those cards' mean over par that players receive",
    default: 100,
    label: 'Percentage',
    kind: 'figure',
    section: LEAGUE,
  },
  leagueMax: {
    parse: wholeNumber('a highest handicap', 0, 80),
    takes: 'handicap',
    help: "the highest that a league's handicap goes, or none",
    none: true,
    label: 'Highest',
    kind: 'figure',
    section: LEAGUE,
  },
  leagueCap: {
    ...oneOf('a cap on a hole', { 'net-double-bogey': 'Net double bogey at most' }),
    takes: 'cap',
    help: 'net-double-bogey for the most that a hole counts toward it, or none',
    none: 'In full',
    label: 'A hole counts',
    section: LEAGUE,
  },
  divisions: {
    parse: (text: string) => divisionLimits(text).join(),
    takes: 'list',
    help: 'the highest playing handicap of each but the last, as in 12,20, or none',
    none: true,
    hint: 'The highest handicap of each but the last, as in 12,20.',
    section: FIELD,
  },
  tees: {
    ...oneOf("a rule for members' tees", { own: 'Their usual tees', same: 'The same tee as everyone' }),
    takes: 'rule',
    help: 'own if members play their usual tees, same if all play one, or none',
    none: 'Not decided',
    label: 'Members play',
    section: FIELD,
  },
  maxScore: {
    parse: parseMaxScore,
    takes: 'most',
    help: 'the most that a hole counts: double-par, net-double-bogey or a number, or none',
    none: true,
    label: 'Maximum score on a hole',
    hint: 'double-par, net-double-bogey or a number. A pick-up counts that.',
    section: FIELD,
  },
  onePrize: {
    parse: (text: string) => text.split(',').map(parseName).join(),
    takes: 'list',
    help: 'contests, in order, of which a player takes a prize in one only, or none',
    none: true,
    label: 'One prize to a player, of',
    hint: 'Contests in order, as in Main,Best gross.',
    section: FIELD,
  },
} satisfies OptionTable;

type Table = typeof RULES;

/** A tournament's terms of competition. */
export type Rules = {
  [Name in keyof Table]:
    | (Table[Name] extends { parse: (text: string) => infer Value } ? Value : boolean)
    | (Table[Name] extends { none: unknown } ? null : never);
};

export const RULE_NAMES = Object.keys(RULES) as (keyof Rules)[];
export const LEAGUE_RULES = ['leagueHandicap', 'leaguePercent', 'leagueMax', 'leagueCap'] as const;
export const DEFAULT_RULES = Object.fromEntries(
  Object.entries<OptionSpec>(RULES).map(([name, rule]) => [name, rule.default ?? null]),
) as Rules;

/** The two numbers of `3/4`. */
export function bestOfLast(text: string): [best: number, last: number] {
  const [, best = 0, last = 0] = /^(\d+) ?\/ ?(\d+)$/.exec(text.trim())?.map(Number) ?? [];
  if (best > 0 && best <= last && last <= MAX_ROUNDS) return [best, last];
  throw new Refusal(
    `${quote(text)} is not a league's handicap. Write the best so many of the last so many cards, up to ${MAX_ROUNDS}, as in 3/4.`,
  );
}

/** The rules among some options. */
export function rulesIn(options: Partial<Rules>): Partial<Rules> {
  return Object.fromEntries(
    RULE_NAMES.flatMap((name) => (options[name] === undefined ? [] : [[name, options[name]]])),
  );
}

/** The same, to be stored. A formula for a league's handicaps makes a league, unless they say that it is none. */
export function rulesToStore(options: Partial<Rules>): Partial<Rules> {
  return { ...(options.leagueHandicap && { league: true }), ...rulesIn(options) };
}

/** The highest playing handicap of each division but the last, from text such as `12,20`. */
export function divisionLimits(text: string): number[] {
  const limits = listOf(parsePlayingHandicap)(text);
  if (limits.every((limit, at) => limit > (limits[at - 1] ?? -Infinity))) return limits;
  throw new Refusal(`${quote(text)} does not rise. Give each division's highest handicap, as in 12,20.`);
}

/** Divisions by handicap are named 1, 2, 3 and so on, from the lowest. */
export function divisionFor(limits: readonly number[], handicap: number): string {
  return String(limits.filter((limit) => handicap > limit).length + 1);
}

export function divisionNames(rule: string | null): string[] {
  return rule === null ? [] : upTo(divisionLimits(rule).length + 1).map(String);
}

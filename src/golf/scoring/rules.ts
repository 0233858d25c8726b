import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { upTo } from './arithmetic.js';
import { parseStakes, weightsIn } from './matches/match-values.js';
import {
  MAX_PLAYERS,
  MAX_ROUNDS,
  type Play,
  parseChoice,
  parseNumber,
  parsePlay,
  parsePlayingHandicap,
  parseRoundNumber,
} from './values.js';

export const FORMAT_NAMES = ['gross', 'net', 'stableford', 'modified-stableford'] as const;
export const TIE_RULES = ['shared', 'countback'] as const;
export const TEAM_UNITS = ['round', 'hole'] as const;

export const TEE_RULES = ['own', 'same'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** A tournament's terms of competition. */
export interface Rules {
  format: FormatName;
  /** The percentage of the course handicap that a player receives. */
  allowance: number;
  ties: (typeof TIE_RULES)[number];
  /** The top this many and ties play on. */
  cut: number | null;
  cutAfter: number;
  teamBest: number | null;
  teamPer: (typeof TEAM_UNITS)[number];
  /** How many holes a course handicap on a nine-hole round is for. It is never assumed: see `rulesGiven`. */
  handicapHoles: number;
  play: Play;
  /** The percentages of partners' handicaps that a single ball plays off, lowest first, as in `35,15`. */
  sideAllowance: string | null;
  /** What a match is played for, as in `hole=2,total=2`. */
  matchPoints: string;
  /** The most strokes received on one hole of a match. */
  holeStrokes: number | null;
  /** A league's own handicap, from the best so many of the last so many cards: `3/4`. */
  leagueHandicap: string | null;
  leaguePercent: number;
  leagueMax: number | null;
  /** The most that a hole counts toward it. */
  leagueCap: 'net-double-bogey' | null;
  /** The highest playing handicap of each division but the last, as in `12,20`. */
  divisions: string | null;
  /** Whether members play their own usual tees, or the same as everyone. */
  tees: (typeof TEE_RULES)[number] | null;
}

export const DEFAULT_RULES: Rules = {
  format: 'gross',
  allowance: 100,
  ties: 'shared',
  cut: null,
  cutAfter: 2,
  teamBest: null,
  teamPer: 'round',
  handicapHoles: 18,
  play: 'individual',
  sideAllowance: null,
  matchPoints: 'match=1',
  holeStrokes: null,
  leagueHandicap: null,
  leaguePercent: 100,
  leagueMax: null,
  leagueCap: null,
  divisions: null,
  tees: null,
};

export const RULE_NAMES = Object.keys(DEFAULT_RULES) as (keyof Rules)[];

export const LEAGUE_RULES = ['leagueHandicap', 'leaguePercent', 'leagueMax', 'leagueCap'] as const;

export const RULE_PARSERS: { [Name in keyof Rules]: (text: string) => NonNullable<Rules[Name]> } = {
  format: (text) => parseChoice(text, 'a format', FORMAT_NAMES),
  allowance: (text) => parseNumber(text.replace(/%$/, ''), 'an allowance', 0, 100, 1),
  ties: (text) => parseChoice(text, 'a rule for ties', TIE_RULES),
  cut: (text) => parseNumber(text, 'a cut', 1, MAX_PLAYERS),
  cutAfter: parseRoundNumber,
  teamBest: (text) => parseNumber(text, 'a number of scores', 1, 100),
  teamPer: (text) => parseChoice(text, 'a way to count a team', TEAM_UNITS),
  handicapHoles: (text) => Number(parseChoice(text, 'a number of holes', ['9', '18'])),
  play: parsePlay,
  sideAllowance: (text) => weightsIn(text).join(),
  matchPoints: parseStakes,
  holeStrokes: (text) => parseNumber(text, 'a number of strokes', 0, 9),
  leagueHandicap: (text) => bestOfLast(text).join('/'),
  leaguePercent: (text) => parseNumber(text.replace(/%$/, ''), 'a percentage', 0, 100, 1),
  leagueMax: (text) => parseNumber(text, 'a highest handicap', 0, 80),
  leagueCap: (text) => parseChoice(text, 'a cap on a hole', ['net-double-bogey'] as const),
  divisions: (text) => divisionLimits(text).join(),
  tees: (text) => parseChoice(text, "a rule for members' tees", TEE_RULES),
};

/** The two numbers of `3/4`. */
export function bestOfLast(text: string): [best: number, last: number] {
  const [, best = 0, last = 0] = /^(\d+) ?\/ ?(\d+)$/.exec(text.trim())?.map(Number) ?? [];
  if (best > 0 && best <= last && last <= MAX_ROUNDS) return [best, last];
  throw new Refusal(
    `${quote(text)} is not a league's handicap. Write the best so many of the last so many cards, up to ${MAX_ROUNDS}, as in 3/4.`,
  );
}

/** A list is kept as text, but a program may pass an array. */
const asKept = (value: unknown): unknown => (Array.isArray(value) ? value.join() : value);

/** The rules among some options. */
export function rulesIn(options: Partial<Rules>): Partial<Rules> {
  return Object.fromEntries(
    RULE_NAMES.flatMap((name) => (options[name] === undefined ? [] : [[name, asKept(options[name])]])),
  );
}

/** Refuses rules that a program passed and that could not have been typed. */
export function checkRules(rules: Partial<Rules>): void {
  for (const name of RULE_NAMES) {
    const value = asKept(rules[name]);
    const isNone = value === undefined || (value === null && DEFAULT_RULES[name] === null);
    const parsed = isNone ? value : RULE_PARSERS[name](String(value));
    if (parsed !== value) {
      throw new Refusal(`${name} must be ${JSON.stringify(parsed)}, not ${JSON.stringify(value)}.`);
    }
  }
}

/** The highest playing handicap of each division but the last, from text such as `12,20`. */
export function divisionLimits(text: string): number[] {
  const limits = text
    .trim()
    .split(/\s*,\s*|\s+/)
    .map(parsePlayingHandicap);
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

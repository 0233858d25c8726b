import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { upTo } from './arithmetic.js';
import { parsePlayingHandicap } from './values.js';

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

import type { Rules } from '../rules.js';
import { playOf, type Tournament } from '../tournament.js';
import { formatOf } from './format.js';

/** A way to get a result from a tournament's cards. Flags on a report make one that is not stored. */
export interface Contest<T extends Tournament = Tournament> {
  tournament: T;
  /** The rules that it has in place of the tournament's. */
  own: Partial<Rules>;
  /** Those, and the tournament's for the rest. */
  rules: Rules;
  /** Those that count. */
  rounds: T['rounds'];
}

export function contestOf<T extends Tournament>(tournament: T, own: Partial<Rules> = {}): Contest<T> {
  return { tournament, own, rules: { ...tournament.rules, ...own }, rounds: tournament.rounds };
}

export function withRules<C extends Contest>(contest: C, rules: Partial<Rules>): C {
  return { ...contest, own: { ...contest.own, ...rules }, rules: { ...contest.rules, ...rules } };
}

/** The tournament's own contest, but for these of another's rules, and what that one says its handicaps are for. */
export function mainOf({ tournament, own }: Contest, ...kept: (keyof Rules)[]): Contest {
  const names: string[] = [...kept, 'handicapHoles'];
  return contestOf(
    tournament,
    Object.fromEntries(Object.entries(own).filter(([name]) => names.includes(name))),
  );
}

/** Whether its scores are other than the tournament's own, which alone make the cut and have the playoff. */
export function isRescored(contest: Contest): boolean {
  const { tournament, rules, rounds } = contest;
  return (
    rules.format !== tournament.rules.format ||
    (formatOf(contest).handicapped && rules.allowance !== tournament.rules.allowance) ||
    rounds.some((round) => playOf(contest, round) !== playOf(tournament, round))
  );
}

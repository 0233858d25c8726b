import { type Fraction, roundFraction, sum, tenths, thousandths } from '../arithmetic.js';
import type { LeagueHandicap } from '../cards/card.js';
import { toParText } from '../cards/card.js';
import { bestOfLast, type Rules } from '../rules.js';

/** A league's handicap after these scores over par, oldest first. There must be at least one. */
export function leagueHandicap(rules: Rules, overPar: readonly number[]): number {
  return Math.min(roundFraction(...formula(rules, overPar).exact), rules.leagueMax ?? Infinity);
}

function formula(
  rules: Rules,
  overPar: readonly number[],
): Record<'last' | 'best', number[]> & { exact: Fraction } {
  const [counted, among] = bestOfLast(rules.leagueHandicap ?? '');
  const last = overPar.slice(-among);
  const best = last.toSorted((a, b) => a - b).slice(0, counted);
  return { last, best, exact: [sum(best) * tenths(rules.leaguePercent), best.length * 1000] };
}

/** `best 3 of +5, +12, +6, +7: 18 ÷ 3 × 90% = 5.4, which rounds to 5`. */
export function explainLeagueHandicap(rules: Rules, { handicap, scores }: LeagueHandicap): string {
  if (scores.length === 0 || rules.leagueHandicap === null) return `${handicap}, as the league had it`;
  const { last, best, exact } = formula(rules, scores);
  const cards = last.map(toParText).join(', ');
  const [shown, rounded] = [thousandths(exact), roundFraction(...exact)];
  return (
    `${best.length < last.length ? `best ${best.length}` : 'mean'} of ${cards}: ` +
    `${sum(best)} ÷ ${best.length} × ${rules.leaguePercent}% = ${shown}` +
    (shown === rounded ? '' : `, which rounds to ${rounded}`) +
    (handicap < rounded ? `, held to the maximum of ${handicap}` : '')
  );
}

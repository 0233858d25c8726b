import { sum, upTo } from '../arithmetic.js';
import { groupByFigure, type Line } from './positions.js';
import type { Standing } from './standing.js';

export interface Prize {
  position: number | null;
  tied: boolean;
  name: string;
  prize: number;
}

/** Each group of tied players, with the sum of the amounts for the places that it covers. */
export function coverPlaces<L extends Pick<Line, 'position'>>(
  standings: readonly L[],
  amounts: readonly number[],
): { tie: L[]; pool: number }[] {
  const ranked = standings.filter((standing) => standing.position !== null);
  let covered = 0;
  return groupByFigure(ranked, (standing) => standing.position ?? 0).map((tie) => {
    covered += tie.length;
    return { tie, pool: sum(amounts.slice(covered - tie.length, covered)) };
  });
}

/** Cents in equal parts. The odd ones go to the first, so that the parts add up. */
export const equalParts = (cents: number, parts: number): number[] =>
  upTo(parts).map((nth) => Math.floor((cents + parts - nth) / parts));

/** What each ranked line wins of the amounts for each place. A tie pools its places. */
export function payPlaces<L extends Pick<Line, 'position'>>(
  lines: readonly L[],
  cents: readonly number[],
): Map<L, number> {
  return new Map(
    coverPlaces(lines, cents).flatMap(({ tie, pool }) =>
      equalParts(pool, tie.length).map((part, at) => [tie[at] as L, part] as const),
    ),
  );
}

/** Splits a purse, given in cents, among the professionals. */
export function splitPurse(standings: readonly Standing[], cents: readonly number[]): Prize[] {
  const paid = payPlaces(
    standings.filter(({ amateur }) => !amateur),
    cents,
  );
  return [...paid].flatMap(([{ position, tied, name }, prize]) =>
    prize > 0 ? { position, tied, name, prize: prize / 100 } : [],
  );
}

/** Shares a pot by skins or twos won, all in cents. Odd cents go to those whom rounding down cost the most. */
export function sharePot(cents: number, skins: readonly number[]): number[] {
  const won = sum(skins);
  const shares = skins.map((each) => ({
    cents: Math.floor((cents * each) / won),
    lost: (cents * each) % won,
  }));
  const odd = cents - sum(shares.map((share) => share.cents));
  for (const share of shares.toSorted((a, b) => b.lost - a.lost).slice(0, odd)) share.cents++;
  return shares.map((share) => share.cents);
}

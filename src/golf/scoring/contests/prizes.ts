import { sum } from '../arithmetic.js';
import { groupByFigure } from './positions.js';
import type { Standing } from './standing.js';

export interface Prize {
  position: number | null;
  tied: boolean;
  name: string;
  prize: number;
}

/** Each group of tied players, with the sum of the amounts for the places that it covers. */
export function coverPlaces(
  standings: readonly Standing[],
  amounts: readonly number[],
): { tie: Standing[]; pool: number }[] {
  const ranked = standings.filter((standing) => standing.position !== null);
  let covered = 0;
  return groupByFigure(ranked, (standing) => standing.position ?? 0).map((tie) => {
    covered += tie.length;
    return { tie, pool: sum(amounts.slice(covered - tie.length, covered)) };
  });
}

/** Splits a purse, given in cents. Odd cents go to the first of a tie, so that the shares add up. */
export function splitPurse(standings: readonly Standing[], cents: readonly number[]): Prize[] {
  const professionals = standings.filter((standing) => !standing.amateur);
  return coverPlaces(professionals, cents)
    .flatMap(({ tie, pool }) =>
      tie.map(({ position, tied, name }, at) => ({
        position,
        tied,
        name,
        prize: Math.floor((pool + tie.length - 1 - at) / tie.length) / 100,
      })),
    )
    .filter((share) => share.prize > 0);
}

/** Shares a pot, given in cents, by skins won. Odd cents go to those whom rounding down cost the most. */
export function sharePot(cents: number, skins: readonly number[]): number[] {
  const won = sum(skins);
  const shares = skins.map((each) => ({
    cents: Math.floor((cents * each) / won),
    lost: (cents * each) % won,
  }));
  const odd = cents - sum(shares.map((share) => share.cents));
  for (const share of shares.toSorted((a, b) => b.lost - a.lost).slice(0, odd)) share.cents++;
  return shares.map((share) => share.cents / 100);
}

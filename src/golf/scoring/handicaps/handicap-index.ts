import { roundFraction, sum } from '../arithmetic.js';

// From differentials to an index. Every figure here is in tenths, so that the arithmetic is exact.

/** How many of the latest scores an index is taken from. */
export const LATEST = 20;
/** How many holes a first index takes. */
export const FEWEST_HOLES = 54;

const SOFT_CAP = 30;
const HARD_CAP = 50;
const HIGHEST_INDEX = 540;
const DAYS_OF_LOW_INDEX = 365;

/** How many of the lowest count, from that many scores on, and what is added to their average. */
const COUNTED: [scores: number, lowest: number, adjustment: number][] = [
  [20, 8, 0],
  [19, 7, 0],
  [17, 6, 0],
  [15, 5, 0],
  [12, 4, 0],
  [9, 3, 0],
  [7, 2, 0],
  [6, 2, -10],
  [5, 1, 0],
  [4, 1, -10],
  [3, 1, -20],
];

export function countedOf(scores: number): { lowest: number; adjustment: number } {
  const row = COUNTED.find((each) => scores >= each[0]);
  return { lowest: row?.[1] ?? 0, adjustment: row?.[2] ?? 0 };
}

/** The average of the lowest of the latest differentials, with its adjustment, or `null` of too few. */
export function averageOfLowest(latest: readonly number[]): number | null {
  const { lowest, adjustment } = countedOf(latest.length);
  if (lowest === 0) return null;
  return roundFraction(sum(lowestOf(latest, lowest)), lowest) + adjustment;
}

/** Several times faster than sorting them all, which a club's list would do 100,000 times. */
function lowestOf(values: readonly number[], count: number): number[] {
  const lowest: number[] = [];
  for (const value of values) {
    let at = lowest.length;
    for (; at > 0 && (lowest[at - 1] as number) > value; at--)
      if (at < count) lowest[at] = lowest[at - 1] as number;
    if (at < count) lowest[at] = value;
  }
  return lowest;
}

/** What is over the low index + 3 is halved, and the index stops at the low index + 5, and at 54.0. */
export function capped(average: number, low: number | null): number {
  if (low === null || average <= low + SOFT_CAP) return Math.min(average, HIGHEST_INDEX);
  return Math.min(roundFraction(average + low + SOFT_CAP, 2), low + HARD_CAP, HIGHEST_INDEX);
}

/** Which of those holds an index that is below its average. */
export function capHolding(index: number, low: number | null): 'soft cap' | 'hard cap' | 'limit' {
  if (low === null) return 'limit';
  if (index === low + HARD_CAP) return 'hard cap';
  return index === HIGHEST_INDEX ? 'limit' : 'soft cap';
}

/** The lowest index of the 365 days up to the last that was added. */
export class LowIndex {
  /** Rising, since an index can never be the lowest once a later one is as low. */
  private readonly contenders: { day: number; index: number }[] = [];

  get value(): number | null {
    return this.contenders[0]?.index ?? null;
  }

  add(date: string, index: number): void {
    const { contenders } = this;
    const day = Date.parse(date) / 86_400_000;
    while ((contenders.at(-1)?.index ?? -Infinity) >= index) contenders.pop();
    contenders.push({ day, index });
    while ((contenders[0]?.day ?? day) < day - DAYS_OF_LOW_INDEX) contenders.shift();
  }
}

import { sum } from './arithmetic.js';

/** On the green, or in the hole, with two putts left for par. */
export function isGreenInRegulation(shots: string, par: number): boolean {
  return /[gh]/.test(shots.slice(0, par - 2));
}

export function hasFairway(par: number): boolean {
  return par >= 4;
}

export function isFairwayHit(shots: string, par: number): boolean {
  return hasFairway(par) && /^[fgh]/.test(shots);
}

/** Strokes played from the green. */
export function putts(shots: string): number {
  return shots.slice(0, -1).split('g').length - 1;
}

/** Par or better after missing the green. */
export function isScramble(shots: string, par: number): boolean {
  return shots.length <= par && !isGreenInRegulation(shots, par);
}

/** These count the holes that have shot letters and a par, and are `null` if none has. */
export interface ShotStatistics {
  holesWithShots: number;
  greensInRegulation: number | null;
  fairwaysHit: number | null;
  fairwayHoles: number | null;
  putts: number | null;
  scrambles: number | null;
}

export function shotStatistics(
  holes: readonly { par: number | null; shots: string | null }[],
): ShotStatistics {
  const lettered = holes.flatMap(({ shots, par }) =>
    shots === null || par === null ? [] : [{ shots, par }],
  );
  const count = (measure: (shots: string, par: number) => number | boolean): number | null =>
    lettered.length === 0 ? null : sum(lettered.map(({ shots, par }) => Number(measure(shots, par))));
  return {
    holesWithShots: lettered.length,
    greensInRegulation: count(isGreenInRegulation),
    fairwaysHit: count(isFairwayHit),
    fairwayHoles: count((_, par) => hasFairway(par)),
    putts: count(putts),
    scrambles: count(isScramble),
  };
}

/** The names of scores from three or more under par to three or more over. */
export const SCORE_NAMES = [
  'betterThanEagle',
  'eagles',
  'birdies',
  'pars',
  'bogeys',
  'doubleBogeys',
  'worseThanDouble',
] as const;

export type ScoreCounts = Record<(typeof SCORE_NAMES)[number], number>;

/** Counts scores by name. `times` is for a score made more than once. */
export function scoreCounts(
  scores: readonly { par: number | null; strokes: number | null; times?: number }[],
): ScoreCounts {
  const counts = Object.fromEntries(SCORE_NAMES.map((name) => [name, 0])) as ScoreCounts;
  for (const { par, strokes, times = 1 } of scores) {
    const name =
      strokes !== null && par !== null && SCORE_NAMES[Math.max(-3, Math.min(3, strokes - par)) + 3];
    if (name) counts[name] += times;
  }
  return counts;
}

export function underPar({ betterThanEagle, eagles, birdies }: ScoreCounts): number {
  return betterThanEagle + eagles + birdies;
}

export function worseThanBogey({ doubleBogeys, worseThanDouble }: ScoreCounts): number {
  return doubleBogeys + worseThanDouble;
}

/** Averages never mix nine holes with eighteen: where there are both, they take the eighteen. */
export function ofFullestLength<Item extends { holes: number }>(cards: readonly Item[]): Item[] {
  const length = cards.some((card) => card.holes === 18) ? 18 : 9;
  return cards.filter((card) => card.holes === length);
}

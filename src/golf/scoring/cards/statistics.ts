import { sum, totalOf } from '../arithmetic.js';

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
  return savesPar(shots.length, par, isGreenInRegulation(shots, par));
}

function savesPar(strokes: number, par: number, hitGreen: boolean): boolean {
  return strokes <= par && !hitGreen;
}

export interface Hits {
  hit: number;
  /** The chances, if they are given. */
  of?: number;
}

type Figure = 'putts' | 'fairways' | 'greens' | 'penalties';

/** What a golfer has counted, in place of shot letters: for the whole card, or hole by hole. */
export interface GivenStatistics {
  putts?: number;
  fairways?: Hits;
  greens?: Hits;
  penalties?: number;
  /** With gaps. A fairway or a green is 1 if it was hit, and 0 if not. */
  byHole?: Partial<Record<Figure, (number | null | undefined)[]>>;
}

/** Each count is `null` if nothing tells of it. Those that end in Holes are what it is out of. */
export interface ShotStatistics {
  holesWithShots: number;
  greensInRegulation: number | null;
  greenHoles: number | null;
  fairwaysHit: number | null;
  fairwayHoles: number | null;
  putts: number | null;
  puttHoles: number | null;
  scrambles: number | null;
  penalties: number | null;
}

interface PlayedHole {
  par: number | null;
  shots: string | null;
  strokes?: number | null;
}

/** What one hole adds to each count, or `null` where nothing tells of it. */
interface Measured {
  isLettered: boolean;
  green: number | null;
  fairway: number | null;
  putts: number | null;
  scramble: number | null;
  penalties: number | null;
}

/** A hole's letters win over what was counted for it. */
function measure({ shots, par, strokes }: PlayedHole, counted: (figure: Figure) => number | null): Measured {
  const penalties = counted('penalties');
  if (shots !== null && par !== null) {
    return {
      isLettered: true,
      green: Number(isGreenInRegulation(shots, par)),
      fairway: hasFairway(par) ? Number(isFairwayHit(shots, par)) : null,
      putts: putts(shots),
      scramble: Number(isScramble(shots, par)),
      penalties,
    };
  }
  const green = counted('greens');
  return {
    isLettered: false,
    green,
    fairway: par === null || hasFairway(par) ? counted('fairways') : null,
    putts: counted('putts'),
    scramble: green !== null && par !== null && strokes ? Number(savesPar(strokes, par, green === 1)) : null,
    penalties,
  };
}

const NOTHING_TOLD: ShotStatistics = {
  holesWithShots: 0,
  greensInRegulation: null,
  greenHoles: null,
  fairwaysHit: null,
  fairwayHoles: null,
  putts: null,
  puttHoles: null,
  scrambles: null,
  penalties: null,
};

/** A card's figures. Its holes win over its totals. */
export function shotStatistics(
  holes: readonly PlayedHole[],
  given: GivenStatistics | null = null,
): ShotStatistics {
  if (!given && holes.every(({ shots }) => shots === null)) return NOTHING_TOLD;
  const measured = holes.map((hole, at) => measure(hole, (figure) => given?.byHole?.[figure]?.[at] ?? null));
  const holesWithShots = measured.filter(({ isLettered }) => isLettered).length;
  const column = (name: Exclude<keyof Measured, 'isLettered'>): (number | null)[] =>
    measured.map((hole) => hole[name]);
  const share = (
    values: (number | null)[],
    whole: Hits | undefined,
    chances: number | null,
  ): [number | null, number | null] => {
    const known = values.filter((value) => value !== null).length;
    if (known > 0 || holesWithShots > 0) return [sum(values), known];
    return whole ? [whole.hit, whole.of ?? chances] : [null, null];
  };
  const fairways = holes.some(({ par }) => par === null)
    ? null
    : holes.filter(({ par }) => hasFairway(par ?? 0)).length;
  const [greensInRegulation, greenHoles] = share(column('green'), given?.greens, holes.length);
  const [fairwaysHit, fairwayHoles] = share(column('fairway'), given?.fairways, fairways);
  const [taken, puttHoles] = share(
    column('putts'),
    given?.putts ? { hit: given.putts } : undefined,
    holes.length,
  );
  const penalties = totalOf(column('penalties')) ?? given?.penalties ?? null;
  const scrambles = totalOf(column('scramble'));
  return {
    holesWithShots,
    greensInRegulation,
    greenHoles,
    fairwaysHit,
    fairwayHoles,
    putts: taken,
    puttHoles,
    scrambles,
    penalties,
  };
}

/** Several cards' figures together. Fairways out of an unknown number would spoil the share of the others. */
export function addedStatistics(cards: readonly ShotStatistics[]): ShotStatistics {
  const total = (name: keyof ShotStatistics, of = cards): number | null =>
    totalOf(of.map((card) => card[name]));
  const withChances = cards.filter(({ fairwayHoles }) => fairwayHoles !== null);
  return {
    holesWithShots: total('holesWithShots') ?? 0,
    greensInRegulation: total('greensInRegulation'),
    greenHoles: total('greenHoles'),
    fairwaysHit: total('fairwaysHit', withChances) ?? total('fairwaysHit'),
    fairwayHoles: total('fairwayHoles'),
    putts: total('putts'),
    puttHoles: total('puttHoles'),
    scrambles: total('scrambles'),
    penalties: total('penalties'),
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

import { Refusal } from '../../../refusal.js';
import { roundFraction, sum, tenths, upTo } from '../arithmetic.js';
import { nameKey } from '../names.js';

export const MAX_TEES = 20;

export const NINES = ['front', 'back'] as const;

export type Nine = (typeof NINES)[number];

export interface Rating {
  rating: number;
  slope: number;
}

/** A set of tees. A course keeps some, and a round keeps copies that cover the holes it is played over. */
export interface Tee {
  /** `null` for the one that has no name. */
  name: string | null;
  pars: readonly number[] | null;
  /** The sum of `pars`, or all that is known of them. */
  par: number | null;
  strokeIndexes: readonly number[] | null;
  yards: readonly number[] | null;
  rating: number | null;
  slope: number | null;
  /** Each nine's own rating, where eighteen holes have them. */
  front: Rating | null;
  back: Rating | null;
}

export const UNKNOWN_TEE: Tee = {
  name: null,
  pars: null,
  par: null,
  strokeIndexes: null,
  yards: null,
  rating: null,
  slope: null,
  front: null,
  back: null,
};

/** Which holes a round is played over. */
export interface Holes {
  holes: number;
  /** `null` for eighteen holes, and for nine that are the whole course. */
  nine: Nine | null;
}

/** The numbers on the flags. */
export function holeNumbers({ holes, nine }: Holes): number[] {
  return upTo(holes).map((hole) => (nine === 'back' ? hole + 9 : hole));
}

/** Equal for two spellings of a tee's name. */
export const teeKey = (name: string | null): string => (name === null ? '' : nameKey(name));

export function teeNamed<Named extends { name: string | null }>(
  tees: readonly Named[],
  name: string | null,
): Named | undefined {
  const key = teeKey(name);
  return tees.find((tee) => teeKey(tee.name) === key);
}

/** How many holes a tee describes, if it says. No nine has a par or a rating of 50. */
export function holesOf({ pars, strokeIndexes, yards, par, rating }: Tee): number | undefined {
  const byHole = pars ?? strokeIndexes ?? yards;
  if (byHole) return byHole.length;
  const total = par ?? rating;
  if (total === null) return undefined;
  return total < 50 ? 9 : 18;
}

/** A tee with the figures that are given. Pars for another number of holes start it afresh. */
export function teeWith(tee: Tee, given: Partial<Tee>): Tee {
  const isOtherLength = given.pars && given.pars.length !== (holesOf(tee) ?? given.pars.length);
  const known = Object.entries(given).filter(([name, value]) => name in UNKNOWN_TEE && value !== undefined);
  const changed: Tee = {
    ...(isOtherLength ? UNKNOWN_TEE : tee),
    name: tee.name,
    ...Object.fromEntries(known),
  };
  return changed.pars ? { ...changed, par: sum(changed.pars) } : changed;
}

export const halfOf = <Value>(byHole: readonly Value[], nine: Nine): Value[] =>
  nine === 'front' ? byHole.slice(0, 9) : byHole.slice(9);

export const halfRating = (rating: number): number => roundFraction(tenths(rating), 2) / 10;

/** Half of an eighteen-hole tee. With no rating of its own, a nine takes half the rating and the same slope. */
export function nineOf(tee: Tee, nine: Nine): Tee {
  const half = (byHole: Tee['pars']): Tee['pars'] => byHole && halfOf(byHole, nine);
  return teeWith(UNKNOWN_TEE, {
    name: tee.name,
    pars: half(tee.pars),
    strokeIndexes: half(tee.strokeIndexes),
    yards: half(tee.yards),
    ...(tee[nine] ?? { rating: tee.rating && halfRating(tee.rating), slope: tee.slope }),
  });
}

/** Refuses a tee whose figures do not fit each other, or that number of holes. */
export function checkTee(tee: Tee, holes = holesOf(tee) ?? 18): void {
  const { pars, par, strokeIndexes, yards, rating, front, back } = tee;
  if (holes !== 9 && holes !== 18) {
    throw new Refusal(`There are ${holes} ${pars ? 'pars' : 'holes'}. Give 18, or 9.`);
  }
  for (const [what, byHole] of Object.entries({ pars, 'stroke indexes': strokeIndexes, yardages: yards })) {
    if (!byHole || byHole.length === holes) continue;
    throw new Refusal(`There are ${byHole.length} ${what} for ${holes} holes. Give one for each hole.`);
  }
  const repeated = strokeIndexes?.find((index, at) => strokeIndexes.indexOf(index) !== at);
  if (repeated) throw new Refusal(`Stroke index ${repeated} is on two holes. Give each hole its own.`);
  if (par !== null && (par < 3 * holes || par > 5.5 * holes) && !pars) {
    throw new Refusal(`Par ${par} does not fit ${holes} holes. Give the par of the holes played.`);
  }
  if (rating !== null) checkRating(rating, par, holes);
  if ((front || back) && holes === 9) throw new Refusal('A nine-hole tee has no front and back to rate.');
  for (const nine of NINES) {
    const rated = tee[nine];
    if (rated) checkRating(rated.rating, pars && sum(halfOf(pars, nine)), 9);
  }
}

/** An eighteen-hole rating on nine holes, or the reverse, would move every handicap by over 30. */
function checkRating(rating: number, par: number | null, holes: number): void {
  const fitsPar = par === null || Math.abs(rating - par) <= par / 4;
  // A course of short par 3s is rated far below its par.
  const isShort = par !== null && par <= 3.25 * holes && rating < par && (holes === 9 || rating > 30);
  if (par === null ? rating < 50 === (holes === 9) : fitsPar || isShort) return;
  const played = par === null ? `${holes} holes` : `par ${par}`;
  throw new Refusal(
    `A course rating of ${rating} does not fit ${played}. Give the rating of the holes played.`,
  );
}

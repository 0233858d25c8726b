import { blank, instead, type Notice, notice, retry } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { list, quote } from '../../words.js';
import {
  type Holes,
  halfOf,
  holesOf,
  nineOf,
  type Rating,
  type Tee,
  teeNamed,
  teeWith,
  UNKNOWN_TEE,
} from '../scoring/cards/tee.js';
import { withoutNulls } from '../scoring/tournament.js';
import { courseTees } from '../store/courses.js';
import type { GolfDatabase } from '../store/database.js';
import { latestRoundOn } from '../store/rounds.js';

// Where a round's tees come from, when it is not told all about them.

/** The options that describe a tee. `null` clears one. */
export interface TeeOptions {
  /** Its name; `null` for the unnamed tee. */
  tee?: string | null | undefined;
  pars?: readonly number[] | undefined;
  par?: number | null | undefined;
  strokeIndex?: readonly number[] | null | undefined;
  yards?: readonly number[] | null | undefined;
  rating?: number | null | undefined;
  slope?: number | null | undefined;
  front?: Rating | null | undefined;
  back?: Rating | null | undefined;
}

/** The figures that options give. On a known nine, those of all eighteen holes give its half. */
export function figuresIn(options: TeeOptions, nine: Holes['nine'] = null): Partial<Tee> {
  const { pars, par, strokeIndex, yards, rating, slope, front, back } = options;
  const fitted = <List extends readonly number[] | null | undefined>(byHole: List): List | number[] =>
    nine && byHole?.length === 18 ? halfOf(byHole, nine) : byHole;
  const figures = {
    pars: fitted(pars),
    par,
    strokeIndexes: fitted(strokeIndex),
    yards: fitted(yards),
    rating,
    slope,
    front,
    back,
  };
  return Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== undefined));
}

/** A tee with another's figures in place of those that it lacks. */
export function filledFrom(tee: Tee, other: Tee | undefined): Tee {
  if (!other) return tee;
  const hasOtherPar = tee.par !== null && tee.par !== other.par;
  return teeWith({ ...other, name: tee.name, pars: hasOtherPar ? null : other.pars }, withoutNulls(tee));
}

/** A tee as it serves a round over these holes, if it can. */
export function teeOver(tee: Tee | undefined, { holes, nine }: Holes): Tee | undefined {
  const length = tee && (holesOf(tee) ?? holes);
  if (length === holes) return tee;
  return tee && length === 18 ? nineOf(tee, nine ?? 'front') : undefined;
}

export function storedTee(
  db: GolfDatabase,
  course: string,
  holes: Holes,
  name: string | null,
): Tee | undefined {
  return teeOver(teeNamed(courseTees(db, course), name), holes);
}

/** The tee of the course's latest round over the same holes, or else over all eighteen. */
function playedTee(db: GolfDatabase, course: string, holes: Holes, name: string | null): Tee | undefined {
  const over = (each: Holes) => latestRoundOn(db, course, { holes: each, tee: name });
  const round = over(holes) ?? (holes.holes === 9 ? over({ holes: 18, nine: null }) : undefined);
  return teeOver(round && teeNamed(round.tees, name), holes);
}

/** The course's stored tee, else its latest round's. A round's figures carry over only while its pars `fit`. */
export function knownTee(
  db: GolfDatabase,
  course: string,
  holes: Holes,
  name: string | null,
  fit: (tee: Tee) => boolean = () => true,
): Tee | undefined {
  const stored = storedTee(db, course, holes, name);
  const played = playedTee(db, course, holes, name);
  const serves = played && fit(played) && (!stored?.pars || stored.pars.join() === played.pars?.join());
  const fallback = serves ? played : undefined;
  return stored ? filledFrom(stored, fallback) : fallback;
}

/** A round that was told nothing has one blank tee, which gives way to the first real one. */
export const isPlaceholder = ([first, ...others]: readonly [Tee, ...Tee[]]): boolean =>
  others.length === 0 && first.name === null && first.par === null && first.rating === null;

/** The name of the tee that a course gives a round which names none. Among several, only pars can choose. */
export function defaultTee(
  db: GolfDatabase,
  course: string,
  holes: Holes,
  fit?: (tee: Tee) => boolean,
): string | null {
  const tees = courseTees(db, course);
  if (tees.length < 2) return tees[0]?.name ?? null;
  if (!fit) refuseSeveralTees(`The course ${quote(course)}`, tees);
  const fitting = tees.filter((tee) => {
    const over = teeOver(tee, holes);
    return over?.pars && fit(over);
  });
  return fitting.length === 1 ? (fitting[0]?.name ?? null) : null;
}

export function refuseSeveralTees(whose: string, tees: readonly Tee[]): never {
  const names = tees.map(({ name }) => (name === null ? 'one with no name' : quote(name)));
  throw new Refusal(`${whose} has several tees: ${list(names, 10)}.`, {
    advice: [retry('say which', { tee: blank('TEE') })],
  });
}

/** How many holes a round on a course has, when nothing says: its tee's, else its latest round's, else 18. */
export function usualHoles(db: GolfDatabase, course: string, name: string | null | undefined): Holes {
  const tees = courseTees(db, course);
  const tee = (name === undefined ? undefined : teeNamed(tees, name)) ?? tees[0];
  const stored = tee && holesOf(tee);
  const { holes = 18, nine = null } = stored ? { holes: stored } : (latestRoundOn(db, course) ?? {});
  return { holes, nine };
}

export const rerated = (tees: readonly Tee[], before: readonly Tee[] = []): Tee[] =>
  tees.filter(({ name, rating }) => rating !== teeNamed(before, name)?.rating);

/** Says so where a nine has taken half of an eighteen-hole rating, for want of its own. */
export function halvedRatings(
  db: GolfDatabase,
  course: string,
  { holes, nine }: Holes,
  tees: readonly Tee[],
): Notice[] {
  const half = nine ?? 'front';
  return (holes === 9 ? tees : []).flatMap(({ name, rating }) => {
    const whole = knownTee(db, course, { holes: 18, nine: null }, name);
    if (!whole?.rating || whole[half] || nineOf(whole, half).rating !== rating) return [];
    return notice(
      `The ${half} nine has no rating of its own, so it takes ${rating}, half of ${whole.rating}, and the same slope.`,
      instead('store one for later rounds', ['course', course], {
        tee: name ?? undefined,
        [half]: blank('RATING/SLOPE'),
      }),
    );
  });
}

/** A new tee of which no pars are known plays to those of the round's first. */
export function borrowedTee(
  { notices }: { notices: Notice[] },
  first: Tee,
  name: string | null,
  hasPars: boolean,
): Tee {
  if (hasPars || !first.pars) return { ...UNKNOWN_TEE, name };
  notices.push(
    notice(`No pars are known for the ${name ?? 'unnamed'} tee, so it takes those of the round's first.`),
  );
  return { ...UNKNOWN_TEE, name, pars: first.pars, par: first.par, strokeIndexes: first.strokeIndexes };
}

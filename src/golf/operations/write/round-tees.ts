import { blank, instead, notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { type Holes, type Nine, type Tee, teeNamed, teeWith, UNKNOWN_TEE } from '../../scoring/cards/tee.js';
import { isSameName } from '../../scoring/names.js';
import type { RoundSetup } from '../../scoring/tournament.js';
import { courseTees, findCourse } from '../../store/courses.js';
import type { GolfDatabase } from '../../store/database.js';
import {
  borrowedTee,
  defaultTee,
  figuresIn,
  isPlaceholder,
  knownTee,
  refuseSeveralTees,
  type TeeOptions,
  teeOver,
  usualHoles,
} from '../tees.js';
import type { Job } from './command.js';

// The holes and tees that a round has after a change of course, nine or figures.

interface LayoutOptions extends TeeOptions {
  nine?: Nine | null | undefined;
}

type Tees = RoundSetup['tees'];

type Layout = Holes & { tees: Tees };

export type Before = RoundSetup & { hasScores: boolean };

/** Until it has scores, a round that moves to a stored course takes that course's tees. */
export function layoutAfter(
  job: Job,
  before: Before | undefined,
  course: string,
  options: LayoutOptions,
): Layout {
  const { db } = job;
  const moves = !before || !isSameName(course, before.course);
  if (before && (!moves || before.hasScores || !findCourse(db, course))) {
    if (moves && !options.pars) job.notices.push(notice('The round keeps its pars and ratings.'));
    const holes = holesAfter(before, options);
    return {
      ...holes,
      tees: before.tees.map((tee) => teeAfter(job, before, course, holes, tee)) as [Tee, ...Tee[]],
    };
  }
  const holes = holesAfter(
    { ...usualHoles(db, course, options.tee), hasScores: false, tees: [UNKNOWN_TEE] },
    options,
  );
  const kept =
    options.tee === undefined
      ? (before?.tees ?? []).flatMap(({ name }) => knownTee(db, course, holes, name) ?? [])
      : [];
  const [first, ...others] = kept;
  if (first) return { ...holes, tees: [first, ...others] };
  const name =
    options.tee === undefined ? defaultTee(db, course, holes, options.pars && (() => false)) : options.tee;
  return { ...holes, tees: [knownTee(db, course, holes, name) ?? { ...UNKNOWN_TEE, name }] };
}

/** Pars say how many holes there are, unless scores on a known nine are waiting for their half of them. */
function holesAfter(before: Layout & { hasScores: boolean }, { nine, pars }: LayoutOptions): Holes {
  if (nine !== undefined) return { holes: nine ? 9 : 18, nine };
  const staysNine =
    before.hasScores && (before.nine === 'back' || (before.nine === 'front' && !before.tees[0].pars));
  const isSame = !pars || pars.length === before.holes || staysNine;
  return isSame ? { holes: before.holes, nine: before.nine } : { holes: pars.length, nine: null };
}

/** Another nine never keeps this one's pars. */
function teeAfter({ db }: Job, before: Before, course: string, holes: Holes, tee: Tee): Tee {
  const isOnlyNamed =
    before.nine === null && before.holes === 9 && (before.hasScores || holes.nine === 'front');
  if (holes.holes === before.holes && (holes.nine === before.nine || isOnlyNamed)) return tee;
  if (before.hasScores && holes.holes !== before.holes && (holes.nine === 'back' || before.nine === 'back')) {
    throw new Refusal(
      'The scores that are stored would move to other holes. Use another round, or delete this one first.',
    );
  }
  const half = holes.nine && before.holes === 18 ? teeOver(tee, holes) : undefined;
  const isRenamed = holes.nine !== null || holes.holes === 18;
  return (
    half ??
    (isRenamed ? knownTee(db, course, holes, tee.name) : undefined) ?? { ...UNKNOWN_TEE, name: tee.name }
  );
}

/** The tees, with the options' figures on the one that they mean. That one is added if it is new. */
export function withFigures(job: Job, course: string, layout: Layout, options: TeeOptions): Tees {
  const { tees, nine } = layout;
  const figures = figuresIn(options, nine);
  const hasFigures = Object.keys(figures).length > 0;
  if (options.tee === undefined && !hasFigures) return tees;
  const [first] = tees;
  const meant = options.tee === undefined && tees.length === 1 ? first : teeNamed(tees, options.tee ?? null);
  if (meant) return tees.map((tee) => (tee === meant ? teeWith(tee, figures) : tee)) as [Tee, ...Tee[]];
  if (options.tee === undefined) refuseSeveralTees('The round', tees);

  const known = knownTee(job.db, course, layout, options.tee);
  if (!known && !hasFigures) refuseUnknownTee(job.db, course, options.tee);
  const added = teeWith(known ?? borrowedTee(job, first, options.tee, Boolean(figures.pars)), figures);
  return isPlaceholder(tees) ? [added] : [...tees, added];
}

export function refuseUnknownTee(db: GolfDatabase, course: string, name: string | null): never {
  const stored = courseTees(db, course).flatMap((tee) => (tee.name === null ? [] : quote(tee.name)));
  throw new Refusal(
    `Neither the round nor the course ${quote(course)} has ${name === null ? 'an unnamed tee' : `a tee ${quote(name)}`}.` +
      (stored.length > 0 ? ` The course has ${stored.join(', ')}.` : ''),
    {
      advice: [instead('store it', ['course', course], { tee: name ?? undefined, pars: blank('4,5,3,...') })],
    },
  );
}

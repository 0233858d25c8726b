import { blank, instead, notice } from '../../../advice.js';
import { today } from '../../../clock.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { nameKey, parseName } from '../../scoring/names.js';
import type { Play } from '../../scoring/play.js';
import { type Holes, type Nine, type Tee, teeNamed, teeWith, UNKNOWN_TEE } from '../../scoring/tee.js';
import { changeRound, lastOf, nearestRound, type Round, type RoundSetup } from '../../scoring/tournament.js';
import { courseTees, findCourse } from '../../store/courses.js';
import type { GolfDatabase } from '../../store/database.js';
import { type StoredRound, savePlay, saveRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { Noted } from '../notices.js';
import { selectTournament } from '../select.js';
import {
  defaultTee,
  figuresIn,
  halvedRatings,
  knownTee,
  refuseSeveralTees,
  type TeeOptions,
  teeOver,
  usualHoles,
} from '../tees.js';
import { type Edit, type Job, record } from './command.js';
import { checkRound } from './round-checks.js';
import { checkSides } from './sides.js';

export interface RoundOptions extends TeeOptions {
  tournament?: string | undefined;
  date?: string | undefined;
  course?: string | undefined;
  /** `null` makes it eighteen holes. */
  nine?: Nine | null | undefined;
  /** `null` for the tournament's. */
  play?: Play | null | undefined;
  /** The day's playing conditions, −1 to 3. */
  pcc?: number | null | undefined;
  close?: boolean | undefined;
  reopen?: boolean | undefined;
}

type Tees = RoundSetup['tees'];
type Layout = Holes & { tees: Tees };
type Before = RoundSetup & { hasScores: boolean };

/** Changes a round, or opens the next one on the course and tees of the one before. */
export function editRound(
  db: GolfDatabase,
  number: number,
  options: RoundOptions,
): Noted<Edit & { round: Round }> {
  return record(db, 'round', (job) => {
    const tournament = selectTournament(db, { tournament: options.tournament }, job.notices);
    const last = lastOf(tournament.rounds);
    if (number > last.number + 1) {
      throw new Refusal(`${quote(tournament.name)} has no round ${number - 1} yet.`, {
        advice: [changeRound('open the next round', tournament, { number: last.number + 1 }, {})],
      });
    }
    const opened = changeOrOpenRound(job, tournament, number, options);
    const round = options.play === undefined ? opened : savePlay(db, opened, options.play);
    if (options.play !== undefined || round.hasMatches) checkSides(job, tournament.id);
    return { tournament: tournament.name, round };
  });
}

/** A round that is not stored yet is opened like `model`: by default, its neighbour. */
export function changeOrOpenRound(
  job: Job,
  tournament: StoredTournament,
  number: number,
  options: RoundOptions,
  model: RoundSetup | undefined = nearestRound(tournament, number),
): StoredRound {
  const { db } = job;
  const stored = tournament.rounds.find((round) => round.number === number);
  const fresh = { date: today(), dated: false, closed: false, hasScores: false };
  const before: Before | undefined = stored ?? (model && { ...model, ...fresh });
  const course =
    options.course === undefined ? (before?.course ?? tournament.name) : parseName(options.course);
  const { holes, nine, tees } = layoutAfter(job, before, course, options);
  const { date, dated, closed } = before ?? fresh;
  const setup: RoundSetup = {
    course,
    holes,
    nine,
    tees: withFigures(job, course, { holes, nine, tees }, options),
    date: options.date ?? date,
    dated: dated || options.date !== undefined,
    closed: options.reopen ? false : (options.close ?? closed),
    pcc: options.pcc,
  };
  checkRound(db, stored, setup);
  const rerated = setup.tees.filter(
    ({ name, rating }) => rating !== teeNamed(before?.tees ?? [], name)?.rating,
  );
  job.notices.push(...halvedRatings(db, course, setup, rerated));
  return saveRound(db, { id: stored?.id, tournamentId: tournament.id, number }, setup);
}

/** Until it has scores, a round that moves to a stored course takes that course's tees. */
function layoutAfter(job: Job, before: Before | undefined, course: string, options: RoundOptions): Layout {
  const { db } = job;
  const moves = !before || nameKey(course) !== nameKey(before.course);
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
function holesAfter(before: Layout & { hasScores: boolean }, { nine, pars }: RoundOptions): Holes {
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
function withFigures(job: Job, course: string, layout: Layout, options: TeeOptions): Tees {
  const { tees, nine } = layout;
  const figures = figuresIn(options, nine);
  const hasFigures = Object.keys(figures).length > 0;
  if (options.tee === undefined && !hasFigures) return tees;
  const [first] = tees;
  const meant =
    options.tee === undefined
      ? tees.length === 1
        ? first
        : teeNamed(tees, null)
      : teeNamed(tees, options.tee);
  if (meant) return tees.map((tee) => (tee === meant ? teeWith(tee, figures) : tee)) as [Tee, ...Tee[]];
  if (options.tee === undefined) refuseSeveralTees('The round', tees);

  const known = knownTee(job.db, course, layout, options.tee);
  if (!known && !hasFigures) refuseUnknownTee(job.db, course, options.tee);
  const added = teeWith(known ?? borrowedTee(job, first, options.tee, Boolean(figures.pars)), figures);
  const isPlaceholder =
    tees.length === 1 && first.name === null && first.par === null && first.rating === null;
  return isPlaceholder ? [added] : [...tees, added];
}

/** A new tee of which no pars are known plays to those of the round's first. */
export function borrowedTee({ notices }: Job, first: Tee, name: string | null, hasPars: boolean): Tee {
  if (hasPars || !first.pars) return { ...UNKNOWN_TEE, name };
  notices.push(
    notice(`No pars are known for the ${name ?? 'unnamed'} tee, so it takes those of the round's first.`),
  );
  return { ...UNKNOWN_TEE, name, pars: first.pars, par: first.par, strokeIndexes: first.strokeIndexes };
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

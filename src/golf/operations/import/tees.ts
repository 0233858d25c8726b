import { notice, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { list } from '../../../words.js';
import type { GivenTee } from '../../files/score-file.js';
import { upTo } from '../../scoring/arithmetic.js';
import { type Holes, type Tee, teeNamed, teeWith, UNKNOWN_TEE } from '../../scoring/cards/tee.js';
import { termsOf } from '../../scoring/cards/terms.js';
import type { Member } from '../../scoring/handicaps/member.js';
import { isSameName } from '../../scoring/names.js';
import { nearestRound, type RoundSetup } from '../../scoring/tournament.js';
import { namesTees } from '../../store/cards.js';
import { loadField } from '../../store/field.js';
import { membersWithTees } from '../../store/members.js';
import type { StoredRound } from '../../store/rounds.js';
import { refuseOtherTee } from '../members/entering.js';
import {
  borrowedTee,
  defaultTee,
  figuresIn,
  filledFrom,
  halvedRatings,
  isPlaceholder,
  knownTee,
  rerated,
  storedTee,
} from '../tees.js';
import type { RoundToSetUp } from './job.js';
import type { Found, TeeOfRow } from './terms.js';

type Name = string | null;

interface Setting {
  course: string;
  holes: Holes;
  stored: StoredRound | undefined;
  ids: Uint32Array;
  cards: Found['cards'];
  settled: Found['settled'];
}

const distinct = (names: readonly Name[]): Name[] =>
  names.filter((name, at) => names.findIndex((other) => isSameName(other, name)) === at);

/** The tees that the round is to have, and which of them each of the file's cards is on. */
export function roundTees(
  job: RoundToSetUp,
  setting: Setting,
): { tees: RoundSetup['tees']; teeOf: TeeOfRow } {
  const { db, given, options, notices } = job;
  const { course, holes, ids } = setting;
  const teeOf = teesOfCards(job, setting);
  const used = new Set<Name | undefined>(ids.length === 0 ? [options.tee] : []);
  for (let row = 0; row < ids.length; row++) used.add(teeOf(row));

  const kept = keptTees(job, setting, used.has(undefined));
  const first = kept[0] ?? (used.has(undefined) ? { name: firstTee(job, setting) } : undefined);
  const inFile = distinct([...used].map((name) => (name === undefined ? (first?.name ?? null) : name)));
  const named = [...given.tees.map(({ name }) => name), ...inFile];
  const names = distinct([...(first ? [first.name] : []), ...kept.map(({ name }) => name), ...named]);
  // Rows that name no tee speak for the one that the file's cards are on by default, or for its only one.
  const only = inFile.length === 1 ? inFile[0] : undefined;
  const usual = used.has(undefined) ? first?.name : only;
  const main = options.tee === undefined ? usual : options.tee;
  const tees: Tee[] = [];
  for (const name of names) {
    const isMain = main !== undefined && isSameName(name, main);
    const isInFile = isMain || named.some((each) => isSameName(each, name));
    const own = teeNamed(kept, name);
    tees.push(own && !isInFile ? own : describedTee(job, setting, { name, own, isMain, first: tees[0] }));
  }
  const newlyRated = rerated(tees, setting.stored?.tees);
  if (given.rating === undefined) notices.push(...halvedRatings(db, course, holes, newlyRated));
  const sharing = newlyRated
    .filter(({ rating }) => rating === given.rating)
    .map(({ name }) => name ?? 'the unnamed');
  if (sharing.length > 1) {
    notices.push(
      notice(
        `${given.place}: The rating names no tee, so the ${list(sharing)} tees share it. Give each its own, on its Par row.`,
      ),
    );
  }
  return { tees: tees as [Tee, ...Tee[]], teeOf };
}

/**
 * A card's tee is its cell, else the option, else the one that it has, else the player's in another round
 * or as a member. Where members play their own tees, the option is for the others.
 */
function teesOfCards(job: RoundToSetUp, setting: Setting): TeeOfRow {
  const { db, tournament, given, options } = job;
  const { course, holes, stored, ids, cards, settled } = setting;
  const offered = new Map<Name, boolean>();
  const isOffered = (name: Name): boolean => {
    if (!offered.has(name)) {
      const here = teeNamed([...(stored?.tees ?? []), ...given.tees], name);
      offered.set(name, Boolean(here ?? knownTee(db, course, holes, name)));
    }
    return offered.get(name) as boolean;
  };
  const members = tournament.rules.tees === 'same' ? new Map<number, Member>() : membersWithTees(db, ids);
  const carried =
    options.tee === undefined || members.size > 0 ? teesCarried(job, setting) : new Map<number, Name>();

  const ofMember = (member: Member): Name | undefined => {
    if (options.tee !== undefined && isSameName(options.tee, member.tee)) return options.tee;
    if (isOffered(member.tee)) return member.tee;
    refuseOtherTee(db, course, member, [retry('have all play the same tee', { tees: 'same' })]);
    return options.tee;
  };
  const isOpen = (id: number, row: number): boolean =>
    members.has(id) && !settled.has(id) && given.cards.details[row]?.tee === undefined;
  refuseUnsaidTees(
    job,
    Array.from(ids.filter(isOpen), (id) => members.get(id) as Member),
  );
  return (row) => {
    const id = ids[row] as number;
    const cell = given.cards.details[row]?.tee;
    const member = members.get(id);
    if (cell !== undefined) return cell;
    const isOwn = member && tournament.rules.tees === 'own';
    if (options.tee !== undefined && !isOwn) return options.tee;
    const own = cards.get(id)?.tee;
    if (own || settled.has(id)) return own?.name;
    const earlier = carried.get(id);
    return earlier !== undefined && isOffered(earlier) ? earlier : member && ofMember(member);
  };
}

/** By player, the tee of their other rounds. */
function teesCarried(
  { db, tournament, number, given }: RoundToSetUp,
  { course, stored, ids }: Setting,
): Map<number, Name> {
  const others = tournament.rounds.filter((round) => round !== stored);
  // Those who were on another round's first tee are on this one's, if that is to be the same or the file says what it is.
  const isOtherFirst = (round: StoredRound): boolean =>
    stored !== undefined && given.tees.length === 0 && round.tees[0].name !== stored.tees[0].name;
  if (!namesTees(db, others) && !others.some(isOtherFirst)) return new Map();
  const firsts = { rounds: others.filter(isOtherFirst) };
  return new Map(
    loadField(db, tournament, [], [...ids]).flatMap((entry) => {
      // A later round's tee is not written on a card that is still blank.
      const isBegun = given.cards.hasScores(given.cards.rowOf(entry.name) ?? -1);
      const { tee } = termsOf(firsts, { number, course, hasScores: false }, entry, isBegun);
      return tee ? [[entry.id, tee.name]] : [];
    }),
  );
}

function refuseUnsaidTees({ tournament, options: { tee } }: RoundToSetUp, members: readonly Member[]): void {
  if (tee === undefined || tournament.rules.tees !== null) return;
  const others = members.filter((member) => !isSameName(member.tee, tee));
  if (others.length === 0) return;
  throw new Refusal(
    `The ${tee ?? 'unnamed'} tee is not the usual one of ${list(others.map(({ name, tee }) => `${name} (${tee})`))}. Do members play their own?`,
    {
      advice: [
        retry('put members on their own tees', { tees: 'own' }),
        retry('have all play the same', { tees: 'same' }),
      ],
    },
  );
}

/** The stored round's tees, as they serve its course and holes from now on. */
function keptTees(job: RoundToSetUp, { course, holes, stored }: Setting, needsFirst: boolean): Tee[] {
  if (!stored) return [];
  const [first] = stored.tees;
  if (
    isPlaceholder(stored.tees) &&
    !stored.hasScores &&
    (!needsFirst || !knownTee(job.db, course, holes, null))
  )
    return [];
  const isSameHoles =
    holes.holes === stored.holes &&
    (holes.nine === stored.nine ||
      (stored.nine === null && fits(job, job.given)(first) && job.given.pars.length > 0));
  const isSameCourse = isSameName(course, stored.course);
  return stored.tees.map((tee) => {
    if (isSameHoles && isSameCourse) return tee;
    const name =
      tee === first && !isSameCourse && !knownTee(job.db, course, holes, tee.name)
        ? firstTee(job, { course, holes })
        : tee.name;
    const fit = fits(job, teeNamed(job.given.tees, name) ?? job.given);
    // The round's own tees serve for a course that is new, as when its name was misspelt.
    const own = fit(tee) ? tee : teeWith(UNKNOWN_TEE, { name: tee.name, pars: tee.pars });
    return knownTee(job.db, course, holes, name, fit) ?? (isSameHoles ? own : { ...UNKNOWN_TEE, name });
  });
}

const fits =
  ({ options }: RoundToSetUp, { pars }: GivenTee) =>
  (tee: Tee): boolean =>
    (options.pars?.length === tee.pars?.length ? (options.pars ?? pars) : pars).every(
      (par, at) => par === undefined || par === tee.pars?.[at],
    );

/** The tee of a new round's cards that have none: the first that the file describes, the last round's, or the course's. */
function firstTee(job: RoundToSetUp, { course, holes }: Pick<Setting, 'course' | 'holes'>): Name {
  const { db, tournament, number, given, options } = job;
  const hasPars = given.pars.length > 0 || options.pars !== undefined;
  const described = given.tees.find(({ pars }) => pars.length > 0);
  if (described && !hasPars) return described.name;
  const neighbour = nearestRound(tournament, number);
  if (neighbour && neighbour.number !== number && isSameName(neighbour.course, course))
    return neighbour.tees[0].name;
  return defaultTee(db, course, holes, hasPars ? fits(job, given) : undefined);
}

interface Described {
  name: Name;
  /** As the round has it. */
  own: Tee | undefined;
  isMain: boolean;
  first: Tee | undefined;
}

/** The options, else the file, else the stored round, else the course. Rows that name no tee come last, but for the main one. */
function describedTee(
  job: RoundToSetUp,
  { course, holes }: Setting,
  { name, own, isMain, first }: Described,
): Tee {
  const { db, given, options } = job;
  const rows = teeNamed(given.tees, name);
  const fit = fits(job, rows?.pars.length || !isMain ? (rows ?? { pars: [], strokeIndexes: [] }) : given);
  const known = own?.pars
    ? filledFrom(own, storedTee(db, course, holes, name))
    : (knownTee(db, course, holes, name, fit) ?? { ...UNKNOWN_TEE, name });
  const base = own && !own.pars ? filledFrom(own, known) : known;
  const general = (tee: Tee): Tee =>
    teeWith(withGiven(tee, given, holes.holes), figuresIn(options, holes.nine));
  const named = (tee: Tee): Tee => (rows ? withGiven(tee, rows, holes.holes) : tee);

  const described = isMain ? teeWith(named(general(base)), figuresIn(options, holes.nine)) : named(base);
  const rest = isMain ? undefined : general({ ...UNKNOWN_TEE, pars: described.pars });
  const isAlike = !described.pars || described.pars.join() === rest?.pars?.join();
  const tee = filledFrom(
    described,
    rest && (isAlike ? rest : { ...UNKNOWN_TEE, strokeIndexes: rest.strokeIndexes }),
  );
  return tee.par === null && first && !own ? filledFrom(tee, borrowedTee(job, first, name, false)) : tee;
}

export function withGiven(tee: Tee, given: GivenTee, holes: number): Tee {
  const byHole = (own: GivenTee['pars'], known: Tee['pars']) =>
    upTo(holes).map((hole) => own[hole - 1] ?? known?.[hole - 1]);
  const pars = given.pars.length > 0 ? byHole(given.pars, tee.pars) : undefined;
  const missing = upTo(holes).filter((hole) => pars && pars[hole - 1] === undefined);
  if (missing.length > 0 && given.lacksUnplayedPars)
    return withGiven(tee, { ...given, pars: [], strokeIndexes: [] }, holes);
  if (missing.length > 0)
    throw new Refusal(`There is no par for hole ${list(missing)}. Give every hole its par.`);
  const strokeIndexes =
    given.strokeIndexes.length > 0 ? byHole(given.strokeIndexes, tee.strokeIndexes) : undefined;
  const { par, rating, slope } = given;
  const hasOtherPar = !pars && par !== undefined && par !== tee.par;
  return teeWith(tee, {
    pars: hasOtherPar ? null : pars?.flatMap((each) => each ?? []),
    strokeIndexes: strokeIndexes?.flatMap((each) => each ?? []),
    par,
    rating,
    slope,
  });
}

import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import { today } from '../../formats/date.js';
import type { FileRound } from '../../formats/score-file.js';
import { upTo } from '../../scoring/arithmetic.js';
import { nameKey } from '../../scoring/names.js';
import { withChanges } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../database.js';
import { teesOf } from '../edit/round.js';
import { latestRoundOn, type RoundSetup, type StoredRound } from '../rounds.js';
import type { StoredTournament } from '../tournaments.js';

/** The setup of a round that an import begins: the file's, and the course's latest for what it lacks. */
export function newSetup(
  db: GolfDatabase,
  tournament: StoredTournament,
  number: number,
  given: FileRound,
): RoundSetup {
  const neighbour = tournament.rounds.findLast((round) => round.number < number) ?? tournament.rounds[0];
  const course = given.course ?? neighbour?.course ?? tournament.name;
  const holes = given.holes ?? (given.namesOnly ? undefined : 9);
  const latest = latestRoundOn(db, course, holes);
  const fits = latest && given.pars.every((par, at) => par === undefined || par === latest.pars[at]);
  const tees = fits
    ? teesOf(latest)
    : { pars: parsIn(given, holes ?? 18, course), strokeIndexes: null, rating: null, slope: null };
  return withGiven({ ...tees, course, date: today(), dated: false, closed: false }, given);
}

/** A stored round's setup with the file's side of everything that the file gives. */
export function changedSetup(stored: StoredRound, given: FileRound): RoundSetup {
  const holes = given.holes ?? stored.pars.length;
  if (holes !== stored.pars.length) {
    const tees = {
      pars: parsIn(given, holes, stored.course),
      strokeIndexes: null,
      rating: null,
      slope: null,
    };
    return withGiven({ ...setupOf(stored), ...tees }, given);
  }
  return withGiven({ ...setupOf(stored), pars: stored.pars.map((par, at) => given.pars[at] ?? par) }, given);
}

export function setupOf({ id, number, hasScores, cardCount, ...setup }: StoredRound): RoundSetup {
  return setup;
}

/** The differences in setup that only `--replace` may overrule. */
export function setupDifferences(stored: StoredRound, setup: RoundSetup): string[] {
  const difference = (what: string, ours: unknown, theirs: unknown): string[] =>
    ours === theirs ? [] : [`${what}: stored ${ours}, file ${theirs}`];
  const isSameCourse = nameKey(stored.course) === nameKey(setup.course);
  return [
    ...(isSameCourse ? [] : difference('course', quote(stored.course), quote(setup.course))),
    ...(stored.dated ? difference('date', stored.date, setup.date) : []),
    ...(stored.pars.length === setup.pars.length
      ? stored.pars.flatMap((par, at) => difference(`par of hole ${at + 1}`, par, setup.pars[at]))
      : difference('holes', stored.pars.length, setup.pars.length)),
  ];
}

function withGiven(setup: RoundSetup, given: FileRound): RoundSetup {
  const { course, date, rating, slope, closed } = given;
  const holes = upTo(setup.pars.length);
  const lastPlayed = given.cards.grid.lastHolePlayed();
  if (lastPlayed > holes.length) {
    throw new Refusal(
      `There is a score on hole ${lastPlayed}, but pars for ${holes.length} holes. Fill in the Par row.`,
    );
  }
  const indexes = holes.flatMap(
    (hole) => given.strokeIndexes[hole - 1] ?? setup.strokeIndexes?.[hole - 1] ?? [],
  );
  const strokeIndexes = indexes.length > 0 ? indexes : undefined;
  return withChanges(setup, {
    course,
    date,
    dated: date ? true : undefined,
    rating,
    slope,
    closed,
    strokeIndexes,
  });
}

function parsIn(given: FileRound, holes: number, course: string): number[] {
  const missing = upTo(holes).filter((hole) => given.pars[hole - 1] === undefined);
  if (missing.length === 0) return given.pars.flatMap((par) => par ?? []);
  throw new Refusal(
    missing.length === holes
      ? `There are no pars in the file, and none for ${holes} holes are stored for the course ${quote(course)}. ` +
          'Add a row named Par, or name a stored course with --course.'
      : `There is no par for hole ${list(missing)}. Give every hole its par.`,
  );
}

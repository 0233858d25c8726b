import { today } from '../../../clock.js';
import { Refusal } from '../../../refusal.js';
import { list, quote } from '../../../words.js';
import type { FileRound } from '../../files/score-file.js';
import { upTo } from '../../scoring/arithmetic.js';
import { nameKey } from '../../scoring/names.js';
import { withChanges } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { latestRoundOn, nearestRound, type RoundSetup, type StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { checkHoles, type Tees, teesOf, unrated } from '../write/round.js';

/** The setup of a round that an import begins: the file's, and the course's latest for what it lacks. */
export function newSetup(
  db: GolfDatabase,
  tournament: StoredTournament,
  number: number,
  given: FileRound,
): RoundSetup {
  const course = given.course ?? nearestRound(tournament, number)?.course ?? tournament.name;
  const holes = given.holes ?? (given.namesOnly ? undefined : 9);
  const tees = ifFitting(latestRoundOn(db, course, holes), given) ?? teesIn(given, holes ?? 18, course);
  return withGiven({ ...tees, course, date: today(), dated: false, closed: false }, given);
}

/** A stored round's setup with the file's side of everything that the file gives. */
export function changedSetup(db: GolfDatabase, stored: StoredRound, given: FileRound): RoundSetup {
  const course = given.course ?? stored.course;
  // A long sheet with no hole past the ninth does not say how many there are.
  const holes = given.holes ?? stored.pars.length;
  checkHoles(db, stored, holes);
  const isSameLength = holes === stored.pars.length;
  const pars = stored.pars.map((par, at) => given.pars[at] ?? par);
  if (isSameLength && nameKey(course) === nameKey(stored.course)) {
    return withGiven({ ...setupOf(stored), pars }, given);
  }
  // The round's own tees serve for a course that is new, as when its name was misspelt.
  const tees =
    ifFitting(latestRoundOn(db, course, holes), given) ??
    (isSameLength ? (ifFitting(stored, given) ?? unrated(pars)) : teesIn(given, holes, course));
  return withGiven({ ...setupOf(stored), ...tees }, given);
}

export function setupOf({ id, number, hasScores, cardCount, ...setup }: StoredRound): RoundSetup {
  return setup;
}

/** Stroke indexes, rating and slope carry over while the pars are the same. */
function ifFitting(round: StoredRound | undefined, { pars }: FileRound): Tees | undefined {
  const fits = round && pars.every((par, at) => par === undefined || par === round.pars[at]);
  return fits ? teesOf(round) : undefined;
}

function teesIn({ pars }: FileRound, holes: number, course: string): Tees {
  const missing = upTo(holes).filter((hole) => pars[hole - 1] === undefined);
  if (missing.length === 0) return unrated(pars.flatMap((par) => par ?? []));
  if (missing.length < holes) {
    throw new Refusal(`There is no par for hole ${list(missing)}. Give every hole its par.`);
  }
  throw new Refusal(
    `There are no pars in the file, and none for ${holes} holes are stored for the course ${quote(course)}. ` +
      'Add a row named Par, or name a stored course with --course or a stored tournament with --tournament.',
  );
}

function withGiven(setup: RoundSetup, given: FileRound): RoundSetup {
  const { course, date, rating, slope, closed } = given;
  const holes = setup.pars.length;
  const lastPlayed = given.cards.grid.holesPlayed().at(-1) ?? 0;
  if (lastPlayed > holes) {
    throw new Refusal(
      `There is a score on hole ${lastPlayed}, but pars for ${holes} holes. Fill in the Par row.`,
    );
  }
  const indexes = setup.pars.flatMap((_, at) => given.strokeIndexes[at] ?? setup.strokeIndexes?.[at] ?? []);
  const strokeIndexes = indexes.length > 0 ? indexes : undefined;
  const dated = date ? true : undefined;
  return withChanges(setup, { course, date, dated, rating, slope, closed, strokeIndexes });
}

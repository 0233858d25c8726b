import { blank, retry } from '../../../advice.js';
import { today } from '../../../clock.js';
import { Refusal } from '../../../refusal.js';
import { LOWEST_EIGHTEEN } from '../../files/cell-values.js';
import type { FileRound } from '../../files/score-file.js';
import { type Holes, holesOf as holesOfTee, UNKNOWN_TEE } from '../../scoring/cards/tee.js';
import { nearestRound, type RoundSetup } from '../../scoring/tournament.js';
import { courseTees } from '../../store/courses.js';
import type { StoredRound } from '../../store/rounds.js';
import { usualHoles } from '../tees.js';
import { checkHoles } from '../write/round-checks.js';
import type { RoundToSetUp } from './job.js';
import { roundTees } from './tees.js';
import type { Found, TeeOfRow } from './terms.js';

/** The round as it is to be: the file's side of all that the file gives, and what is known for the rest. */
export function roundSetup(
  job: RoundToSetUp,
  { round: stored, cards, settled }: Found,
  ids: Uint32Array,
  venue = job.tournament.name,
): { setup: RoundSetup; teeOf: TeeOfRow } {
  const { db, tournament, number, given } = job;
  const course = given.course ?? (stored ?? nearestRound(tournament, number))?.course ?? venue;
  const holes = holesOf(job, course, stored);
  if (stored) checkHoles(db, stored, holes.holes);
  const lastPlayed = given.cards.grid.holesPlayed().at(-1) ?? 0;
  if (lastPlayed > holes.holes) {
    throw new Refusal(
      `There is a score on hole ${lastPlayed}, but pars for ${holes.holes} holes. Fill in the Par row.`,
    );
  }
  const { tees, teeOf } = roundTees(job, { course, holes, stored, ids, cards, settled });
  // An undated round takes the day of its first score.
  const date = given.date ?? (stored?.dated || stored?.hasScores ? stored.date : today());
  const dated = given.date !== undefined || Boolean(stored?.dated);
  return {
    setup: {
      course,
      ...holes,
      tees,
      date,
      dated,
      pcc: given.pcc,
      closed: given.closed ?? stored?.closed ?? false,
    },
    teeOf,
  };
}

/** A long sheet with no hole past the ninth does not say how many there are, and nor does a start sheet. */
function holesOf(
  { db, given, options }: RoundToSetUp,
  course: string,
  stored: StoredRound | undefined,
): Holes {
  const nine = given.nine ?? options.nine ?? null;
  const par = options.par ?? given.par ?? given.tees.find((tee) => tee.par)?.par;
  const holes = nine
    ? 9
    : (given.holes ??
      (stored ? undefined : (options.pars?.length ?? holesOfTee({ ...UNKNOWN_TEE, par: par ?? null }))));
  if (stored && (holes ?? stored.holes) === stored.holes) {
    // Nine holes that are a whole course stay so, though their columns are headed 1 to 9.
    return {
      holes: stored.holes,
      nine: nine === 'front' && stored.nine === null ? null : (nine ?? stored.nine),
    };
  }
  if (holes) return { holes, nine };
  if (given.lowestTotal) {
    // A nine-hole course may be played twice, and its latest round shows nothing.
    const [tee] = courseTees(db, course);
    return { holes: tee && holesOfTee(tee) === 9 && !isTwiceRound(given) ? 9 : 18, nine: null };
  }
  const hasNoHoles = given.namesOnly ?? given.cards.grid.holesPlayed().length === 0;
  return hasNoHoles && given.pars.length === 0
    ? usualHoles(db, course, options.tee)
    : { holes: 9, nine: null };
}

/** Whether even the best of a round's totals is more than nine holes take. */
export const isTwiceRound = ({ lowestTotal }: FileRound): boolean =>
  (lowestTotal?.total ?? 0) > LOWEST_EIGHTEEN + 10;

/** Nine-hole scores and Stableford points must not pass for record rounds. A short course's par allows less. */
export function checkLowestTotal({ lowestTotal }: FileRound, { holes, tees: [{ par }] }: RoundSetup): void {
  if (!lowestTotal) return;
  const { total, place, heading } = lowestTotal;
  if (total >= Math.min(LOWEST_EIGHTEEN, (LOWEST_EIGHTEEN * (par ?? (holes === 18 ? 72 : 27))) / 70)) return;
  throw new Refusal(`${place}: ${total} is too low for a total over ${holes} holes.`, {
    advice: [
      ...(holes === 18 ? [retry('read the totals as of nine holes', { nine: blank('front|back') })] : []),
      retry('read them as Stableford points', { column: `${heading}=points` }),
      retry('give the par of a short course', { par: blank('PAR') }),
    ],
  });
}

import { today } from '../../../clock.js';
import { Refusal } from '../../../refusal.js';
import type { CardDetails } from '../../scoring/entry.js';
import type { Holes } from '../../scoring/tee.js';
import { nearestRound, type RoundSetup } from '../../scoring/tournament.js';
import type { StoredRound } from '../../store/rounds.js';
import { usualHoles } from '../tees.js';
import { checkHoles } from '../write/round-checks.js';
import type { RoundImport } from './import-round.js';
import { roundTees, type TeeOfRow } from './tees.js';

/** The round as it is to be: the file's side of all that the file gives, and what is known for the rest. */
export function roundSetup(
  job: RoundImport,
  stored: StoredRound | undefined,
  ids: Uint32Array,
  cards: ReadonlyMap<number, CardDetails>,
): { setup: RoundSetup; teeOf: TeeOfRow } {
  const { db, tournament, number, given } = job;
  const course = given.course ?? (stored ?? nearestRound(tournament, number))?.course ?? tournament.name;
  const holes = holesOf(job, course, stored);
  if (stored) checkHoles(db, stored, holes.holes);
  const lastPlayed = given.cards.grid.holesPlayed().at(-1) ?? 0;
  if (lastPlayed > holes.holes) {
    throw new Refusal(
      `There is a score on hole ${lastPlayed}, but pars for ${holes.holes} holes. Fill in the Par row.`,
    );
  }
  const { tees, teeOf } = roundTees(job, { course, holes, stored, ids, cards });
  const date = given.date ?? stored?.date ?? today();
  const dated = given.date !== undefined || Boolean(stored?.dated);
  return {
    setup: { course, ...holes, tees, date, dated, closed: given.closed ?? stored?.closed ?? false },
    teeOf,
  };
}

/** A long sheet with no hole past the ninth does not say how many there are, and nor does a start sheet. */
function holesOf(
  { db, given, options }: RoundImport,
  course: string,
  stored: StoredRound | undefined,
): Holes {
  const nine = given.nine ?? options.nine ?? null;
  const holes = nine ? 9 : (given.holes ?? (stored ? undefined : options.pars?.length));
  if (stored && (holes ?? stored.holes) === stored.holes) {
    // Nine holes that are a whole course stay so, though their columns are headed 1 to 9.
    return {
      holes: stored.holes,
      nine: nine === 'front' && stored.nine === null ? null : (nine ?? stored.nine),
    };
  }
  if (holes) return { holes, nine };
  const hasNoHoles = given.namesOnly ?? given.cards.grid.holesPlayed().length === 0;
  return hasNoHoles && given.pars.length === 0
    ? usualHoles(db, course, options.tee)
    : { holes: 9, nine: null };
}

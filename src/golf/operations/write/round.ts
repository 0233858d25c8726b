import { today } from '../../../clock.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { sum } from '../../scoring/arithmetic.js';
import { nameKey } from '../../scoring/names.js';
import { lastOf, withChanges } from '../../scoring/tournament.js';
import { checkRating, checkStrokeIndexes } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import {
  courseId,
  latestRoundOn,
  loadRounds,
  nearestRound,
  type RoundSetup,
  type StoredRound,
} from '../../store/rounds.js';
import { recomputeCards, staleCards } from '../../store/totals.js';
import { selectTournament } from '../../store/tournaments.js';
import { describeChanges, type Edit, recordEdit } from './journal.js';

export type RoundChange = Partial<Omit<RoundSetup, 'dated'>>;
export type Tees = Pick<RoundSetup, 'pars' | 'strokeIndexes' | 'rating' | 'slope'>;

const SETUP_LABELS: Record<keyof RoundChange, string> = {
  course: 'course',
  date: 'date',
  pars: 'pars',
  strokeIndexes: 'stroke indexes',
  rating: 'rating',
  slope: 'slope',
  closed: 'closed',
};

export function describeSetupChanges(before: RoundSetup, after: StoredRound): string[] {
  return describeChanges(SETUP_LABELS, before, after).map((change) => `Round ${after.number}: ${change}`);
}

export function teesOf({ pars, strokeIndexes, rating, slope }: Tees): Tees {
  return { pars, strokeIndexes, rating, slope };
}

export function unrated(pars: readonly number[]): Tees {
  return { pars, strokeIndexes: null, rating: null, slope: null };
}

/** Changes a round, or opens the next one on the course and holes of the one before. */
export function editRound(
  db: GolfDatabase,
  tournamentText: string | undefined,
  number: number,
  change: RoundChange,
): Promise<Edit & { round: StoredRound }> {
  return db.write(() => {
    const tournament = selectTournament(db, { tournament: tournamentText });
    const last = lastOf(tournament.rounds);
    if (number > last.number + 1) {
      throw new Refusal(
        `${quote(tournament.name)} has no round ${number - 1} yet. Open round ${last.number + 1} first.`,
      );
    }
    const stored = tournament.rounds.find((round) => round.number === number);
    const model = nearestRound(tournament, number) ?? last;
    const before = stored ?? { ...model, date: today(), dated: false, closed: false, hasScores: false };
    const dated = before.dated || change.date !== undefined;
    const setup = withChanges({ ...before, ...teesAfter(db, before, change), dated }, change);
    const round = saveRound(db, tournament.id, number, setup);
    const changes = describeSetupChanges(stored ?? { ...before, date: round.date }, round);
    if (!stored) changes.unshift(`Round ${number}: opened`);
    return { ...recordEdit(db, 'round', tournament, changes), round };
  });
}

/** Until it has scores, a round that moves to a stored course takes that course's tees. */
function teesAfter(db: GolfDatabase, round: StoredRound, { course, pars }: RoundChange): Tees {
  const moves = course !== undefined && nameKey(course) !== nameKey(round.course);
  const known = moves && !round.hasScores ? latestRoundOn(db, course) : undefined;
  if (moves && !known && !pars) {
    db.note('The round keeps its pars and ratings. Change them with --pars and the other flags.');
  }
  const tees = teesOf(known ?? round);
  return pars && pars.length !== tees.pars.length ? unrated(pars) : tees;
}

/** Refuses to cut a round down to holes that would leave scores behind. */
export function checkHoles(db: GolfDatabase, round: StoredRound, holes: number): void {
  const scores = db.kysely.selectFrom('hole_scores').select('hole').where('round_id', '=', round.id);
  if (!db.get(scores.where('hole', '>', holes))) return;
  throw new Refusal(
    `Round ${round.number} has scores past hole ${holes}, so it cannot have ${holes} holes. ` +
      'Use another --round or --tournament, or delete this one first.',
  );
}

/** Creates or changes a round, and its course if that is new. Totals follow a change of pars. */
export function saveRound(
  db: GolfDatabase,
  tournamentId: number,
  number: number,
  setup: RoundSetup,
): StoredRound {
  const { course, pars, strokeIndexes, rating, slope } = setup;
  const before = loadRounds(db, 'tournament_id', tournamentId).find((round) => round.number === number);
  if (pars.length !== 9 && pars.length !== 18) {
    throw new Refusal(`There are ${pars.length} pars. Give 18, or 9.`);
  }
  if (before) checkHoles(db, before, pars.length);
  if (strokeIndexes) checkStrokeIndexes(strokeIndexes, pars.length);
  if (rating !== null) checkRating(rating, sum(pars));

  const newCourse = db.kysely.insertInto('courses').values({ name: course, key: nameKey(course) });
  const row = {
    course_id: courseId(db, course) ?? db.one(newCourse.returning('id')).id,
    played_on: setup.date,
    dated: Number(setup.dated),
    holes: pars.length,
    rating,
    slope,
    closed: Number(setup.closed),
  };
  const { id } = db.one(
    db.kysely
      .insertInto('rounds')
      .values({ ...row, tournament_id: tournamentId, number })
      .onConflict((conflict) => conflict.columns(['tournament_id', 'number']).doUpdateSet(row))
      .returning('id'),
  );
  saveHoles(db, id, setup);
  dropUnusedCourses(db);

  const round = lastOf(loadRounds(db, 'id', id));
  if (before?.hasScores && before.pars.join() !== pars.join()) {
    recomputeCards(db, round, staleCards(db, round));
  }
  return round;
}

/** Holes are updated in place, because scores refer to them. */
function saveHoles(db: GolfDatabase, id: number, { pars, strokeIndexes }: Tees): void {
  const holes = pars.map((par, at) => ({
    round_id: id,
    hole: at + 1,
    par,
    stroke_index: strokeIndexes?.[at] ?? null,
  }));
  db.run(db.kysely.deleteFrom('round_holes').where('round_id', '=', id).where('hole', '>', pars.length));
  db.run(
    db.kysely
      .insertInto('round_holes')
      .values(holes)
      .onConflict((conflict) =>
        conflict.columns(['round_id', 'hole']).doUpdateSet((eb) => ({
          par: eb.ref('excluded.par'),
          stroke_index: eb.ref('excluded.stroke_index'),
        })),
      ),
  );
}

export function dropUnusedCourses(db: GolfDatabase): void {
  const used = db.kysely.selectFrom('rounds').select('course_id');
  db.run(db.kysely.deleteFrom('courses').where('id', 'not in', used));
}

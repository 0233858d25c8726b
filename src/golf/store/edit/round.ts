import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { today } from '../../formats/date.js';
import { sum } from '../../scoring/arithmetic.js';
import { nameKey } from '../../scoring/names.js';
import { lastOf, withChanges } from '../../scoring/tournament.js';
import { checkRating, checkStrokeIndexes } from '../../scoring/values.js';
import type { GolfDatabase } from '../database.js';
import { courseId, latestRoundOn, loadRounds, type RoundSetup, type StoredRound } from '../rounds.js';
import { recomputeCards, staleCards } from '../totals.js';
import { selectTournament } from '../tournaments.js';
import { describeChanges, type Edit, recordEdit } from './journal.js';

export const SETUP_LABELS: Record<Exclude<keyof RoundSetup, 'dated'>, string> = {
  course: 'course',
  date: 'date',
  pars: 'pars',
  strokeIndexes: 'stroke indexes',
  rating: 'rating',
  slope: 'slope',
  closed: 'closed',
};

export type Tees = Pick<RoundSetup, 'pars' | 'strokeIndexes' | 'rating' | 'slope'>;

export function teesOf({ pars, strokeIndexes, rating, slope }: Tees): Tees {
  return { pars, strokeIndexes, rating, slope };
}

/** Creates or changes a round, and its course if that is new. Totals follow a change of pars. */
export function saveRound(
  db: GolfDatabase,
  tournamentId: number,
  number: number,
  setup: RoundSetup,
): StoredRound {
  const { kysely } = db;
  const { course, pars, strokeIndexes, rating, slope } = setup;
  const before = loadRounds(db, 'tournament_id', tournamentId).find((round) => round.number === number);
  if (pars.length !== 9 && pars.length !== 18)
    throw new Refusal(`There are ${pars.length} pars. Give 18, or 9.`);
  if (before?.hasScores && before.pars.length !== pars.length) {
    throw new Refusal(
      `Round ${number} has scores for ${before.pars.length} holes, so it cannot have ${pars.length}. ` +
        'Use another round or tournament, or delete this one first.',
    );
  }
  if (strokeIndexes) checkStrokeIndexes(strokeIndexes, pars.length);
  if (rating !== null) checkRating(rating, sum(pars));

  const newCourse = kysely.insertInto('courses').values({ name: course, key: nameKey(course) });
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
    kysely
      .insertInto('rounds')
      .values({ ...row, tournament_id: tournamentId, number })
      .onConflict((conflict) => conflict.columns(['tournament_id', 'number']).doUpdateSet(row))
      .returning('id'),
  );
  db.run(kysely.deleteFrom('round_holes').where('round_id', '=', id).where('hole', '>', pars.length));
  db.run(
    kysely
      .insertInto('round_holes')
      .values(
        pars.map((par, at) => ({
          round_id: id,
          hole: at + 1,
          par,
          stroke_index: strokeIndexes?.[at] ?? null,
        })),
      )
      .onConflict((conflict) =>
        conflict.columns(['round_id', 'hole']).doUpdateSet((eb) => ({
          par: eb.ref('excluded.par'),
          stroke_index: eb.ref('excluded.stroke_index'),
        })),
      ),
  );
  dropUnusedCourses(db);

  const round = lastOf(loadRounds(db, 'id', id));
  if (before?.hasScores && before.pars.join() !== pars.join()) {
    recomputeCards(db, round, staleCards(db, round));
  }
  return round;
}

export function dropUnusedCourses(db: GolfDatabase): void {
  db.run(
    db.kysely.deleteFrom('courses').where('id', 'not in', db.kysely.selectFrom('rounds').select('course_id')),
  );
}

/** Changes a round, or opens the next one on the course and holes of the one before. */
export function editRound(
  db: GolfDatabase,
  tournamentText: string | undefined,
  number: number,
  change: Partial<Omit<RoundSetup, 'dated'>>,
): Promise<Edit & { round: StoredRound }> {
  return db.write(() => {
    const tournament = selectTournament(db, { tournament: tournamentText });
    const next = lastOf(tournament.rounds).number + 1;
    if (number > next) {
      throw new Refusal(
        `${quote(tournament.name)} has no round ${number - 1} yet. Open round ${next} first.`,
      );
    }
    const stored = tournament.rounds.find((round) => round.number === number);
    const model = tournament.rounds.findLast((round) => round.number < number) ?? lastOf(tournament.rounds);
    const before = stored ?? { ...model, date: today(), dated: false, closed: false };

    // Until it has scores, a round that moves to a stored course takes that course's holes.
    const moves = change.course !== undefined && nameKey(change.course) !== nameKey(before.course);
    const known = moves && !stored?.hasScores ? latestRoundOn(db, change.course ?? '') : undefined;
    if (moves && !known && !change.pars)
      db.note('The round keeps its pars and ratings. Change them with --pars and the other flags.');
    const setup = withChanges({ ...before, ...(known && teesOf(known)) }, change);

    const round = saveRound(db, tournament.id, number, {
      ...setup,
      dated: before.dated || change.date !== undefined,
    });
    const changes = [...(stored ? [] : ['opened']), ...describeChanges(SETUP_LABELS, before, round)];
    return {
      ...recordEdit(
        db,
        'round',
        tournament,
        changes.map((text) => `Round ${number}: ${text}`),
      ),
      round,
    };
  });
}

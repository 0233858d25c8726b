import { sql } from 'kysely';
import { NotFound } from '../../refusal.js';
import { list, quote } from '../../words.js';
import { roundCommand } from '../scoring/handicap.js';
import { nameKey } from '../scoring/names.js';
import { lastOf, type Round, type Tournament } from '../scoring/tournament.js';
import type { GolfDatabase } from './database.js';

export interface StoredRound extends Round {
  id: number;
  /** False while the date is just the day of the import. */
  dated: boolean;
  cardCount: number;
}

/** Where and when a round is played, and on what holes. */
export type RoundSetup = Omit<StoredRound, 'id' | 'number' | 'hasScores' | 'cardCount'>;

/** A tournament's rounds in order, or one round by its id. */
export function loadRounds(db: GolfDatabase, by: 'tournament_id' | 'id', id: number): StoredRound[] {
  const rows = db.all(
    db.kysely
      .selectFrom('rounds as r')
      .innerJoin('courses as c', 'c.id', 'r.course_id')
      .innerJoin('round_holes as h', 'h.round_id', 'r.id')
      .selectAll('r')
      .select([
        'c.name as course',
        sql<string>`json_group_array(par order by hole)`.as('pars'),
        sql<string>`json_group_array(stroke_index order by hole)`.as('indexes'),
      ])
      .where(`r.${by}`, '=', id)
      .groupBy('r.number')
      .orderBy('r.number'),
  );
  return rows.map((row) => ({
    id: row.id,
    number: row.number,
    course: row.course,
    date: row.played_on,
    dated: row.dated === 1,
    pars: JSON.parse(row.pars),
    strokeIndexes: row.indexes.includes('null') ? null : JSON.parse(row.indexes),
    rating: row.rating,
    slope: row.slope,
    closed: row.closed === 1,
    hasScores: row.card_count > 0,
    cardCount: row.card_count,
  }));
}

export function roundNumbered<R extends Round>(tournament: Tournament<R>, number: number): R {
  const round = tournament.rounds.find((each) => each.number === number);
  if (round) return round;
  const numbers = tournament.rounds.map((each) => each.number);
  const isNext = number === lastOf(tournament.rounds).number + 1;
  const advice = isNext ? ` To open it, run: ${roundCommand(tournament, { number })}` : '';
  throw new NotFound(
    `${quote(tournament.name)} has no round ${number}, only round ${list(numbers, 10)}.${advice}`,
  );
}

/** The round that a new one takes after: the one before it, or else the first. */
export function nearestRound<R extends Round>({ rounds }: Tournament<R>, number: number): R | undefined {
  return rounds.findLast((round) => round.number < number) ?? rounds[0];
}

/** The latest round of that length, or of any, that is stored for a course. */
export function latestRoundOn(db: GolfDatabase, course: string, holes?: number): StoredRound | undefined {
  const latest = db.get(
    db.kysely
      .selectFrom('rounds as r')
      .innerJoin('courses as c', 'c.id', 'r.course_id')
      .select('r.id')
      .where('c.key', '=', nameKey(course))
      .where('r.holes', 'in', holes ? [holes] : [9, 18])
      .orderBy('r.played_on', 'desc')
      .orderBy('r.id', 'desc'),
  );
  return latest && loadRounds(db, 'id', latest.id)[0];
}

export function courseId(db: GolfDatabase, name: string): number | undefined {
  return db.get(db.kysely.selectFrom('courses').select('id').where('key', '=', nameKey(name)))?.id;
}

import { sql } from 'kysely';
import { type Named, nameKey } from '../scoring/names.js';
import type { GolfDatabase } from './database.js';
import { unrecorded } from './journal.js';
import { insertRow, updateRow } from './rows.js';
import { loadTees, type StoredTee } from './tees.js';

export interface StoredCourse extends Named {
  id: number;
}

/** A course with neither rounds nor tees keeps its row, for an undo that needs it, and is otherwise gone. */
const IN_USE = sql<boolean>`(exists (select 1 from rounds where course_id = courses.id)
  or exists (select 1 from tees where course_id = courses.id))`;

export function listCourses(db: GolfDatabase): StoredCourse[] {
  return db.all(db.kysely.selectFrom('courses').selectAll().where(IN_USE).orderBy('key'));
}

export function findCourse(db: GolfDatabase, name: string): StoredCourse | undefined {
  return db.get(db.kysely.selectFrom('courses').selectAll().where('key', '=', nameKey(name)).where(IN_USE));
}

/** The id of a course, which is created in this spelling if it is not in use. */
export function storeCourse(db: GolfDatabase, name: string): number {
  const known = findCourse(db, name);
  if (known) return known.id;
  const key = nameKey(name);
  return unrecorded(db, () => {
    if (!updateRow(db, 'courses', { key }, { name })) insertRow(db, 'courses', { name, key });
    return db.one(db.kysely.selectFrom('courses').select('id').where('key', '=', key)).id;
  });
}

export function courseTees(db: GolfDatabase, name: string): StoredTee[] {
  const course = findCourse(db, name);
  return (course && loadTees(db, 'course_id', [course.id]).get(course.id)) ?? [];
}

/** Casual ones too. */
export function roundsOn(db: GolfDatabase, course: StoredCourse): number {
  const rounds = db.kysely.selectFrom('rounds').where('course_id', '=', course.id);
  return db.one(rounds.select(sql<number>`count(*)`.as('count'))).count;
}

/** The course of most tournament rounds. Stored tees count for two, so a new club's own beats one named after a file. */
export function usualCourse(db: GolfDatabase): StoredCourse | undefined {
  const use = sql<number>`(select count(*) from rounds where course_id = courses.id and tournament_id is not null)
    + 2 * exists (select 1 from tees where course_id = courses.id)`;
  return db.get(
    db.kysely.selectFrom('courses').selectAll().where(use, '>', 0).orderBy(use, 'desc').orderBy('id'),
  );
}

export function moveRounds(db: GolfDatabase, from: StoredCourse, to: number): void {
  updateRow(db, 'rounds', { course_id: from.id }, { course_id: to });
}

export function tournamentsOn(db: GolfDatabase, course: StoredCourse): number[] {
  const rounds = db.kysely
    .selectFrom('rounds')
    .select('tournament_id')
    .distinct()
    .where('course_id', '=', course.id);
  return db.all(rounds).flatMap((round) => round.tournament_id ?? []);
}

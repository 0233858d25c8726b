import { blank, instead, notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count, list, quote } from '../../../words.js';
import { checkTee, MAX_TEES, type Tee, teeNamed, teeWith, UNKNOWN_TEE } from '../../scoring/cards/tee.js';
import { matching, parseName } from '../../scoring/names.js';
import { courseTees, findCourse, listCourses, roundsOn, storeCourse } from '../../store/courses.js';
import type { GolfDatabase } from '../../store/database.js';
import { saveTees } from '../../store/tees.js';
import type { Noted } from '../notices.js';
import { type CourseTees, courseDetails } from '../read/catalogue.js';
import { figuresIn, type TeeOptions } from '../tees.js';
import { type Edit, type Job, record } from './command.js';

export interface CourseOptions extends TeeOptions {
  remove?: boolean | undefined;
}

/** Stores figures of one of a course's tees. Rounds have their own copies, so no result changes. */
export function editCourse(db: GolfDatabase, text: string, options: CourseOptions): Noted<Edit & CourseTees> {
  return record(db, 'course', (job) => {
    const name = parseName(text);
    const figures = figuresIn(options);
    if (options.remove) {
      if (options.tee !== undefined || Object.keys(figures).length > 0)
        throw new Refusal('A course is removed whole. Name no tee, and give no figures.');
      return { tournament: null, ...removeCourse(db, name) };
    }
    if (Object.keys(figures).length > 0) storeTee(job, name, options.tee ?? null, figures);
    return { tournament: null, ...courseDetails(db, name) };
  });
}

/** A course with no round is there only for its tees, so it goes with them. */
function removeCourse(db: GolfDatabase, text: string): CourseTees {
  const details = courseDetails(db, text);
  const course = findCourse(db, text);
  if (!course) {
    throw new Refusal(`Removing a course needs its whole name, and ${quote(text)} is only part of one.`, {
      advice: [instead(`remove ${quote(details.name)}`, ['course', details.name], { remove: true })],
    });
  }
  const rounds = roundsOn(db, course);
  if (rounds > 0) {
    throw new Refusal(`${quote(course.name)} has ${count(rounds, 'round')}, so it cannot be removed.`, {
      advice: [
        instead('join it to another course', ['rename', 'course', course.name, blank('COURSE')], {
          merge: true,
        }),
      ],
    });
  }
  saveTees(db, 'course_id', course.id, []);
  return { ...details, tees: [] };
}

/** Adds a tee to a course or changes it, and creates the course if need be. */
export function storeTee(job: Job, course: string, name: string | null, figures: Partial<Tee>): void {
  const { db } = job;
  noteNewCourse(job, course);
  const tees = courseTees(db, course);
  const stored = teeNamed(tees, name);
  if (!stored && tees.length === MAX_TEES) throw new Refusal(`A course has at most ${MAX_TEES} tees.`);
  const tee = teeWith(stored ?? { ...UNKNOWN_TEE, name }, figures);
  checkTee(tee);
  if (!stored && name === null && tees.length > 0) {
    const others = list(tees.map((each) => quote(each.name ?? '')));
    job.notices.push(
      notice(`No tee was named, so these figures are a new tee with no name, beside ${others}.`),
    );
  }
  saveTees(
    db,
    'course_id',
    storeCourse(db, course),
    stored ? tees.map((each) => (each === stored ? tee : each)) : [...tees, tee],
  );
}

/** Storing needs a course's whole name, so a part of one makes another course. */
export function noteNewCourse({ db, notices }: Job, name: string, dryRun = false): void {
  if (findCourse(db, name)) return;
  const alike = matching(name, listCourses(db)).map((course) => quote(course.name));
  const verb = dryRun ? 'Would create' : 'Created';
  notices.push(
    notice(`${verb} the course ${quote(name)}${alike.length > 0 ? `, beside ${list(alike)}` : ''}.`),
  );
}

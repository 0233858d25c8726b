import { InputFile, UnreadableFile } from '../../files/input-file.js';
import { TextFile } from '../../files/text-file.js';
import { Course } from '../scoring/course.js';
import { parseCourseFile } from './course-file.js';

/** Like `readCourse`, but says why a file cannot be opened. */
export function courseInFile(path: string): Course {
  const { course, pars, cards } = parseCourseFile(new TextFile(new InputFile(path)));
  const { names, grid } = cards;
  return new Course(course, pars, { names, resultOf: (row, hole) => grid.get(row, hole) });
}

/**
 * Reads a course file. Returns `null` if it cannot be opened, and throws an error with `line` if it
 * is malformed.
 *
 * @example
 * const course = readCourse('torrey-pines.txt');
 */
export function readCourse(filename: string): Course | null {
  try {
    return courseInFile(filename);
  } catch (error) {
    if (error instanceof UnreadableFile) return null;
    throw error;
  }
}

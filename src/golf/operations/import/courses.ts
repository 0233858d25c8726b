import { parse } from 'node:path';
import { placed } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { UNKNOWN_TEE } from '../../scoring/cards/tee.js';
import { parseName } from '../../scoring/names.js';
import { withoutNulls } from '../../scoring/tournament.js';
import { figuresIn } from '../tees.js';
import type { Job } from '../write/command.js';
import { noteNewCourse, storeTee } from '../write/course.js';
import type { ImportOptions, Source } from './sources.js';
import { withGiven } from './tees.js';

export interface ImportedCourse {
  file: string;
  course: string;
  /** `null` for the one that has no name. */
  tees: (string | null)[];
}

/** Stores a file's table of courses. Rows that name no tee describe those that lack something, or else the unnamed one. */
export function importCourses(job: Job, { path, courses }: Source, options: ImportOptions): ImportedCourse[] {
  return courses.map((given) => {
    const course = options.course ?? given.course ?? parseName(parse(path).name);
    const named = given.tees.filter(({ pars }) => pars.length > 0 || given.pars.length > 0);
    const tees = named.length > 0 ? named : [{ ...given, name: options.tee ?? null }];
    noteNewCourse(job, course, options.dryRun);
    for (const own of tees) {
      placed(`${given.place}, ${quote(course)}${own.name ? `, ${own.name} tee` : ''}`, () => {
        const tee = withGiven(
          withGiven(UNKNOWN_TEE, given, given.holes ?? 18),
          own,
          own.pars.length > 9 ? 18 : own.pars.length > 0 ? 9 : (given.holes ?? 18),
        );
        const yards = (own.yards ?? given.yards)?.flatMap((each) => each ?? []);
        const figures = { ...withoutNulls({ ...tee, yards: yards ?? null }), ...figuresIn(options) };
        // Its own note would say that the course was created, in a dry run too.
        storeTee({ ...job, notices: [] }, course, own.name, figures);
      });
    }
    return { file: path, course, tees: tees.map(({ name }) => name) };
  });
}

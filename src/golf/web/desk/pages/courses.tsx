import { type Notice, notice } from '../../../../advice.js';
import { Refusal } from '../../../../refusal.js';
import { present } from '../../../../report.js';
import { quote } from '../../../../words.js';
import type { CourseTees } from '../../../operations/read/catalogue.js';
import type { TeeOptions } from '../../../operations/tees.js';
import { upTo } from '../../../scoring/arithmetic.js';
import { holesOf, type Tee, teeNamed, UNKNOWN_TEE } from '../../../scoring/cards/tee.js';
import { nameKey } from '../../../scoring/names.js';
import type { Html } from '../../pages/layout.js';
import { Notices } from '../forms/advice.js';
import { Foot } from '../forms/controls.js';
import { NAME } from '../forms/field.js';
import type { Page, Task, View } from '../page.js';
import { COURSES, coursePath, MEMBERS, NEW } from '../paths.js';
import { firstSteps, Progress } from './first-steps.js';
import { Fold, Go, Links, Panel } from './parts.js';
import { Renaming } from './rename.js';
import { TeeForm, teeFields } from './tee-form.js';

const HOW =
  'Copy it from the scorecard. For a nine-hole course, leave holes 10 to 18 blank. Stroke indexes are needed for Stableford and matches, and the rating and slope for handicap indexes. Yards and the ratings of each nine can be left out.';

export const teeTitle = ({ name }: Pick<Tee, 'name'>): string => (name === null ? 'The tee' : `${name} tee`);

/** A tee of a course, or with none a new course. Another tee begins with the first one's pars. */
function newTeeTask(page: Page, course?: CourseTees): Task {
  const { pars = null, strokeIndexes = null } = course?.tees[0] ?? {};
  const figures = teeFields({ ...UNKNOWN_TEE, pars, strokeIndexes }, upTo(18), { ofCourse: true });
  return page.task<TeeOptions & { name?: string }, CourseTees>({
    id: 'new-tee',
    fields: [
      !course && { ...NAME, label: 'Course name' },
      { name: 'tee', label: 'Tee', placeholder: 'such as White', required: Boolean(course) },
      ...figures.map(({ stored, ...field }) => ({ ...field, initial: stored })),
    ],
    async run({ name = course?.name ?? '', ...options }) {
      const { courses } = await page.repository.courses();
      const stored =
        courses.some((each) => nameKey(each.name) === nameKey(name)) && (await page.repository.course(name));
      // The operation would change it, which is not what Add says.
      if (stored && !stored.playedOn && teeNamed(stored.tees, options.tee ?? null)) {
        throw new Refusal(
          `${quote(stored.name)} has that tee already. Change it on the course's page, or name another.`,
        );
      }
      const edit = await page.committee.course(name, options);
      // That a new course was created is no news to someone who has just added it.
      return stored ? edit : { ...edit, notices: [] };
    },
    next: ({ name }) => coursePath(name),
  });
}

export async function coursesPage(page: Page): Promise<View> {
  const { courses } = await page.repository.courses();
  const task = newTeeTask(page);
  const steps = await firstSteps(page);
  return {
    title: 'Courses',
    under: COURSES,
    tabs: steps && <Progress steps={steps} at={COURSES} />,
    body: (
      <>
        {courses.length > 0 && (
          <Links
            label="Courses"
            kind="pills"
            links={courses.map(({ name }) => ({ label: name, href: coursePath(name) }))}
          />
        )}
        <Panel title="Add a course" hint={HOW}>
          <TeeForm task={task} autofocus={courses.length === 0} />
          <Foot task={task} button="Add the course" />
        </Panel>
      </>
    ),
  };
}

/** Said here, since a competition copies the tee as it is and would ask only once cards are in. */
function gapsIn({ strokeIndexes, rating, slope }: Tee): Notice[] {
  return present([
    !strokeIndexes && notice('This tee has no stroke indexes yet. Stableford and matches need them.'),
    !(rating && slope) && notice('This tee has no rating and slope yet. Handicap indexes need them.'),
  ]);
}

function StoredTee({ page, course, tee }: { page: Page; course: CourseTees; tee: Tee }): Html {
  const task = page.task<TeeOptions>({
    id: `tee ${tee.name ?? ''}`,
    fields: teeFields(tee, upTo(holesOf(tee) ?? 18), { ofCourse: true }),
    // Figures that come from a round are not stored yet, so all of them must be.
    whole: course.playedOn !== null,
    run: (options) => page.committee.course(course.name, { ...options, tee: tee.name }),
  });
  const hint = course.playedOn
    ? `These are from the round of ${course.playedOn}. Save them to keep them with the course.`
    : '';
  return (
    <Panel title={`${teeTitle(tee)}${tee.par ? `, par ${tee.par}` : ''}`} hint={hint}>
      <Notices page={page} of={gapsIn(tee)} />
      <TeeForm task={task} />
      <Foot task={task} button="Save the tee" kind="quiet" />
    </Panel>
  );
}

export async function coursePage(page: Page): Promise<View> {
  const course = await page.repository.course(page.query('name') ?? '');
  const adding = newTeeTask(page, course);
  const removing = page.task({
    id: 'remove',
    run: () => page.committee.course(course.name, { remove: true }),
    next: () => COURSES,
  });
  const steps = await firstSteps(page);
  return {
    title: course.name,
    details: ['A competition keeps its own copy of each tee, so nothing here changes a result.'],
    under: COURSES,
    actions: (
      <Go to={steps ? MEMBERS : NEW} kind="primary">
        {steps ? 'Go on to the members' : 'New competition'}
      </Go>
    ),
    tabs: steps && <Progress steps={steps} at={COURSES} />,
    body: (
      <>
        {course.tees.map((tee) => (
          <StoredTee page={page} course={course} tee={tee} />
        ))}
        <Fold title="Add another tee" open={adding.isDrafted || course.tees.length === 0}>
          <TeeForm task={adding} />
          <Foot task={adding} button="Add the tee" />
        </Fold>
        <Renaming
          title="Rename the course"
          page={page}
          kind="course"
          name={course.name}
          pathOf={coursePath}
        />
        <Fold title="Remove the course" open={removing.isDrafted}>
          <p>Only a course that no round uses can be removed. Undo brings it back.</p>
          <Foot task={removing} button="Remove it" kind="quiet" />
        </Fold>
      </>
    ),
  };
}

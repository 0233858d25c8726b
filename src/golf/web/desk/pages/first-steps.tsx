import { count } from '../../../../words.js';
import { namesToEnter } from '../../../operations/read/directory.js';
import type { Html } from '../../pages/layout.js';
import type { Page } from '../page.js';
import { COURSES, MEMBERS, NEW } from '../paths.js';
import { Links } from './parts.js';

export interface FirstStep {
  title: string;
  text: string;
  to: string;
  /** What it has stored, once it is done. */
  done?: string | false;
}

/** The way from an empty database to a competition. Once there is one, nobody needs leading. */
export async function firstSteps({ repository, db }: Page): Promise<FirstStep[] | undefined> {
  const { tournaments } = await repository.tournaments();
  if (tournaments.length > 0) return undefined;
  const { courses } = await repository.courses();
  const members = namesToEnter(db, 'members');
  return [
    {
      title: 'Add your course',
      text: 'Copy the pars, stroke indexes and ratings from the scorecard, once.',
      to: COURSES,
      done: courses.length > 0 && count(courses.length, 'course'),
    },
    {
      title: 'Add your members',
      text: 'Type them, or read your list from a file. You can skip this, and type names on the day.',
      to: MEMBERS,
      done: members.length > 0 && count(members.length, 'member'),
    },
    {
      title: 'Start a competition',
      text: 'Name it and pick its format. Then enter the players, type their cards and print the results.',
      to: NEW,
    },
  ];
}

/** The steps as tabs, on the page of the one `at`. */
export function Progress({ steps, at }: { steps: FirstStep[]; at: string }): Html {
  const links = steps.map(({ title, to, done }, place) => ({
    label: `${place + 1}. ${title}${done ? ' ✓' : ''}`,
    href: to,
    isCurrent: to === at,
  }));
  return <Links label="First steps" kind="steps" links={links} />;
}

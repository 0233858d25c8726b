import { namesToEnter } from '../../../operations/read/directory.js';
import { tournamentsTable } from '../../../reports/lists.js';
import type { Html } from '../../pages/layout.js';
import { Table } from '../../pages/table.js';
import type { Page, View } from '../page.js';
import { COURSES, FILES, HOME, MEMBERS, NEW, withQuery } from '../paths.js';
import { Go, Panel } from './parts.js';

const LATEST_SHOWN = 25;

function FirstSteps({ hasCourse, hasMembers }: { hasCourse: boolean; hasMembers: boolean }): Html {
  const steps = [
    {
      title: 'Add your course',
      text: 'Copy the pars, stroke indexes and ratings from the scorecard, once.',
      to: COURSES,
      isDone: hasCourse,
    },
    {
      title: 'Add your members',
      text: 'Type them, or read your list from a file. You can skip this, and type names on the day.',
      to: MEMBERS,
      isDone: hasMembers,
    },
    {
      title: 'Start a competition',
      text: 'Name it and pick its format. Then enter the players, type their cards and print the results.',
      to: NEW,
      isDone: false,
    },
  ];
  const next = steps.find(({ isDone }) => !isDone);
  return (
    <Panel title="From nothing to a first result">
      <ol class="first-steps">
        {steps.map((step) => (
          <li class={step.isDone ? 'done' : undefined}>
            <Go to={step.to} kind={step === next ? 'primary' : ''}>
              {step.title}
            </Go>
            <p>{step.isDone ? 'Done.' : step.text}</p>
          </li>
        ))}
      </ol>
      <p class="hint">
        Are the scores in a spreadsheet already? <a href={FILES}>Drop the file in</a>, and skip all this.
      </p>
    </Panel>
  );
}

export async function homePage(page: Page): Promise<View> {
  const { tournaments } = await page.repository.tournaments();
  if (tournaments.length === 0) {
    const { courses } = await page.repository.courses();
    return {
      title: 'Welcome to the desk',
      details: ['Everything is kept in one file on this computer, and nearly any change can be undone.'],
      body: (
        <FirstSteps hasCourse={courses.length > 0} hasMembers={namesToEnter(page.db, 'members').length > 0} />
      ),
    };
  }
  const shown = page.query('all') ? tournaments : tournaments.slice(0, LATEST_SHOWN);
  return {
    title: 'Competitions',
    actions: (
      <Go to={NEW} kind="primary">
        New competition
      </Go>
    ),
    body: (
      <>
        <Table {...tournamentsTable(shown)} label="Competitions" linkTo={(name) => page.pathTo(name)} />
        {shown.length < tournaments.length && (
          <div class="buttons">
            <Go to={withQuery(HOME, { all: 1 })}>Show all {tournaments.length}</Go>
          </div>
        )}
      </>
    ),
  };
}

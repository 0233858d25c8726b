import { tournamentsTable } from '../../../reports/lists.js';
import type { Html } from '../../pages/layout.js';
import { Table } from '../../pages/table.js';
import type { Page, View } from '../page.js';
import { BACKUPS, FILES, HOME, NEW, withQuery } from '../paths.js';
import { Whereabouts } from './backups.js';
import { type FirstStep, firstSteps } from './first-steps.js';
import { Go, Panel } from './parts.js';

const LATEST_SHOWN = 25;

function FirstSteps({ steps }: { steps: FirstStep[] }): Html {
  const next = steps.find(({ done }) => !done);
  return (
    <Panel title="From nothing to a first result">
      <ol class="first-steps">
        {steps.map((step) => (
          <li class={step.done ? 'done' : undefined}>
            <Go to={step.to} kind={step === next ? 'primary' : ''}>
              {step.title}
            </Go>
            <p>{step.done ? `Done: ${step.done}.` : step.text}</p>
          </li>
        ))}
      </ol>
      <p class="hint">
        Are the scores in a spreadsheet already? <a href={FILES}>Drop the file in</a>, and skip all this.
        Moving from another computer? <a href={BACKUPS}>Restore its backup</a>.
      </p>
    </Panel>
  );
}

export async function homePage(page: Page): Promise<View> {
  const steps = await firstSteps(page);
  if (steps) {
    return {
      title: 'Welcome to the desk',
      details: ['Nearly any change can be undone.'],
      body: (
        <>
          <FirstSteps steps={steps} />
          <Whereabouts page={page} />
        </>
      ),
    };
  }
  const { tournaments } = await page.repository.tournaments();
  const shown = page.query('all') ? tournaments : tournaments.slice(0, LATEST_SHOWN);
  const { columns, ...table } = tournamentsTable(shown);
  return {
    title: 'Competitions',
    actions: (
      <Go to={NEW} kind="primary">
        New competition
      </Go>
    ),
    body: (
      <>
        <Table
          {...table}
          columns={columns.map((each) => (each.link ? { ...each, heading: 'Competition' } : each))}
          label="Competitions"
          linkTo={(name) => page.pathTo(name)}
        />
        {shown.length < tournaments.length && (
          <div class="buttons">
            <Go to={withQuery(HOME, { all: 1 })}>Show all {tournaments.length}</Go>
          </div>
        )}
        <p class="hint">
          <a href={BACKUPS}>Backups, and where your data is</a>
        </p>
      </>
    ),
  };
}

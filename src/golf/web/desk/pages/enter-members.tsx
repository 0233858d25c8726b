import type { Child } from 'hono/jsx';
import { namesToEnter } from '../../../operations/read/directory.js';
import { Fields, SaveBar } from '../forms/controls.js';
import type { Competition } from './competition.js';
import { Go, Panel } from './parts.js';

/** Every member who is not entered yet, with a tick to enter them. */
export async function enterMembersStep({ page, tournament, where, path }: Competition): Promise<Child> {
  const { entries } = await page.repository.cards(where);
  const tasks = namesToEnter(page.db, 'members', entries).map((name) =>
    page.task<{ add: boolean }>({
      id: `enter ${name}`,
      group: 'enter',
      fields: [{ name: 'add', label: name, kind: 'check' }],
      run: (options) => page.committee.entry(name, { ...options, add: true, tournament: tournament.name }),
      next: () => path('entries'),
    }),
  );
  return (
    <>
      <Panel title={tasks.length > 0 ? 'Who is playing?' : 'Every member is entered'}>
        <div class="ticks">
          {tasks.map((task) => (
            <Fields task={task} />
          ))}
        </div>
      </Panel>
      <SaveBar group="enter" button="Enter those ticked">
        <Go to={path('entries')}>Back to the entries</Go>
      </SaveBar>
    </>
  );
}

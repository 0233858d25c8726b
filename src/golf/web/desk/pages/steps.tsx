import type { Child } from 'hono/jsx';
import { namesToEnter } from '../../../operations/read/directory.js';
import { Fields, SaveBar } from '../forms/controls.js';
import type { Screen } from '../page.js';
import { cardsStep } from './cards.js';
import { type Competition, competitionScreen } from './competition.js';
import { contestStep } from './contest.js';
import { contestsStep } from './contests.js';
import { deleteStep } from './delete.js';
import { drawStep } from './draw.js';
import { entriesStep } from './entries.js';
import { historyStep } from './history.js';
import { matchesStep } from './matches.js';
import { Go, Panel } from './parts.js';
import { playerStep } from './player.js';
import { postStep } from './posting.js';
import { resultsStep } from './results.js';
import { setupStep } from './setup.js';
import { weekStep } from './week.js';

const STEPS = {
  setup: setupStep,
  contests: contestsStep,
  contest: contestStep,
  entries: entriesStep,
  members: enterMembersStep,
  player: playerStep,
  draw: drawStep,
  matches: matchesStep,
  cards: (competition: Competition) =>
    (competition.tournament.rules.league ? weekStep : cardsStep)(competition),
  results: resultsStep,
  post: postStep,
  history: historyStep,
  delete: deleteStep,
};

/** The pages of a competition, by the last part of their path. */
export const COMPETITION_PAGES: Record<string, Screen> = Object.fromEntries(
  Object.entries(STEPS).map(([name, step]) => [name, competitionScreen(name, step)]),
);

/** Every member who is not entered yet, with a tick to enter them. */
async function enterMembersStep({ page, tournament, where, path }: Competition): Promise<Child> {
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

import type { Child } from 'hono/jsx';
import type { Draw } from '../../../operations/read/draw.js';
import type { DrawOptions } from '../../../operations/write/draw.js';
import { drawReport } from '../../../reports/draw.js';
import { BlankCardView } from '../../pages/blank-cards.js';
import type { Html } from '../../pages/layout.js';
import { Notices } from '../forms/advice.js';
import { Control, Fields, Foot, Problems, SaveBar } from '../forms/controls.js';
import { field, textOf } from '../forms/field.js';
import type { Competition } from './competition.js';
import { Fold, Go, Grid, Links, Panel, PrintButton, Sheet } from './parts.js';

function Drawing({
  competition: { page, where },
  isDrawn,
}: {
  competition: Competition;
  isDrawn: boolean;
}): Html {
  const task = page.task<DrawOptions>({
    id: 'draw',
    fields: [
      field('start', { initial: '08:00' }),
      field('every', { initial: '10' }),
      field('size', { initial: '4' }),
      field('order', { initial: 'random' }),
      field('shotgun'),
    ],
    run: ({ every, ...options }) =>
      page.committee.draw({ ...options, ...where, every: options.shotgun ? undefined : every }),
  });
  const form = (
    <>
      <Fields task={task} />
      <Foot task={task} button="Make the draw" />
    </>
  );
  return isDrawn ? (
    <Fold title="Draw again" open={task.isDrafted}>
      {form}
    </Fold>
  ) : (
    <Panel title="Draw the groups" hint="Sides and matches stay together. You can move players afterwards.">
      {form}
    </Panel>
  );
}

function Groups({ competition: { page, where }, draw }: { competition: Competition; draw: Draw }): Html {
  const left =
    draw.ungrouped.length > 0 ? [{ group: '', time: null, hole: null, players: draw.ungrouped }] : [];
  const rows = [...left, ...draw.groups].map(({ group, time, hole, players }) => {
    const seats = players.map((name) => {
      const task = page.task<{ group?: string | null }>({
        id: `group ${name}`,
        about: `${name}'s group`,
        group: 'groups',
        fields: [field('group', { stored: group })],
        run: (options) => page.committee.entry(name, { ...options, ...where }),
      });
      return (
        <div>
          <Control task={task} name="group" label={`Group, ${name}`} />
          <bdi>{name}</bdi>
          <Problems task={task} />
        </div>
      );
    });
    const task = page.task<DrawOptions>({
      id: `time ${group} ${time} ${hole}`,
      about: `group ${group}`,
      group: 'groups',
      fields: [group !== '' && field('time', { stored: textOf(time), required: true })],
      run: (options) => page.committee.draw({ ...options, ...where, group }),
    });
    const start = <Control task={task} name="time" label={`Time, group ${group}`} />;
    return { task, cells: [group || 'None', start, hole, <div class="seats">{seats}</div>] };
  });
  return (
    <>
      <Grid label="Groups" headings={['Group', 'Time', 'Hole', 'Players']} rows={rows} />
      <SaveBar group="groups">
        <p class="hint">
          To move a player, change the number beside their name. A new number begins a group.
        </p>
      </SaveBar>
    </>
  );
}

const VIEWS = { groups: 'Groups', sheet: 'Tee sheet', cards: 'Scorecards' };

export async function scorecardsOf({ page, where }: Competition): Promise<Html> {
  const blank = await page.repository.blankCards(where);
  return (
    <>
      <Notices page={page} of={blank.notices} />
      <div class="sheet paper">
        {blank.cards.map((card) => (
          <BlankCardView blank={blank} card={card} />
        ))}
      </div>
    </>
  );
}

async function viewOf(competition: Competition, view: string): Promise<Child> {
  const { page, where } = competition;
  if (view === 'cards') return scorecardsOf(competition);
  const draw = await page.repository.draw(where);
  if (view === 'sheet') return <Sheet page={page} report={drawReport(draw)} kind="tee-sheet" />;
  return (
    <>
      <Drawing competition={competition} isDrawn={draw.groups.length > 0} />
      {draw.groups.length > 0 && <Groups competition={competition} draw={draw} />}
    </>
  );
}

export async function drawStep(competition: Competition): Promise<Child> {
  const { page, path } = competition;
  const shown = Object.keys(VIEWS).find((view) => view === page.query('view')) ?? 'groups';
  const links = Object.entries(VIEWS).map(([view, label]) => ({
    label,
    href: path('draw', { view }),
    isCurrent: view === shown,
  }));
  return (
    <>
      <div class="buttons">
        <Links label="The draw" kind="pills" links={links} />
        <span class="apart" />
        {shown === 'groups' ? <Go to={path('cards')}>Go on to the cards</Go> : <PrintButton />}
      </div>
      {await viewOf(competition, shown)}
    </>
  );
}

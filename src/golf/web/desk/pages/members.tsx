import { count } from '../../../../words.js';
import type { MemberOptions } from '../../../operations/members/edit.js';
import type { MemberLine } from '../../../operations/read/members.js';
import { handicapReport, indexText, NOT_OFFICIAL } from '../../../reports/handicap.js';
import { profileReport } from '../../../reports/profile.js';
import type { Html } from '../../pages/layout.js';
import { Button, Line, Problems } from '../forms/controls.js';
import { field, textOf } from '../forms/field.js';
import type { Page, View } from '../page.js';
import { FILES, MEMBERS, memberPath, withQuery } from '../paths.js';
import { IndexChart } from './index-chart.js';
import { paged } from './paged.js';
import { controlsOf, Fold, Go, Grid, Panel, PrintButton, Sheet } from './parts.js';
import { renameTask } from './rename.js';

const FIELDS = [field('index'), field('tee', { label: 'Usual tee' }), field('id')];

function AddMember({ page }: { page: Page }): Html {
  const task = page.task<MemberOptions & { name: string }>({
    id: 'add',
    fields: [{ name: 'name', label: 'Name', required: true }, ...FIELDS],
    run: ({ name, ...options }) => page.committee.member(name, { ...options, add: true }),
  });
  return (
    <Panel title="Add a member">
      <Line task={task} button="Add" kind="primary" autofocus />
    </Panel>
  );
}

function MemberList({ page, members }: { page: Page; members: MemberLine[] }): Html {
  const { shown, pager } = paged(page, members);
  const rows = shown.map((member) => {
    const { name, index, calculated } = member;
    const task = page.task<MemberOptions>({
      id: `member ${name}`,
      about: `${name}'s details`,
      group: 'members',
      fields: FIELDS.map((field) => ({
        ...field,
        stored: field.name === 'index' && index !== null ? indexText(index) : textOf(member[field.name]),
      })),
      run: (options) => page.committee.member(name, options),
    });
    return {
      task,
      cells: [<a href={memberPath(name)}>{name}</a>, ...controlsOf(task, name), indexText(calculated)],
    };
  });
  const revise = page.task({ id: 'revise', run: () => page.committee.members({ revise: true }) });
  return (
    <>
      {pager}
      <Grid
        label="Members"
        headings={['Member', ...FIELDS.map(({ label }) => label), 'Calculated']}
        rows={rows}
      />
      <Problems task={revise} />
      <div class="buttons sticks">
        <Button runs="members" kind="primary">
          Save changes
        </Button>
        {members.some(({ calculated }) => calculated !== null) && (
          <>
            <Button runs={revise}>Use the calculated indexes</Button>
            <p class="hint">{NOT_OFFICIAL.text}</p>
          </>
        )}
      </div>
    </>
  );
}

export async function membersPage(page: Page): Promise<View> {
  const { members } = await page.repository.members();
  return {
    title: 'Members',
    details: [count(members.length, 'member'), 'A member who is entered brings their index and tee.'],
    under: MEMBERS,
    actions: <Go to={withQuery(FILES, { as: 'members' })}>Read a list from a file</Go>,
    body: (
      <>
        <AddMember page={page} />
        {members.length > 0 && <MemberList page={page} members={members} />}
      </>
    ),
  };
}

/** A player's whole profile and handicap record, with the casual rounds that viewers never see. */
export async function memberPage(page: Page): Promise<View> {
  const record = await page.repository.handicap(page.query('name') ?? '');
  const profile = await page.repository.profile(record.name);
  const renaming = renameTask(page, 'player', record.name, memberPath);
  return {
    title: record.name,
    under: MEMBERS,
    actions: <PrintButton />,
    body: (
      <>
        <Sheet page={page} report={{ ...profileReport(profile), title: 'Profile' }} />
        <Sheet
          page={page}
          report={{ ...handicapReport(record, Infinity, false), title: 'Handicap record' }}
        />
        <IndexChart record={record} />
        <Fold title="Correct the name" open={renaming.isDrafted}>
          <Line task={renaming} button="Rename" />
        </Fold>
      </>
    ),
  };
}

import { today } from '../../../../clock.js';
import { count } from '../../../../words.js';
import type { MemberOptions } from '../../../operations/members/edit.js';
import type { MemberLine } from '../../../operations/read/members.js';
import { indexText, NOT_OFFICIAL } from '../../../reports/handicap.js';
import { hasLeft } from '../../../scoring/handicaps/member.js';
import type { Html } from '../../pages/layout.js';
import { Button, Line, Problems, SaveBar } from '../forms/controls.js';
import { field, NAME, textOf } from '../forms/field.js';
import type { Page, View } from '../page.js';
import { FILES, MEMBERS, memberPath, NEW, withQuery } from '../paths.js';
import { firstSteps, Progress } from './first-steps.js';
import { paged } from './paged.js';
import { controlsOf, Go, Grid, Links, Panel } from './parts.js';

const FIELDS = [field('index'), field('tee', { label: 'Usual tee' }), field('id')];

function AddMember({ page }: { page: Page }): Html {
  const task = page.task<MemberOptions & { name: string }>({
    id: 'add',
    fields: [NAME, ...FIELDS],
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
      <p class="hint">Open a name to see their form, or to end their membership.</p>
      {pager}
      <Grid
        label="Members"
        headings={['Member', ...FIELDS.map(({ label }) => label), 'Calculated']}
        rows={rows}
      />
      <Problems task={revise} />
      <SaveBar group="members">
        {members.some(({ calculated }) => calculated !== null) && (
          <>
            <Button runs={revise}>Use the calculated indexes</Button>
            <p class="hint">{NOT_OFFICIAL.text}</p>
          </>
        )}
      </SaveBar>
    </>
  );
}

function PastMembers({ page, members }: { page: Page; members: MemberLine[] }): Html {
  const { shown, pager } = paged(page, members);
  const rows = shown.map(({ name, id, left }) => {
    const task = page.task({ id: `rejoin ${name}`, run: () => page.committee.member(name, { left: null }) });
    const rejoin = (
      <Button runs={task} label={`Rejoin, ${name}`}>
        Rejoin
      </Button>
    );
    return { task, cells: [<a href={memberPath(name)}>{name}</a>, id ?? '', left, rejoin] };
  });
  return (
    <>
      {pager}
      <Grid label="Past members" headings={['Member', 'Member ID', 'Left on', 'Membership']} rows={rows} />
    </>
  );
}

export async function membersPage(page: Page): Promise<View> {
  const { members } = await page.repository.members({ all: true });
  const day = today();
  const past = members.filter((member) => hasLeft(member, day));
  const present = members.filter((member) => !hasLeft(member, day));
  const showsPast = page.query('list') === 'past' && past.length > 0;
  const links = [
    { label: 'Present', href: MEMBERS, isCurrent: !showsPast },
    { label: `Past (${past.length})`, href: withQuery(MEMBERS, { list: 'past' }), isCurrent: showsPast },
  ];
  const steps = await firstSteps(page);
  return {
    title: 'Members',
    details: [count(present.length, 'member'), 'A member who is entered brings their index and tee.'],
    under: MEMBERS,
    actions: (
      <>
        <Go to={withQuery(FILES, { as: 'members' })}>Read a list from a file</Go>
        {steps &&
          (present.length > 0 ? (
            <Go to={NEW} kind="primary">
              Go on to the competition
            </Go>
          ) : (
            <Go to={NEW}>Skip the members</Go>
          ))}
      </>
    ),
    tabs: steps && <Progress steps={steps} at={MEMBERS} />,
    body: (
      <>
        {past.length > 0 && <Links label="Lists of members" kind="pills" links={links} />}
        {showsPast ? (
          <PastMembers page={page} members={past} />
        ) : (
          <>
            <AddMember page={page} />
            {present.length > 0 && <MemberList page={page} members={present} />}
          </>
        )}
      </>
    ),
  };
}

import { today } from '../../../../clock.js';
import type { MemberOptions } from '../../../operations/members/edit.js';
import { MEMBERSHIP } from '../../../operations/options/members.js';
import { membershipOf } from '../../../operations/read/directory.js';
import type { Profile } from '../../../operations/read/profile.js';
import { handicapReport } from '../../../reports/handicap.js';
import { countedRounds, profileReport } from '../../../reports/profile.js';
import { hasLeft, type Member } from '../../../scoring/handicaps/member.js';
import { FormChart } from '../../pages/form-chart.js';
import type { Html } from '../../pages/layout.js';
import { Foot, Line } from '../forms/controls.js';
import { field, fieldOf, textOf } from '../forms/field.js';
import type { Page, View } from '../page.js';
import { MEMBER, MEMBERS, memberPath, withQuery } from '../paths.js';
import { IndexChart } from './index-chart.js';
import { Fold, Go, PrintButton, Sheet } from './parts.js';
import { Renaming } from './rename.js';

function Membership({ page, member: { name, left } }: { page: Page; member: Member }): Html {
  const leaving = page.task<MemberOptions>({
    id: 'left',
    about: `${name}'s membership`,
    fields: [{ ...fieldOf('left', MEMBERSHIP.left), stored: textOf(left) }],
    run: (options) => page.committee.member(name, options),
  });
  const removing = page.task({
    id: 'remove',
    run: () => page.committee.member(name, { remove: true }),
    // With no scores or account, the player has no page left.
    next: () => MEMBERS,
  });
  return (
    <Fold
      title={left ? 'Change the membership' : 'End the membership'}
      open={leaving.isDrafted || removing.isDrafted}
    >
      <p class="hint">
        One who leaves keeps their record, and counts as a member up to that day. Clear the date if they
        rejoin.
      </p>
      <Line task={leaving} button="Save" />
      <p class="hint">If they never were a member, take the membership back. Any scores and account stay.</p>
      <Foot task={removing} button="Take back: it was a mistake" kind="danger" />
    </Fold>
  );
}

/** The period is kept in the page's address. */
function PeriodChoice({ page, profile: { name, from, to } }: { page: Page; profile: Profile }): Html {
  const task = page.task<{ from?: string; to?: string }>({
    id: 'period',
    fields: [field('from', { initial: textOf(from) }), field('to', { initial: textOf(to) })],
    // A period that is refused stays in its boxes, to be corrected.
    run: (period) => page.repository.profile(name, period).then(() => ({})),
    next: (_, period) => withQuery(MEMBER, { name, ...period }),
  });
  return <Line task={task} button="Show" />;
}

/** A player's whole profile and handicap record, with the casual rounds that viewers never see. */
export async function memberPage(page: Page): Promise<View> {
  const record = await page.repository.handicap(page.query('name') ?? '');
  const { name } = record;
  const profile = await page.repository.profile(name, { from: page.query('from'), to: page.query('to') });
  const report = profileReport(profile, true);
  const member = membershipOf(page.db, name);
  return {
    title: name,
    details: [member?.left && `${hasLeft(member, today()) ? 'Left' : 'Leaves'} on ${member.left}`],
    under: MEMBERS,
    actions: (
      <>
        {(profile.from || profile.to) && <Go to={memberPath(name)}>Show all rounds</Go>}
        <PrintButton />
      </>
    ),
    body: (
      <>
        {member && <Membership page={page} member={member} />}
        <Renaming title="Correct the name" page={page} kind="player" name={name} pathOf={memberPath} />
        <PeriodChoice page={page} profile={profile} />
        <FormChart rounds={countedRounds(profile)} kind="sheet" />
        <Sheet
          page={page}
          report={{ ...report, title: 'Profile', details: [name, ...(report.details ?? [])] }}
        />
        <Sheet
          page={page}
          report={{ ...handicapReport(record, Infinity, false), title: 'Handicap record' }}
        />
        <IndexChart record={record} />
      </>
    ),
  };
}

import type { Child } from 'hono/jsx';
import { CONTEST } from '../../../operations/options/contests.js';
import { contestsOf, groupingsOf } from '../../../operations/read/directory.js';
import type { ContestOptions } from '../../../operations/write/contest.js';
import { CONTEST_RULES, KIND_LABELS, MAIN } from '../../../scoring/contests/contest.js';
import { EditorFoot, Fields } from '../forms/controls.js';
import { NAME } from '../forms/field.js';
import { type Competition, oneNamed } from './competition.js';
import { blankContest, contestFields } from './contest-fields.js';
import { Go, Links, Panel } from './parts.js';
import { largestTeam, UsualAllowance } from './rules-form.js';

/** The form of the contest that is named, or else of a new one of some kind. */
export async function contestStep(competition: Competition): Promise<Child> {
  const { page, tournament, path } = competition;
  const asked = page.query('name');
  const stored =
    asked === undefined ? undefined : oneNamed(asked, contestsOf(page.db, tournament), 'contest');
  const contest = stored ?? blankContest(tournament, CONTEST.kind.parse(page.query('kind') ?? 'strokes'));
  const { kind } = contest;
  const where = { tournament: tournament.name };
  const suggestions = groupingsOf(page.db, tournament).divisions.map(({ name }) => name);
  const task = page.task<ContestOptions & { name?: string }>({
    id: `contest ${contest.name}`,
    fields: [
      !stored && NAME,
      ...contestFields(tournament, contest).map((each) =>
        each.name === 'division' ? { ...each, suggestions } : each,
      ),
    ],
    run: ({ name = contest.name, ...options }) =>
      page.committee.contest(name, { ...options, ...where, ...(!stored && { add: true, kind }) }),
    next: () => path('contests'),
  });
  const removal =
    stored &&
    stored.name !== MAIN &&
    page.task({
      id: `remove ${stored.name}`,
      run: () => page.committee.contest(stored.name, { ...where, remove: true }),
      next: () => path('contests'),
    });
  const kinds = Object.entries(KIND_LABELS).map(([each, label]) => ({
    label,
    href: path('contest', { kind: each }),
    isCurrent: each === kind,
  }));
  const rules = <Fields task={task} names={[...CONTEST_RULES, 'carry']} />;
  return (
    <>
      {!stored && <Links label="Kind of contest" kind="pills" links={kinds} />}
      <Panel title={stored?.name ?? 'A new contest'}>
        <Fields task={task} names={['name']} autofocus />
        {contest.name === MAIN ? (
          <p class="hint">
            This is the competition's own result, so its rules are under <a href={path('setup')}>Set-up</a>.
          </p>
        ) : task.field('ties') ? (
          <UsualAllowance task={task} teamSize={await largestTeam(competition)} follows={tournament.rules}>
            {rules}
          </UsualAllowance>
        ) : (
          rules
        )}
        <Fields task={task} names={['fee', 'added', 'pay']} />
        <Fields task={task} names={['division', 'rounds', 'note', 'optional', 'byDivision', 'eachRound']} />
        <EditorFoot task={task} noun="contest" isStored={Boolean(stored)} removal={removal}>
          <Go to={path('contests')}>Back to the contests</Go>
        </EditorFoot>
      </Panel>
    </>
  );
}

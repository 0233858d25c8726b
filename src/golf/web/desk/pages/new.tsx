import { today } from '../../../../clock.js';
import { list } from '../../../../words.js';
import { contestsOf, lookUpTournament, type StoredTournament } from '../../../operations/read/directory.js';
import type { Edit } from '../../../operations/write/command.js';
import type { NewOptions } from '../../../operations/write/new.js';
import { usualAllowance } from '../../../scoring/handicaps/handicap.js';
import { DEFAULT_RULES, type Rules } from '../../../scoring/rules.js';
import { hasMatches } from '../../../scoring/tournament.js';
import type { Html } from '../../pages/layout.js';
import { Fields, Foot } from '../forms/controls.js';
import { type Choice, type Field, field, NAME } from '../forms/field.js';
import type { Page, Task, View } from '../page.js';
import { COURSES, NEW, NEW_LEAGUE, withQuery } from '../paths.js';
import { isForMoney } from './contest-fields.js';
import { firstSteps, Progress } from './first-steps.js';
import { type Link, Links, Panel } from './parts.js';
import { RulesForm, ruleFields } from './rules-form.js';

const MODELS_OFFERED = 3;

/** What most club competitions are. */
const USUAL_RULES: Rules = {
  ...DEFAULT_RULES,
  format: 'stableford',
  allowance: usualAllowance('stableford', 'individual', false),
  ties: 'countback',
};

export type Venue = Pick<NewOptions, 'course' | 'tee'>;

const venueText = (course: string, tee: string | null): string =>
  JSON.stringify({ course, tee: tee ?? undefined });

/** Each tee of each course. */
async function venues({ repository }: Page): Promise<Choice[]> {
  const { courses } = await repository.courses();
  const details = await Promise.all(courses.map(({ name }) => repository.course(name)));
  return details.flatMap(({ name: course, tees }) =>
    (tees.length > 0 ? tees : [{ name: null }]).map(
      ({ name }): Choice => [venueText(course, name), name === null ? course : `${course}, ${name} tee`],
    ),
  );
}

/** It begins as the venue of `like`, or of the latest competition. With no course stored, there is none. */
export async function venueField(page: Page, like?: StoredTournament): Promise<Field<'venue'> | undefined> {
  const choices = await venues(page);
  const { tournaments } = await page.repository.tournaments();
  const last = (like ?? lookUpTournament(page.db, tournaments[0]?.name ?? ''))?.rounds[0];
  const [initial] =
    choices.find(([value]) => last && value === venueText(last.course, last.tees[0].name)) ??
    choices[0] ??
    [];
  return initial
    ? { name: 'venue', label: 'Course and tee', choices, initial, parse: JSON.parse }
    : undefined;
}

/** The ways to begin a competition. */
export async function startingPoints(page: Page, like?: StoredTournament): Promise<Link[]> {
  const { tournaments } = await page.repository.tournaments();
  const models = new Set(
    [...tournaments.slice(0, MODELS_OFFERED), ...(like ? [like] : [])].map(({ name }) => name),
  );
  const isLeague = page.url.pathname.startsWith(NEW_LEAGUE);
  return [
    { label: 'A blank one', href: NEW, isCurrent: !like && !isLeague },
    { label: 'A league', href: NEW_LEAGUE, isCurrent: isLeague },
    ...Array.from(models, (name) => ({
      label: `Like ${name}`,
      href: withQuery(NEW, { like: name }),
      isCurrent: name === like?.name,
    })),
  ];
}

function CopiedContests({ page, like }: { page: Page; like: StoredTournament }): Html | null {
  const contests = contestsOf(page.db, like);
  if (contests.length === 1 && !contests.some(isForMoney)) return null;
  const names = contests.map(({ name }) => name);
  return (
    <Panel title="The contests">
      <p>
        Copied from {like.name}, with their fees and prizes: {list(names, names.length)}. Entrants and winners
        start afresh.
      </p>
    </Panel>
  );
}

export async function newPage(page: Page): Promise<View> {
  const like = lookUpTournament(page.db, page.query('like') ?? '');
  const venue = await venueField(page, like);
  const task: Task = page.task<NewOptions & { name: string; venue?: Venue; contest?: string }, Edit>({
    id: 'new',
    fields: [
      { ...NAME, placeholder: 'such as May Medal' },
      field('date', { initial: today() }),
      venue ?? field('course'),
      field('nine', { initial: like?.rounds[0]?.nine ?? '' }),
      // No rule says this: matches make it match play. It is asked for the sake of the allowance.
      {
        name: 'contest',
        label: 'Kind of play',
        choices: Object.entries({ strokes: 'Stroke play', matches: 'Match play' }),
        initial: like && hasMatches(like) ? 'matches' : 'strokes',
      },
      ...ruleFields(like ?? { rules: USUAL_RULES, rulesGiven: {} }, 'initial'),
    ],
    blame: 'name',
    run({ name, venue, contest: _, ...options }) {
      // What the user has blanked must not come back from the model.
      const blanked = Object.entries({ ...like?.rulesGiven, nine: like?.rounds[0]?.nine }).filter(
        ([rule, value]) => value && task.field(rule),
      );
      const cleared = Object.fromEntries(blanked.map(([rule]) => [rule, null]));
      // With no model, an empty tick says nothing, so that a league's formula still makes a league.
      const league = like ? options.league : options.league || undefined;
      return page.committee.new(name, { ...cleared, ...venue, ...options, league, like: like?.name });
    },
    next: ({ tournament }) => page.pathTo(tournament, 'entries'),
  });
  const links = await startingPoints(page, like);
  const steps = await firstSteps(page);
  return {
    title: 'New competition',
    tabs: steps && <Progress steps={steps} at={NEW} />,
    body: (
      <>
        <Links label="Start from" kind="pills" links={links} />
        {links.length > 2 && !like && (
          <p class="hint">
            Starting like an earlier one copies its rules and its contests, with their fees and prizes.
          </p>
        )}
        <Panel title="The day">
          <Fields task={task} names={['name', 'date', 'venue', 'course', 'nine']} autofocus />
          {!venue && (
            <p class="hint">
              No course is stored yet. <a href={COURSES}>Add yours first</a>, and its pars and ratings will be
              filled in.
            </p>
          )}
        </Panel>
        {like && <CopiedContests page={page} like={like} />}
        <Panel title="The rules">
          <RulesForm task={task} />
        </Panel>
        <Foot task={task} button="Create the competition" />
      </>
    ),
  };
}

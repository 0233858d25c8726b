import type { Child } from 'hono/jsx';
import { groupBy } from '../../../../group-by.js';
import { MOST_CARDS } from '../../../operations/read/round-cards.js';
import { upTo } from '../../../scoring/arithmetic.js';
import { FORMAT_NAMES } from '../../../scoring/contests/format.js';
import { usualAllowance } from '../../../scoring/handicaps/handicap.js';
import { FORFEIT } from '../../../scoring/matches/match-values.js';
import { nameKey } from '../../../scoring/names.js';
import type { OptionSpec } from '../../../scoring/option.js';
import { RULE_NAMES, RULES, type Rules } from '../../../scoring/rules.js';
import type { Tournament } from '../../../scoring/tournament.js';
import { PLAYS, type Play } from '../../../scoring/values.js';
import type { Html } from '../../pages/layout.js';
import { Fields } from '../forms/controls.js';
import { type Choice, type Field, field, textOf } from '../forms/field.js';
import type { Task } from '../page.js';
import type { Competition } from './competition.js';
import { Fold } from './parts.js';

/** One prize to a player is chosen among the contests, on their page. */
const RULES_ON_FORM = RULE_NAMES.filter((name) => name !== 'onePrize');

export const MAXIMUM_SCORES = ['net-double-bogey', 'double-par', '10'];

export const ABSENCES: Choice[] = [
  [FORFEIT, 'The match is forfeited'],
  ['par+0', 'A stand-in scores par'],
  ...upTo(18).map((over): Choice => [`par+${over}`, `A stand-in scores ${over} over par`]),
];

/** The rules in each fold. Those in none are what nearly every competition has to settle. */
const SECTIONS = groupBy(RULES_ON_FORM, (name) => (RULES[name] as OptionSpec).section);

export function ruleFields(
  { rules, rulesGiven }: Pick<Tournament, 'rules' | 'rulesGiven'>,
  as: 'stored' | 'initial',
): Field<keyof Rules>[] {
  return RULES_ON_FORM.map((name) => {
    const made = field(name, { [as]: textOf(rules[name]) });
    if (name === 'maxScore') return { ...made, suggestions: MAXIMUM_SCORES };
    if (name === 'absent') return { ...made, choices: ABSENCES, hint: undefined };
    if (name !== 'handicapHoles' || rulesGiven.handicapHoles !== undefined) return made;
    // Until it is answered, it must not look as if it had been.
    return { ...made, choices: [['', 'Not decided'], ...(made.choices ?? [])], [as]: '' };
  });
}

const USUAL_TEAM = 4;

/** By contest, format and play: the allowance with no team by the hole, and then with its best 1, 2 and so on. */
function usualAllowances(contests: string[], hasMatches: boolean, size: number): Record<string, number[]> {
  const teams = [undefined, ...upTo(USUAL_TEAM).map((best) => ({ best, size }))];
  const usual = FORMAT_NAMES.flatMap((format) =>
    (Object.keys(PLAYS) as Play[]).flatMap((play) =>
      contests.map((contest) => [
        `${contest} ${format} ${play}`.trim(),
        teams.map((team) => usualAllowance(format, play, hasMatches || contest === 'matches', team)),
      ]),
    ),
  );
  return Object.fromEntries(usual);
}

export async function largestTeam({ page, tournament, where }: Competition): Promise<number | undefined> {
  if (tournament.entryCount > MOST_CARDS) return undefined;
  const teams = (await page.repository.cards(where)).entries.flatMap(({ card, subFor }) =>
    subFor ? [] : (card.team ?? []),
  );
  const sizes = Array.from(groupBy(teams, nameKey).values(), ({ length }) => length);
  return sizes.length > 0 ? Math.max(...sizes) : undefined;
}

interface RulesFormProps {
  task: Task;
  hasMatches?: boolean;
  /** How many players the largest team has, once there are teams. */
  teamSize?: number | undefined;
}

/** The script offers the usual allowance whenever the kind of competition changes in the fields within. */
export function UsualAllowance({
  task,
  hasMatches = false,
  teamSize = USUAL_TEAM,
  follows,
  children,
}: RulesFormProps & { follows?: Rules; children: Child }): Html {
  const usual = usualAllowances(task.field('contest') ? ['strokes', 'matches'] : [''], hasMatches, teamSize);
  return (
    <div class="stack" data-usual-allowances={JSON.stringify(usual)} data-follows={JSON.stringify(follows)}>
      {children}
    </div>
  );
}

export function RulesForm(props: RulesFormProps): Html {
  const { task, teamSize = USUAL_TEAM } = props;
  return (
    <UsualAllowance {...props}>
      <Fields task={task} names={['contest', ...(SECTIONS.get(undefined) ?? [])]} />
      <p class="hint">
        A change of format, or to teams of {teamSize} counted hole by hole, fills in the usual allowance.
        Partners with one ball have shares of their own.
      </p>
      <div>
        {Array.from(
          SECTIONS,
          ([title, names]) =>
            title && (
              <Fold
                title={title}
                open={task.problems.some(({ field }) => names.some((name) => name === field))}
              >
                <Fields task={task} names={names} />
              </Fold>
            ),
        )}
      </div>
    </UsualAllowance>
  );
}

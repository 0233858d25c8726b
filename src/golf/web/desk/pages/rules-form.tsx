import { upTo } from '../../../scoring/arithmetic.js';
import { usualAllowance } from '../../../scoring/handicaps/handicap.js';
import { FORMAT_NAMES, type FormatName, RULE_NAMES, type Rules } from '../../../scoring/rules.js';
import type { Tournament } from '../../../scoring/tournament.js';
import { PLAYS, type Play } from '../../../scoring/values.js';
import type { Html } from '../../pages/layout.js';
import { labelOf } from '../forms/advice.js';
import { Fields } from '../forms/controls.js';
import { type Choice, type Field, textOf } from '../forms/field.js';
import type { Task } from '../page.js';
import { Fold } from './parts.js';

export const FORMAT_CHOICES: Choice[] = Object.entries({
  gross: 'Gross',
  net: 'Net (medal)',
  stableford: 'Stableford',
  'modified-stableford': 'Modified Stableford',
} satisfies Record<FormatName, string>);

export const PLAY_CHOICES: Choice[] = Object.entries({
  individual: 'Singles',
  'four-ball': 'Four-ball',
  foursomes: 'Foursomes',
  greensomes: 'Greensomes',
  scramble: 'Scramble',
} satisfies Record<Play, string>);

export const NINE_CHOICES: Choice[] = Object.entries({
  '': 'The whole course',
  front: 'Front nine',
  back: 'Back nine',
});

export const HANDICAP_HOLES_CHOICES: Choice[] = Object.entries({ 9: 'Taken as they are', 18: 'Halved' });

export const TEES_CHOICES: Choice[] = Object.entries({
  own: 'Their usual tees',
  same: 'The same tee as everyone',
});

const choices = (labels: Record<string, string>): { choices: Choice[] } => ({
  choices: Object.entries(labels),
});

type Section = Record<string, Omit<Field, 'name'>>;

/** Those that nearly every competition has to settle. */
const MAIN: Section = {
  format: { label: 'Format', choices: FORMAT_CHOICES },
  play: { label: 'Played as', choices: PLAY_CHOICES },
  allowance: { label: 'Allowance, %', kind: 'figure', required: true },
  ties: { label: 'Ties', ...choices({ countback: 'Countback', shared: 'Shared, or a playoff' }) },
};

const FOLDED: Record<string, Section> = {
  'Divisions, a cut, nine holes and tees': {
    divisions: { label: 'Divisions', hint: 'The highest handicap of each but the last, as in 12,20.' },
    cut: { label: 'Cut', kind: 'figure', hint: 'This many and ties.' },
    cutAfter: { label: 'Cut after round', kind: 'figure', required: true },
    handicapHoles: {
      label: 'On nine holes, handicaps are',
      choices: HANDICAP_HOLES_CHOICES,
    },
    tees: { label: 'Members play', choices: [['', 'Not decided'], ...TEES_CHOICES] },
  },
  'Teams and matches': {
    teamBest: { label: 'Best scores of a team', hint: 'How many count.' },
    teamPer: { label: 'Teams are counted', ...choices({ round: 'By the round', hole: 'Hole by hole' }) },
    sideAllowance: {
      label: 'Shares for one ball, %',
      hint: 'Lowest first, as in 35,15. Blank for the usual.',
    },
    matchPoints: {
      label: 'Points in a match',
      required: true,
      hint: 'For any of match, hole, front, back and total.',
    },
    holeStrokes: { label: 'Most strokes on a hole', hint: 'In a match.' },
  },
  "A league's own handicaps": {
    leagueHandicap: { label: 'Best cards of the last', hint: '3/4 is the best three of the last four.' },
    leaguePercent: { label: 'Percentage', kind: 'figure', required: true },
    leagueMax: { label: 'Highest', kind: 'figure' },
    leagueCap: {
      label: 'A hole counts',
      ...choices({ '': 'In full', 'net-double-bogey': 'Net double bogey at most' }),
    },
  },
};

const DESCRIBED: Section = Object.assign({}, MAIN, ...Object.values(FOLDED));

export function ruleFields(
  { rules, rulesGiven }: Pick<Tournament, 'rules' | 'rulesGiven'>,
  as: 'stored' | 'initial',
): Field<keyof Rules>[] {
  // Until it is answered, it must not look as if it had been.
  const unanswered = { choices: [['', 'Not decided'], ...HANDICAP_HOLES_CHOICES] as Choice[], [as]: '' };
  return RULE_NAMES.map((name) => ({
    label: labelOf(name),
    ...DESCRIBED[name],
    name,
    [as]: textOf(rules[name]),
    ...(name === 'handicapHoles' && rulesGiven.handicapHoles === undefined && unanswered),
  }));
}

const USUAL_TEAM = 4;

/** By contest, format and play: the allowance with no team by the hole, and then with its best 1, 2 and so on. */
function usualAllowances(contests: string[], hasMatches: boolean, size: number): Record<string, number[]> {
  const teams = [undefined, ...upTo(USUAL_TEAM).map((best) => ({ best, size }))];
  const usual = FORMAT_NAMES.flatMap((format) =>
    PLAYS.flatMap((play) =>
      contests.map((contest) => [
        `${contest} ${format} ${play}`.trim(),
        teams.map((team) => usualAllowance(format, play, hasMatches || contest === 'matches', team)),
      ]),
    ),
  );
  return Object.fromEntries(usual);
}

interface RulesFormProps {
  task: Task;
  hasMatches?: boolean;
  /** How many players the largest team has, once there are teams. */
  teamSize?: number | undefined;
}

/** The script offers the usual allowance whenever the kind of competition changes. */
export function RulesForm({ task, hasMatches = false, teamSize = USUAL_TEAM }: RulesFormProps): Html {
  const usual = usualAllowances(task.field('contest') ? ['strokes', 'matches'] : [''], hasMatches, teamSize);
  const sections = Object.entries(FOLDED).map(([title, section]): [string, string[]] => [
    title,
    Object.keys(section),
  ]);
  // A rule with no words of its own here is still offered.
  sections[0]?.[1].push(...RULE_NAMES.filter((name) => !(name in DESCRIBED)));
  return (
    <div class="stack" data-usual-allowances={JSON.stringify(usual)}>
      <Fields task={task} names={['contest', ...Object.keys(MAIN)]} />
      <p class="hint">
        A change of format, or to teams of {teamSize} counted hole by hole, fills in the usual allowance.
        Partners with one ball have shares of their own.
      </p>
      <div>
        {sections.map(([title, names]) => (
          <Fold title={title} open={task.problems.some(({ field = '' }) => names.includes(field))}>
            <Fields task={task} names={names} />
          </Fold>
        ))}
      </div>
    </div>
  );
}

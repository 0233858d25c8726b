import { usualAllowance } from '../../../scoring/allowance.js';
import { PLAYS, type Play } from '../../../scoring/play.js';
import { FORMAT_NAMES, type FormatName, RULE_NAMES, type Rules } from '../../../scoring/rules.js';
import type { Html } from '../../pages/layout.js';
import { labelOf } from '../forms/advice.js';
import { Fields } from '../forms/controls.js';
import { type Choice, type Field, textOf } from '../forms/field.js';
import type { Task } from '../forms/task.js';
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
  'Divisions, a cut and nine holes': {
    divisions: { label: 'Divisions', hint: 'The highest handicap of each but the last, as in 12,20.' },
    cut: { label: 'Cut', kind: 'figure', hint: 'This many and ties.' },
    cutAfter: { label: 'Cut after round', kind: 'figure', required: true },
    handicapHoles: {
      label: 'On nine holes, handicaps are',
      ...choices({ 9: 'Taken as they are', 18: 'Halved' }),
    },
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

export function ruleFields(rules: Rules, as: 'stored' | 'initial'): Field<keyof Rules>[] {
  return RULE_NAMES.map((name) => ({
    label: labelOf(name),
    ...DESCRIBED[name],
    name,
    [as]: textOf(rules[name]),
  }));
}

/** The script offers the usual allowance whenever the kind of competition changes. */
export function RulesForm({ task, hasMatches = false }: { task: Task; hasMatches?: boolean }): Html {
  const contests = task.field('contest') ? ['strokes', 'matches'] : [''];
  const usual = FORMAT_NAMES.flatMap((format) =>
    PLAYS.flatMap((play) =>
      contests.map((contest) => [
        `${contest} ${format} ${play}`.trim(),
        usualAllowance(format, play, hasMatches || contest === 'matches'),
      ]),
    ),
  );
  const sections = Object.entries(FOLDED).map(([title, section]): [string, string[]] => [
    title,
    Object.keys(section),
  ]);
  // A rule with no words of its own here is still offered.
  sections[0]?.[1].push(...RULE_NAMES.filter((name) => !(name in DESCRIBED)));
  return (
    <>
      <div data-usual-allowances={JSON.stringify(Object.fromEntries(usual))}>
        <Fields task={task} names={['contest', ...Object.keys(MAIN)]} />
      </div>
      <p class="hint">
        A change of format fills in its usual allowance. Partners with one ball have shares of their own.
      </p>
      <div>
        {sections.map(([title, names]) => (
          <Fold title={title} open={task.problems.some(({ field = '' }) => names.includes(field))}>
            <Fields task={task} names={names} />
          </Fold>
        ))}
      </div>
    </>
  );
}

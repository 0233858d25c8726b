import { usualAllowance } from '../../../scoring/allowance.js';
import { FORMAT_NAMES, type FormatName, RULE_NAMES, type Rules } from '../../../scoring/rules.js';
import type { Html } from '../../pages/layout.js';
import { Fields } from '../forms/controls.js';
import { type Choice, type Field, textOf } from '../forms/field.js';
import type { Task } from '../forms/task.js';
import { Fold } from './parts.js';

const FORMATS: Record<FormatName, string> = {
  gross: 'Gross stroke play',
  net: 'Medal (net stroke play)',
  stableford: 'Stableford',
  'modified-stableford': 'Modified Stableford',
};

export const FORMAT_CHOICES: Choice[] = Object.entries(FORMATS);

export const NINE_CHOICES: Choice[] = [
  ['', 'The whole course'],
  ['front', 'Front nine'],
  ['back', 'Back nine'],
];

const RULES: Record<keyof Rules, Omit<Field, 'name'>> = {
  format: { label: 'Format', choices: FORMAT_CHOICES },
  allowance: { label: 'Allowance, %', kind: 'figure', required: true },
  ties: {
    label: 'Ties',
    choices: Object.entries({ countback: 'Settled by countback', shared: 'Shared, or played off' }),
  },
  cut: { label: 'Cut', kind: 'figure', hint: 'This many and ties play on.' },
  cutAfter: { label: 'Cut after round', kind: 'figure', required: true },
  teamBest: { label: 'Team scores that count', kind: 'figure' },
  teamPer: {
    label: 'Teams are counted',
    choices: Object.entries({ round: 'By the round', hole: 'Hole by hole' }),
  },
  handicapHoles: {
    label: 'On nine holes, handicaps are',
    choices: [
      ['18', 'Halved'],
      ['9', 'Taken as they are'],
    ],
  },
};

/** Those that nearly every competition has to settle. */
const MAIN: string[] = ['format', 'allowance', 'ties'] satisfies (keyof Rules)[];

export function ruleFields(rules: Rules, as: 'stored' | 'initial'): Field<keyof Rules>[] {
  return RULE_NAMES.map((name) => ({ ...RULES[name], name, [as]: textOf(rules[name]) }));
}

/** The script offers the usual allowance whenever the format changes. */
export function RulesForm({ task }: { task: Task }): Html {
  const usual = Object.fromEntries(FORMAT_NAMES.map((format) => [format, usualAllowance(format)]));
  const others = RULE_NAMES.filter((name) => !MAIN.includes(name));
  return (
    <>
      <div data-usual-allowances={JSON.stringify(usual)}>
        <Fields task={task} names={MAIN} />
        <p class="hint">The usual allowance is {usualAllowance('net')}% in a medal or a Stableford.</p>
      </div>
      <Fold
        title="More rules"
        open={task.problems.some(({ field }) => others.some((name) => name === field))}
      >
        <Fields task={task} names={others} />
      </Fold>
    </>
  );
}

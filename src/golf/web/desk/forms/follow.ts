import type { Advice, AdviceValue, Blank } from '../../../../advice.js';
import { Refusal } from '../../../../refusal.js';
import type { Committee } from '../../../operations/committee.js';
import { parseOption } from './field.js';

// Taking advice: its blanks are filled in from the form, and then its operation is run.

/** The operations that a button may run. None takes the path of a file, or does what cannot be undone. */
const OPERATIONS = [
  'course',
  'round',
  'entry',
  'rules',
  'contest',
  'series',
  'playoff',
  'undo',
  'rename',
  'member',
  'match',
  'substitute',
  'draw',
  'handicaps',
] as const;

export const canFollow = (operation: string): boolean => OPERATIONS.some((each) => each === operation);

/** A blank that has been refused comes back with what was typed into it. */
type TypedBlank = Blank & { typed?: string };

export const isBlank = (value: AdviceValue | undefined): value is TypedBlank =>
  typeof value === 'object' && value !== null;

/** Of `HEADING=total`, only the heading is the user's concern. */
export const withoutMeaning = (text: string): string => text.replace(/=[a-z][^=]*$/, '');

/** The arguments by their place, and the options by their name. */
export function valuesOf({ args, options }: Advice): [at: string, value: AdviceValue | undefined][] {
  return [...Object.entries(args ?? []), ...Object.entries(options ?? {})];
}

function mapped<Value>(advice: Advice, change: (blank: TypedBlank, at: string) => Value) {
  const values = valuesOf(advice).map(
    ([at, value]) => [at, isBlank(value) ? change(value, at) : value] as const,
  );
  const count = advice.args?.length ?? 0;
  return {
    args: values.slice(0, count).map(([, value]) => value ?? null),
    options: Object.fromEntries(values.slice(count)),
  };
}

export function withTyped(advice: Advice, typedAt: (at: string) => string): Advice {
  return {
    ...advice,
    ...mapped(advice, (blank, at): TypedBlank => ({ ...blank, typed: typedAt(at).trim() })),
  };
}

export function filledIn(advice: Advice): { args: unknown[]; options: Record<string, unknown> } {
  return mapped(advice, ({ blank, typed }, at) => {
    if (!typed) throw new Refusal(`To ${advice.to}, fill in each box beside its button.`);
    const given = typed.includes('=') ? '' : blank.slice(withoutMeaning(blank).length);
    return parseOption(at, typed + given);
  });
}

export async function follow(committee: Committee, advice: Advice): Promise<object> {
  const operation = OPERATIONS.find((each) => each === advice.operation);
  if (!operation) throw new Refusal('The desk has no button for that.');
  const { args, options } = filledIn(advice);
  return Reflect.apply(committee[operation], committee, [...args, options]);
}

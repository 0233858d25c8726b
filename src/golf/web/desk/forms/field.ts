import { Refusal } from '../../../../refusal.js';
import { list } from '../../../../words.js';
import { OPTIONS, type OptionName } from '../../../operations/options/all.js';
import type { OptionSpec, OptionTable } from '../../../scoring/option.js';
import { capitalised } from '../../pages/figures.js';

export type Choice = readonly [value: string, label: string];

/** Names to choose among. `blank` words a first choice of none of them. */
export const choicesOf = (names: readonly string[], blank?: string): Choice[] => [
  ...(blank === undefined ? [] : [['', blank] as const]),
  ...names.map((name): Choice => [name, name]),
];

/** One thing that a user can fill in. It is named after the option of the operation that takes it. */
export interface Field<Name extends string = string> {
  name: Name;
  label: string;
  /** What it holds in the database. A field with this is sent only once it is changed, and blank means none. */
  stored?: string | undefined;
  /** What a field for something new begins with. It is sent unless it is blank. */
  initial?: string | undefined;
  kind?: 'figure' | 'date' | 'time' | 'check' | 'lines' | 'hidden' | undefined;
  choices?: readonly Choice[] | undefined;
  /** The numbers of the holes, for a field that has a box for each. */
  holes?: readonly number[] | undefined;
  /** Whether some of those may be left blank. */
  hasGaps?: boolean | undefined;
  suggestions?: readonly string[] | undefined;
  hint?: string | undefined;
  placeholder?: string | undefined;
  required?: boolean | undefined;
  /** In place of the parser that the operations have for its name. */
  parse?: ((text: string) => unknown) | undefined;
}

export const NAME: Field<'name'> = { name: 'name', label: 'Name', required: true };

/** Stands between the boxes of one field. */
const BETWEEN_BOXES = '\t';

export const boxesOf = (text: string): string[] => text.split(BETWEEN_BOXES);

export function textOfBoxes(boxes: readonly (string | number | null)[] | null): string {
  return (boxes ?? [])
    .map((box) => String(box ?? '').trim())
    .join(BETWEEN_BOXES)
    .trimEnd();
}

export const textOf = (value: string | number | boolean | null | undefined): string =>
  value === true ? 'yes' : value === false ? '' : String(value ?? '');

/** A field's text in a sentence. */
export function inWords({ holes, choices, kind }: Field, text: string): string {
  if (kind === 'check') return text ? 'yes' : 'no';
  const words = holes && text ? boxesOf(text).map((box) => box || '-') : [text];
  return choices?.find(([value]) => value === text)?.[1] ?? (words.join(' ') || 'blank');
}

/** `strokeIndex` and `STROKE_INDEX` are `Stroke index`. */
export const labelOf = (name: string): string =>
  capitalised(name.replace(/([a-z])([A-Z])|_/g, (_, a = '', b = '') => `${a} ${b}`).toLowerCase()).replace(
    /^Id$/,
    'ID',
  );

/** The field of an option, with whatever one page adds or says differently. */
export function field<Name extends OptionName>(
  name: Name,
  own: Partial<Omit<Field, 'name'>> = {},
): Field<Name> {
  return { ...fieldOf(name, OPTIONS[name]), ...own };
}

/** The field of an option of any table. One that repeats has a line for each value. */
export function fieldOf<Name extends string>(name: Name, spec: OptionSpec): Field<Name> {
  const { takes, label = labelOf(name), hint, none, repeats, parse = String } = spec;
  const blank: Choice[] = typeof none === 'string' ? [['', none]] : [];
  const choices = spec.choices && [...blank, ...Object.entries(spec.choices)];
  const kind = repeats ? 'lines' : takes ? spec.kind : 'check';
  const parseLines = (text: string) => text.split(/\s*\n\s*/).map((line) => parse(line));
  const required = Boolean(takes) && !choices && spec.default !== undefined;
  return {
    name,
    label,
    hint,
    kind,
    choices,
    parse: repeats ? parseLines : parse,
    ...(required && { required }),
  };
}

/** Reads an option as the terminal would read its flag. */
export function parseOption(name: string, text: string): unknown {
  const parse = (OPTIONS as OptionTable)[name]?.parse;
  return parse ? parse(text) : text;
}

/** The value of a field's option. */
export function parseField(field: Field, text: string): unknown {
  if (text === '' && field.required) throw new Refusal('Fill this in.');
  if (field.kind === 'check') return text !== '';
  if (text === '') return field.stored === undefined ? undefined : null;
  const gaps = field.holes?.filter((_, at) => !field.hasGaps && boxesOf(text)[at] === '') ?? [];
  if (gaps.length > 0) throw new Refusal(`Fill in hole ${list(gaps)} too.`);
  return field.parse ? field.parse(text) : parseOption(field.name, text);
}

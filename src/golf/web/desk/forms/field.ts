import { Refusal } from '../../../../refusal.js';
import { list } from '../../../../words.js';
import { OPTION_PARSERS } from '../../../operations/options.js';
import { RULE_PARSERS } from '../../../scoring/rules.js';

export type Choice = readonly [value: string, label: string];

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
  suggestions?: readonly string[] | undefined;
  hint?: string | undefined;
  placeholder?: string | undefined;
  required?: boolean | undefined;
  /** In place of the parser that the operations have for its name. */
  parse?: ((text: string) => unknown) | undefined;
}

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

const PARSERS: Record<string, (text: string) => unknown> = { ...OPTION_PARSERS, ...RULE_PARSERS };

/** Reads an option as the terminal would read its flag. */
export function parseOption(name: string, text: string): unknown {
  return Object.hasOwn(PARSERS, name) ? PARSERS[name]?.(text) : text;
}

/** The value of a field's option. */
export function parseField(field: Field, text: string): unknown {
  if (text === '' && field.required) throw new Refusal('Fill this in.');
  if (field.kind === 'check') return text !== '';
  if (text === '') return field.stored === undefined ? undefined : null;
  if (field.parse) return field.parse(text);
  const gaps = field.holes?.filter((_, at) => boxesOf(text)[at] === '') ?? [];
  if (gaps.length > 0) throw new Refusal(`Fill in hole ${list(gaps)} too.`);
  return parseOption(field.name, text);
}

import { parseChoice } from './values.js';

/** An option, described once. Its flag, its field at the desk and the library's check all come from this. */
export interface OptionSpec {
  /** What the flag's value is called. An option with none is a switch. */
  takes?: string;
  /** For the flag. Without it, the flag is not listed. */
  help?: string;
  /** The help of a switch's `--no-` flag. */
  off?: string;
  /** Without it, any text will do. */
  parse?: (text: string) => unknown;
  default?: unknown;
  /** Whether `none`, `null` or a blank clears it. Text is what the desk calls that choice. */
  none?: boolean | string;
  /** It may be given again, and its value is an array. */
  repeats?: boolean;
  /** The options that cannot be given with it. */
  conflicts?: string[];
  /** For the field, where its name will not do. */
  label?: string;
  hint?: string;
  kind?: 'figure' | 'date' | 'time';
  /** Each value's label. */
  choices?: Record<string, string>;
  /** The title of the fold that the field is in. */
  section?: string;
}

export type OptionTable = Record<string, OptionSpec>;

/** The parser and choices of an option that is one of a few words. */
export function oneOf<Word extends string>(what: string, choices: Record<Word, string>) {
  return { choices, parse: (text: string): Word => parseChoice(text, what, Object.keys(choices) as Word[]) };
}

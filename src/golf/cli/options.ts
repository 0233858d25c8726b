import { type Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../../refusal.js';
import { flagOf } from '../../terminal/advice.js';
import { OPTIONS, type OptionName } from '../operations/options/all.js';
import type { OptionSpec, OptionTable } from '../scoring/option.js';
import { RULES } from '../scoring/rules.js';

// Flags, made from the options' descriptions.

/** A parser whose refusals commander reports with the flag or argument. */
export function parsing<Value>(parse: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof Refusal ? new InvalidArgumentError(error.message) : error;
    }
  };
}

/** Stands for `null` until the action runs, because commander turns a parsed `null` into `''`. */
const NONE = Symbol('none');

export function clearNones(command: Command): void {
  for (const [name, value] of Object.entries(command.opts())) {
    if (value === NONE) command.setOptionValue(name, null);
  }
}

function optionOf(name: string, { takes, help, parse, none, repeats, conflicts = [] }: OptionSpec): Option {
  const made = new Option(
    takes ? `${flagOf(name)} <${takes}>` : flagOf(name),
    repeats ? `${help}; may be repeated` : help,
  );
  made.conflicts(conflicts).hideHelp(!help);
  const read = parsing(parse ?? String);
  return takes
    ? made.argParser((text: string, earlier: unknown) => {
        if (none && text.toLowerCase() === 'none') return NONE;
        return repeats ? [earlier === NONE ? null : (earlier ?? []), read(text)].flat() : read(text);
      })
    : made;
}

/** The flag of an option, with whatever one command says differently. */
export const flag = (name: OptionName, help?: string, own?: OptionSpec): Option =>
  optionOf(name, { ...OPTIONS[name], ...(help && { help }), ...own });

/** The flags of a table of options. */
export function flagsOf(table: OptionTable, heading?: string): Option[] {
  return Object.entries(table)
    .flatMap(([name, spec]) => [
      optionOf(name, spec),
      ...(spec.off ? [new Option(flagOf(`no-${name}`), spec.off)] : []),
    ])
    .map((each) => (heading ? each.helpGroup(heading) : each));
}

/** Whether any of a table's options was given. */
export const hasAny = (flags: object, table: OptionTable): boolean =>
  Object.keys(table).some((name) => name in flags);

export const SELECTORS = [flag('tournament'), flag('course')];
export const ROUND = flag('round');
export const ROUND_TO_SCORE = flag('round', 'the round, when there are several');
export const DIVISION = flag('division', 'this division alone', { none: false });
export const RULE_FLAGS = flagsOf(RULES, 'Rules:');

import { type Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../../refusal.js';
import { DEFAULT_RULES, type Rules } from '../scoring/tournament.js';
import { parseRoundNumber, RULE_PARSERS } from '../scoring/values.js';

// The flags that several commands share, each defined once.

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

export function option<Value>(flags: string, description: string, parse?: (text: string) => Value): Option {
  const made = new Option(flags, description);
  return parse ? made.argParser(parsing(parse)) : made;
}

/** Stands for `null` until the action runs, because commander turns a parsed `null` into `''`. */
const NONE = Symbol('none');

export function clearNones(command: Command): void {
  for (const [name, value] of Object.entries(command.opts())) {
    if (value === NONE) command.setOptionValue(name, null);
  }
}

/** Lets `none` clear a value. */
export function orNone<Value>(parse: (text: string) => Value): (text: string) => Value | typeof NONE {
  return (text) => (text.toLowerCase() === 'none' ? NONE : parse(text));
}

export function listOf<Value>(parse: (text: string) => Value): (text: string) => Value[] {
  return (text) => {
    const items = text.trim().split(/\s*,\s*|\s+/);
    return items.map((item) => parse(item));
  };
}

export const TOURNAMENT = option(
  '--tournament <text>',
  'the tournament, or part of its name (default: the latest)',
);
export const SELECTORS = [TOURNAMENT, option('--course <text>', 'the latest tournament on this course')];
export const ROUND = option('--round <number>', 'this round alone', parseRoundNumber);
export const THROUGH = option('--through <number>', 'the standings after this round', parseRoundNumber);
export const DIVISION = option('--division <name>', 'this division alone');

function rule(name: keyof Rules, flags: string, description: string): Option {
  const parse: (text: string) => unknown = RULE_PARSERS[name];
  return option(flags, description, DEFAULT_RULES[name] === null ? orNone(parse) : parse).helpGroup('Rules:');
}

export const HANDICAP_RULES = [
  rule('format', '--format <name>', 'gross, net, stableford or modified-stableford'),
  rule('allowance', '--allowance <percent>', 'the share of the handicap that players receive'),
];

export const RULES = [
  ...HANDICAP_RULES,
  rule('ties', '--ties <rule>', 'shared or countback'),
  rule('cut', '--cut <top>', 'keep this many and ties, or none'),
  rule('cutAfter', '--cut-after <round>', 'the round after which the cut falls'),
  rule('teamBest', '--team-best <number>', "how many of a team's scores count"),
  rule('teamPer', '--team-per <unit>', 'count them for each round or hole'),
];

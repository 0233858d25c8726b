import { type Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../../refusal.js';
import { CONFLICTS, canBeNone, OPTION_PARSERS } from '../operations/options.js';
import { DEFAULT_RULES, RULE_PARSERS, type Rules } from '../scoring/rules.js';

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
  made.conflicts(CONFLICTS[made.attributeName()] ?? []);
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

/** A flag whose value the operations know how to read, by its name. */
export function value(flags: string, description: string): Option {
  const name = new Option(flags).attributeName() as keyof typeof OPTION_PARSERS;
  const parse: (text: string) => unknown = OPTION_PARSERS[name];
  return option(flags, description, canBeNone(name) ? orNone(parse) : parse);
}

/** Whether any of these flags was given. */
export function hasAny(flags: object, options: readonly Option[]): boolean {
  return options.some((each) => each.attributeName() in flags);
}

export const TOURNAMENT = option(
  '--tournament <text>',
  'the tournament, or part of its name (default: the latest)',
);
export const SELECTORS = [TOURNAMENT, option('--course <text>', 'the latest tournament on this course')];
export const ROUND = value('--round <number>', 'this round alone');
export const ROUND_TO_SCORE = value('--round <number>', 'the round, when there are several');
export const THROUGH = value('--through <number>', 'the standings after this round');
export const DIVISION = option('--division <name>', 'this division alone');
export const NINE = value('--nine <nine>', 'the front or the back nine of an eighteen-hole course');

export const TEE_FIGURES = [
  value('--pars <list>', 'the par of each hole'),
  value('--par <total>', "the total par, where the holes' are not known"),
  value('--stroke-index <list>', 'the stroke index of each hole, or none'),
  value('--rating <rating>', 'the course rating, or none'),
  value('--slope <slope>', 'the slope, or none'),
].map((each) => each.helpGroup('The tee:'));

function rule(flags: string, description: string): Option {
  const name = new Option(flags).attributeName() as keyof Rules;
  const parse: (text: string) => unknown = RULE_PARSERS[name];
  return option(flags, description, DEFAULT_RULES[name] === null ? orNone(parse) : parse).helpGroup('Rules:');
}

export const HANDICAP_RULES = [
  rule('--format <name>', 'gross, net, stableford or modified-stableford'),
  rule('--allowance <percent>', 'the share of the handicap that players receive'),
  rule('--handicap-holes <holes>', '9 if handicaps on nine holes are not to be halved, or 18'),
  rule(
    '--league-handicap <best/last>',
    'play off the best so many of the last so many cards, as in 3/4, or none',
  ),
  rule('--league-percent <percent>', "the share of those cards' mean over par that players receive"),
  rule('--league-max <handicap>', "the highest that a league's handicap goes, or none"),
  rule('--league-cap <cap>', 'net-double-bogey for the most that a hole counts toward it, or none'),
];

export const RULES = [
  ...HANDICAP_RULES,
  rule('--ties <rule>', 'shared or countback'),
  rule('--divisions <list>', 'the highest playing handicap of each but the last, as in 12,20, or none'),
  rule('--tees <rule>', 'own if members play their usual tees, same if all play one, or none'),
  rule('--cut <top>', 'keep this many and ties, or none'),
  rule('--cut-after <round>', 'the round after which the cut falls'),
  rule('--team-best <number>', "how many of a team's scores count"),
  rule('--team-per <unit>', 'count them for each round or hole'),
  rule('--play <name>', 'individual, four-ball, foursomes, greensomes or scramble'),
  rule('--side-allowance <list>', "a single ball's share of each handicap, lowest first, or none"),
  rule('--match-points <list>', 'points for any of match, hole, front, back and total, as in hole=2,total=2'),
  rule('--hole-strokes <number>', 'the most strokes received on one hole of a match, or none'),
];

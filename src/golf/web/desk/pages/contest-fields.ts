import { CONTEST, OWN_RULES } from '../../../operations/options/contests.js';
import type { ContestSetup } from '../../../operations/read/contests.js';
import type { ContestOptions } from '../../../operations/write/contest.js';
import {
  type CONTEST_RULES,
  DEFAULT_SETTINGS,
  MAIN,
  type Settings,
} from '../../../scoring/contests/contest.js';
import type { OptionSpec } from '../../../scoring/option.js';
import type { Tournament } from '../../../scoring/tournament.js';
import { type Field, field, fieldOf, inWords, textOf } from '../forms/field.js';
import { MAXIMUM_SCORES } from './rules-form.js';

type Rule = (typeof CONTEST_RULES)[number];
type Setting = Exclude<keyof typeof CONTEST, 'add' | 'remove' | 'kind' | 'winner'>;
type ContestField = Field<keyof ContestOptions>;

const STROKE_RULES = ['format', 'allowance', 'ties', 'play', 'maxScore'] as const;

/** What each kind takes notice of, beside what all do. */
const USED: Record<Settings['kind'], { rules: readonly Rule[]; settings: readonly Setting[] }> = {
  strokes: { rules: STROKE_RULES, settings: ['pay', 'eachRound'] },
  teams: { rules: ['teamBest', 'teamPer', ...STROKE_RULES], settings: ['pay', 'eachRound'] },
  skins: { rules: ['format', 'allowance', 'play'], settings: ['carry'] },
  twos: { rules: [], settings: ['eachRound'] },
  named: { rules: [], settings: ['eachRound'] },
};

/** A contest of a kind, before anything is said of it. */
export const blankContest = ({ rules }: Tournament, kind: Settings['kind']): ContestSetup => ({
  ...DEFAULT_SETTINGS,
  name: '',
  kind,
  own: {},
  rules,
  rounds: null,
  pay: null,
});

export const isForMoney = ({ fee, added, pay }: ContestSetup): boolean => fee + added > 0 || pay !== null;

/** A rule that is left blank follows the tournament's, which the field shows. */
function ruleField({ rules }: Tournament, contest: ContestSetup, name: Rule): ContestField {
  // A blank maximum is none, so this one holds whichever is in force.
  if (name === 'maxScore')
    return field(name, { stored: textOf(contest.rules.maxScore), suggestions: MAXIMUM_SCORES });
  const made = { ...fieldOf(name, OWN_RULES[name] as OptionSpec), stored: textOf(contest.own[name]) };
  const followed = textOf(rules[name]);
  if (!made.choices) return { ...made, placeholder: followed && `${followed}, as ${MAIN}` };
  // Skins go by strokes, whatever a format would make of them.
  const isOffered = (value: string): boolean =>
    contest.kind === 'skins' && name === 'format' ? value === 'gross' || value === 'net' : value !== '';
  const own = made.choices.filter(([value]) => isOffered(value));
  return { ...made, choices: [['', `As ${MAIN}: ${inWords(made, followed)}`], ...own] };
}

/** The fields that a contest of its kind uses. Main's rules are the tournament's, and are not among them. */
export function contestFields(tournament: Tournament, contest: ContestSetup): ContestField[] {
  const { rules, settings } = USED[contest.kind];
  const isMain = contest.name === MAIN;
  const names: Setting[] = ['optional', 'byDivision', 'fee', 'added', 'note', ...settings];
  if (!isMain) names.push('division', 'rounds');
  const hasRounds = tournament.rounds.length > 1;
  const amount = (figure: number): string => (figure ? figure.toFixed(2) : '');
  const stored = {
    ...contest,
    rounds: contest.rounds?.join(),
    fee: amount(contest.fee),
    added: amount(contest.added),
  };
  return [
    ...(isMain ? [] : rules.map((name) => ruleField(tournament, contest, name))),
    ...names
      .filter((name) => hasRounds || stored[name] || (name !== 'rounds' && name !== 'eachRound'))
      .map((name) => ({ ...fieldOf(name, CONTEST[name]), stored: textOf(stored[name]) })),
  ];
}

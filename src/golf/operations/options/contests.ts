import { CONTEST_RULES, KIND_LABELS, parseRoundList } from '../../scoring/contests/contest.js';
import { parsePay, payText } from '../../scoring/contests/pay.js';
import { SUMS } from '../../scoring/contests/series.js';
import { type OptionTable, oneOf } from '../../scoring/option.js';
import { RULES } from '../../scoring/rules.js';
import { MATCH_CHANGES } from './draw.js';
import { countFrom, DAY, FIGURE, MONEY, NAME } from './shapes.js';

export const PERIOD = {
  from: { ...DAY, help: 'on or after this day' },
  to: { ...DAY, help: 'on or before this day' },
  match: {
    takes: 'text',
    help: 'tournaments with this in their name',
    conflicts: ['tournament'],
    label: 'Names that contain',
  },
} satisfies OptionTable;

export const SEASON = {
  points: {
    ...MATCH_CHANGES.points,
    help: 'points by place (default: 10,9,8,7,6,5,4,3,2,1)',
    label: 'Points by place',
  },
  best: {
    takes: 'number',
    parse: countFrom(1, 'a number of results'),
    help: "count only a player's best results",
    label: 'Best results',
    kind: 'figure',
  },
} satisfies OptionTable;

export const SKINS = {
  carry: { off: 'drop tied holes' },
  pot: { takes: 'amount', help: 'share this by skins won', label: 'Pot to share', kind: 'figure' },
} satisfies OptionTable;

/** Each follows the tournament's until it is given. */
export const OWN_RULES: OptionTable = Object.fromEntries(
  CONTEST_RULES.map((name) => [
    name,
    { ...RULES[name], default: undefined, none: "The tournament's", section: undefined },
  ]),
);

export const CONTEST = {
  add: { help: 'add a contest', conflicts: ['remove'] },
  remove: { help: 'remove it, but not its cards' },
  kind: {
    ...oneOf('a kind of contest', KIND_LABELS),
    takes: 'kind',
    help: 'strokes, teams, skins, twos, or named for one that no card decides',
  },
  rounds: {
    takes: 'list',
    parse: parseRoundList,
    none: true,
    help: 'those that count, as in 1,3-4, or none for all',
    hint: 'As in 1,3-4. Blank for all.',
  },
  eachRound: {
    help: 'play and pay it afresh in each round',
    off: 'add its rounds up',
    label: 'Played and paid afresh in each round',
  },
  division: { ...NAME, help: 'the one that it is for, or none', label: 'Only for division' },
  byDivision: {
    help: 'rank and pay each division by itself',
    off: 'rank the divisions together',
    label: 'Each division is ranked and paid by itself',
  },
  optional: {
    help: 'only those who are put in take part',
    off: 'all take part who are not taken out',
    label: 'Optional: only for those who are ticked',
  },
  carry: {
    help: "pass a tied hole's skin to the next",
    off: 'drop tied holes',
    label: "A tied hole's skin passes to the next",
  },
  fee: { ...MONEY, help: 'what each entrant pays' },
  added: { ...MONEY, help: 'money for the pot from elsewhere', label: 'Added money' },
  pay: {
    takes: 'list',
    parse: (text: string) => payText(parsePay(text)),
    none: true,
    help: "each place's share, as in 60%,30%,10%, or its amount; or none for all to first place",
    label: 'Prizes',
    hint: 'Shares, as in 60%,30%,10%, or amounts, as in 50,30,20. Blank gives it all to first place.',
  },
  winner: { takes: 'name', repeats: true, none: true, help: 'who won a named contest, or none' },
  note: { ...NAME, takes: 'text', help: 'a few words for the notice, such as a distance, or none' },
} satisfies OptionTable;

const orNone = (table: OptionTable): OptionTable =>
  Object.fromEntries(
    Object.entries(table).map(([name, spec]) => [name, { ...spec, none: true, conflicts: [] }]),
  );
const TOURNAMENTS = { takes: 'tournament', repeats: true, none: true };

export const SERIES: OptionTable = {
  add: { help: 'add a series', conflicts: ['remove'] },
  remove: { help: 'remove it' },
  ...orNone({ ...PERIOD, ...SEASON }),
  with: { ...TOURNAMENTS, help: 'count this one too, or none' },
  without: { ...TOURNAMENTS, help: 'leave this one out, or none' },
  tournament: { takes: 'text', none: true, help: 'count the rounds of this one instead, or none' },
  rounds: { ...CONTEST.rounds, help: 'which of its rounds, as in 1,3-4, or none for all' },
  contest: { ...NAME, help: 'the contest of each that counts (default: Main, or all for prizes)' },
  division: { ...CONTEST.division, help: 'this division alone, or none' },
  sum: {
    ...oneOf('something to add up', SUMS),
    takes: 'what',
    help: 'points (by place), score, match-points or prizes',
    label: 'It adds up',
  },
  least: {
    ...FIGURE,
    takes: 'number',
    parse: countFrom(1, 'a number of results'),
    help: 'the fewest results that a player is ranked on, or none',
    label: 'Fewest results',
  },
  membersOnly: {
    help: 'leave others out before places are given',
    off: 'count everyone',
    label: 'For members only',
  },
  pay: {
    ...CONTEST.pay,
    help: "each place's amount, as in 50,30,20, or none",
    hint: 'Amounts, as in 50,30,20.',
  },
};

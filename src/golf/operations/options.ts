import { Refusal } from '../../refusal.js';
import { quote } from '../../words.js';
import { DATE_ORDERS, parseDate } from '../files/date.js';
import { FILE_KINDS } from '../files/score-file.js';
import { CONTEST_RULES, KIND_LABELS, parseRoundList } from '../scoring/contests/contest.js';
import { parseMoney, parsePay, payText } from '../scoring/contests/pay.js';
import { SUMS } from '../scoring/contests/series.js';
import { DRAW_ORDERS, parseTime } from '../scoring/draw/draw.js';
import { parseMemberId } from '../scoring/handicaps/member.js';
import { parseName } from '../scoring/names.js';
import { type OptionSpec, type OptionTable, oneOf } from '../scoring/option.js';
import { RULE_NAMES, RULES } from '../scoring/rules.js';
import type { EntryStatus } from '../scoring/values.js';
import * as values from '../scoring/values.js';

// Every option but the rules, in the groups that commands take them in.

function parseTee(text: string): string | null {
  const name = values.teeIn(text);
  if (name !== undefined) return name;
  throw new Refusal(
    `${quote(text)} is a time or a hole, not a tee. Name the tee by its colour, as in White.`,
  );
}

function countFrom(least: number, what: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text)) && Number(text) >= least)
      return Number(text);
    throw new Refusal(`${quote(text)} is not ${what}. Write a whole number, ${least} or more.`);
  };
}

export const parseLeaders = countFrom(0, 'a number of leaders');
export const parseChangeId = countFrom(1, "a change's ID");
export const parsePointsList = values.listOf(values.parsePoints);

export const STATUSES: Record<EntryStatus, string> = {
  withdrawn: 'Withdrawn',
  disqualified: 'Disqualified',
  incomplete: 'No return',
  cut: 'Cut',
  absent: 'Absent',
};

const DAY = { takes: 'date', parse: parseDate, kind: 'date' } as const;
const NAME = { takes: 'name', parse: parseName, none: true };
const FIGURE = { none: true, kind: 'figure' } as const;
const TOTAL = { ...FIGURE, takes: 'strokes', parse: values.parseTotal };
const OF_NINE = { ...FIGURE, takes: 'rating/slope', parse: values.parseNineRating };
const byHole = (parse: (text: string) => number) => ({
  takes: 'list',
  parse: values.listOf(parse),
  none: true,
});

export const TEE_FIGURES = {
  pars: { ...byHole(values.parsePar), help: 'the par of each hole', none: false, label: 'Par' },
  par: {
    ...FIGURE,
    takes: 'total',
    parse: values.parseTotalPar,
    help: "the total par, where the holes' are not known",
  },
  strokeIndex: { ...byHole(values.parseStrokeIndex), help: 'the stroke index of each hole, or none' },
  rating: {
    ...FIGURE,
    takes: 'rating',
    parse: values.parseRating,
    help: 'the course rating, or none',
    label: 'Course rating',
  },
  slope: { ...FIGURE, takes: 'slope', parse: values.parseSlope, help: 'the slope, or none' },
} satisfies OptionTable;

export const COURSE_FIGURES = {
  ...TEE_FIGURES,
  yards: { ...byHole(values.parseYards), help: 'the length of each hole, or none' },
  front: { ...OF_NINE, help: "the front nine's own, or none", label: 'Front nine' },
  back: { ...OF_NINE, help: "the back nine's own, or none", label: 'Back nine' },
} satisfies OptionTable;

export const READING = {
  column: { takes: 'heading=meaning', repeats: true, help: 'what a column holds, or ignore' },
  sheet: { takes: 'name', repeats: true, help: 'a tab to read, hidden or not', label: 'Only this tab' },
  dates: {
    ...oneOf('an order of day and month', DATE_ORDERS),
    takes: 'order',
    help: 'dmy or mdy',
    label: 'Its dates are',
  },
  player: { takes: 'name', help: 'whose scores a file with no names holds' },
  casual: { help: 'the cards belong to no tournament', label: 'Casual rounds, in no competition' },
  as: {
    ...oneOf('a kind of file', FILE_KINDS),
    takes: 'kind',
    help: 'scores, courses or members',
    label: 'The file holds',
  },
} satisfies OptionTable;

export const ROUND_DETAILS = {
  allowance: {
    ...RULES.allowance,
    default: undefined,
    help: "this round's allowance, or none for the tournament's",
    none: true,
  },
  play: { ...RULES.play, help: "how this round is played, or none for the tournament's rule", none: true },
  pcc: {
    ...FIGURE,
    takes: 'strokes',
    parse: values.parsePcc,
    help: "the day's playing conditions, -1 to 3, or none",
    label: 'Conditions (PCC)',
  },
  close: { help: 'count the blanks on begun cards as pick-ups', conflicts: ['reopen'] },
  void: { help: 'count the round in nothing, and keep its scores', conflicts: ['reopen'] },
  reopen: { help: 'undo --void, or else --close' },
} satisfies OptionTable;

export const ENTRY_DETAILS = {
  add: { help: 'enter a new player' },
  round: {
    takes: 'number',
    parse: values.parseRounds,
    help: 'the round from which a handicap, tee or team holds, or all; or that in which a status arose',
  },
  status: {
    takes: 'status',
    parse: values.parseStatus,
    none: 'Playing',
    help: 'withdrawn, disqualified, cut, incomplete, absent or none',
    choices: STATUSES,
  },
  handicap: {
    ...FIGURE,
    takes: 'handicap',
    parse: values.parseHandicap,
    help: 'the course handicap (-2 for plus 2), or none',
    label: 'Course handicap',
  },
  index: {
    ...FIGURE,
    takes: 'index',
    parse: values.parseIndex,
    help: 'the handicap index, or none',
    label: 'Handicap index',
  },
  playingHandicap: {
    ...FIGURE,
    takes: 'strokes',
    parse: values.parsePlayingHandicap,
    help: 'the strokes received, with no allowance, or none',
  },
  tee: { ...NAME, parse: parseTee, help: "the tee, or none for the round's first" },
  division: { ...NAME, help: 'the division, or none' },
  team: { ...NAME, help: 'the team, or none', label: 'Team or side' },
  group: { ...NAME, takes: 'group', help: 'the group of the draw to move to, or none', kind: 'figure' },
  in: { takes: 'contest', repeats: true, help: 'a contest to enter them in' },
  out: { takes: 'contest', repeats: true, help: 'a contest to take them out of' },
  amateur: {
    help: 'takes no prize',
    off: 'takes prizes again',
    label: 'An amateur, who takes no prize money',
  },
} satisfies OptionTable;

export const TOTALS = {
  total: { ...TOTAL, help: 'the gross total: the card itself, or a check on its holes' },
  out: { ...TOTAL, help: 'the front nine' },
  in: { ...TOTAL, help: 'the back nine' },
  points: {
    ...FIGURE,
    takes: 'points',
    parse: values.parseCardPoints,
    help: 'the Stableford points of a card with no holes',
  },
} satisfies OptionTable;

export const DRAWING = {
  size: {
    takes: 'players',
    parse: values.wholeNumber('the size of a group', 1, 8),
    help: 'the most in a group (default: 4)',
    label: 'In groups of',
    kind: 'figure',
  },
  start: {
    takes: 'time',
    parse: parseTime,
    help: "the first group's time, as HH:MM",
    label: 'First tee time',
    kind: 'time',
  },
  every: {
    takes: 'minutes',
    parse: values.wholeNumber('a number of minutes', 1, 120),
    help: 'the time between groups (default: 10)',
    label: 'Minutes apart',
    kind: 'figure',
  },
  shotgun: {
    help: 'start all at once, each group on its own hole',
    label: 'A shotgun start: all at one time, each group on its own hole',
  },
  order: {
    ...oneOf('an order of play', DRAW_ORDERS),
    takes: 'order',
    help: 'random, handicap (lowest first) or standings (leaders last)',
  },
  seed: {
    takes: 'number',
    parse: values.wholeNumber('a seed', 0, Number.MAX_SAFE_INTEGER),
    help: 'repeat a random order',
  },
  knockout: { help: 'pair the next round of a knockout, seeded by handicap', conflicts: ['roundRobin'] },
  roundRobin: { help: "open and pair a league's fixtures" },
  weekly: { ...DAY, help: 'date the fixtures a week apart, from this day', label: 'First night' },
  alternateNines: { help: "swap the fixtures' nine each week", label: 'The other nine each week' },
  lineups: {
    help: 'in each fixture with no score, pair lowest with lowest as handicaps now stand',
    conflicts: ['knockout', 'roundRobin'],
  },
  replace: { help: 'take the place of an earlier draw' },
} satisfies OptionTable;

export const RETIMING = {
  group: {
    takes: 'label',
    parse: parseName,
    help: 'the group whose time to set',
    conflicts: Object.keys(DRAWING),
  },
  time: {
    ...DRAWING.start,
    help: "that group's time, as HH:MM",
    label: 'Time',
    conflicts: Object.keys(DRAWING),
  },
} satisfies OptionTable;

const { handicap, index, playingHandicap, tee } = ENTRY_DETAILS;

export const SUBSTITUTION = {
  for: { takes: 'player', help: 'the regular whose place they take', label: 'In place of' },
  ...{ handicap, index, playingHandicap, tee },
  remove: {
    help: 'give the place back to the regular',
    conflicts: ['for', 'handicap', 'index', 'playingHandicap', 'tee'],
  },
} satisfies OptionTable;

export const MATCH_CHANGES = {
  winner: { takes: 'name', help: 'any player of the side that won' },
  by: { takes: 'result', help: '"3&2", "1 up", "19 holes" or conceded' },
  halved: { help: 'record a half' },
  points: {
    takes: 'list',
    parse: parsePointsList,
    help: "each side's points, in place of those of the rules",
  },
  clear: { help: 'take away a recorded result and points' },
  bye: { help: 'pair one side with nobody' },
  remove: { help: 'take away the match, but not its scores' },
} satisfies OptionTable;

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

const MONEY = { ...FIGURE, takes: 'amount', parse: (text: string) => parseMoney(text) / 100 };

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

export const MEMBERSHIP = {
  add: { help: 'add a member' },
  id: { takes: 'id', parse: parseMemberId, none: true, help: 'the member ID, or none', label: 'Member ID' },
  index: { ...ENTRY_DETAILS.index, help: 'the handicap index that their entries take, or none' },
  tee: { ...ENTRY_DETAILS.tee, help: 'their usual tee, or none' },
  left: { ...DAY, none: true, help: 'their last day as a member, or none', label: 'Left on' },
  remove: {
    help: 'take back a membership that was a mistake, but no score or account',
    conflicts: ['add', 'id', 'index', 'tee', 'left'],
  },
} satisfies OptionTable;

export const POSTING = {
  series: {
    takes: 'name',
    help: "post this one's prizes instead",
    conflicts: ['tournament', 'course', 'round'],
  },
  reverse: { help: 'cancel what has been posted' },
  dryRun: { help: 'show the entries, and post nothing' },
} satisfies OptionTable;

export const ACCOUNT_ENTRY = {
  credit: {
    ...MONEY,
    none: false,
    help: 'add to what the club owes them, as when they pay in',
    conflicts: ['debit'],
  },
  debit: { ...MONEY, none: false, help: 'take from it, as for a purchase or a payout' },
  note: { ...NAME, takes: 'text', help: 'what it is for' },
} satisfies OptionTable;

/** What each name means, unless an operation has a table that says otherwise. The later of two stands. */
export const OPTIONS = {
  ...{ ...ROUND_DETAILS, ...ENTRY_DETAILS, ...MATCH_CHANGES, ...SEASON, ...SKINS, ...PERIOD },
  ...{ ...RULES, ...COURSE_FIGURES, ...READING, ...TOTALS, ...DRAWING },
  tournament: { takes: 'text', help: 'the tournament, or part of its name (default: the latest)' },
  course: { takes: 'text', help: 'the latest tournament on this course' },
  round: { takes: 'number', parse: values.parseRoundNumber, help: 'this round alone', kind: 'figure' },
  through: { takes: 'number', parse: values.parseRoundNumber, help: 'the standings after this round' },
  date: { ...DAY, help: 'the day of play, as YYYY-MM-DD' },
  nine: {
    ...oneOf('a nine', { front: 'Front nine', back: 'Back nine' }),
    takes: 'nine',
    none: 'The whole course',
    help: 'the front or the back nine of an eighteen-hole course',
    label: 'Holes',
  },
  top: {
    takes: 'number',
    parse: countFrom(1, 'a number of places'),
    help: 'the places of each division (default: 3)',
    label: 'Places',
    kind: 'figure',
  },
  id: MEMBERSHIP.id,
  time: RETIMING.time,
  like: { takes: 'tournament', help: "take that one's rules, contests, course and tees" },
  contest: { takes: 'name', help: 'the contest whose tie it settles (default: Main)' },
  all: { help: 'list everyone, the unranked last' },
  dryRun: { help: 'say how the files are read and what would happen, and write nothing' },
  forever: {
    help: 'erase a tournament or a round and its history, so that it cannot be undone',
    label: 'Erase it for ever, with its history',
  },
  new: {
    ...oneOf('a key', { desk: "The desk's key", scoring: "The scorers' token" }),
    takes: 'key',
    help: 'replace the desk or the scoring key, at once',
  },
  settle: { help: 'add payments that would clear every balance' },
  merge: { help: 'join it to the player or course that has the new name' },
  repair: { help: 'recompute the totals from the scores' },
  revise: { help: "make each calculated index the member's own" },
  rework: {
    help: "work a league's handicaps out again, on cards with scores too",
    conflicts: ['round', ...RULE_NAMES],
  },
} satisfies OptionTable;

export type OptionName = keyof typeof OPTIONS;

function read(name: string, { takes, parse, none, repeats }: OptionSpec, value: unknown): unknown {
  if (value === null && none) return value;
  if (!takes && typeof value !== 'boolean')
    throw new Refusal(`${name} must be true or false, not ${JSON.stringify(value)}.`);
  if (repeats)
    return [value ?? []]
      .flat()
      .map((each) => (each === null && none ? each : (parse ?? String)(String(each))));
  const isRating = typeof value === 'object' && value !== null && 'rating' in value && 'slope' in value;
  return parse ? parse(isRating ? `${value.rating}/${value.slope}` : String(value)) : value;
}

/** An operation's options, checked once at the door so that the inside can trust them. */
export function checked<Options extends object>(options: Options, own: OptionTable = {}): Options {
  const isGiven = (name: string): boolean => (Reflect.get(options, name) ?? false) !== false;
  const parsed = Object.entries<OptionSpec>({ ...OPTIONS, ...own }).flatMap(([name, spec]) => {
    const other = isGiven(name) && spec.conflicts?.find(isGiven);
    if (other) throw new Refusal(`The options ${name} and ${other} do not go together. Give one of them.`);
    const value: unknown = Reflect.get(options, name);
    return value === undefined ? [] : [[name, read(name, spec, value)]];
  });
  return { ...options, ...Object.fromEntries(parsed) };
}

import { DRAW_ORDERS, parseTime } from '../../scoring/draw/draw.js';
import { parseName } from '../../scoring/names.js';
import { type OptionTable, oneOf } from '../../scoring/option.js';
import * as values from '../../scoring/values.js';
import { ENTRY_DETAILS } from './cards.js';
import { DAY } from './shapes.js';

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
    parse: values.listOf(values.parsePoints),
    help: "each side's points, in place of those of the rules",
  },
  clear: { help: 'take away a recorded result and points' },
  bye: { help: 'pair one side with nobody' },
  remove: { help: 'take away the match, but not its scores' },
} satisfies OptionTable;

import { type OptionTable, oneOf } from '../../scoring/option.js';
import { RULE_NAMES, RULES } from '../../scoring/rules.js';
import * as values from '../../scoring/values.js';
import { ENTRY_DETAILS, ROUND_DETAILS, TOTALS } from './cards.js';
import { PERIOD, SEASON, SKINS } from './contests.js';
import { COURSE_FIGURES } from './courses.js';
import { DRAWING, MATCH_CHANGES, RETIMING } from './draw.js';
import { MEMBERSHIP } from './members.js';
import { READING } from './reading.js';
import { countFrom, DAY } from './shapes.js';

export const parseLeaders = countFrom(0, 'a number of leaders');
export const parseChangeId = countFrom(1, "a change's ID");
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

import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import type { OptionTable } from '../../scoring/option.js';
import { RULES } from '../../scoring/rules.js';
import type { EntryStatus } from '../../scoring/values.js';
import * as values from '../../scoring/values.js';
import { FIGURE, NAME } from './shapes.js';

function parseTee(text: string): string | null {
  const name = values.teeIn(text);
  if (name !== undefined) return name;
  throw new Refusal(
    `${quote(text)} is a time or a hole, not a tee. Name the tee by its colour, as in White.`,
  );
}

export const STATUSES: Record<EntryStatus, string> = {
  withdrawn: 'Withdrawn',
  disqualified: 'Disqualified',
  incomplete: 'No return',
  cut: 'Cut',
  absent: 'Absent',
};

const TOTAL = { ...FIGURE, takes: 'strokes', parse: values.parseTotal };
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

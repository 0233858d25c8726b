import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { parseTime } from '../../scoring/draw/draw.js';
import { parseMemberId } from '../../scoring/handicaps/member.js';
import { parseMatchResult } from '../../scoring/matches/match-values.js';
import { RULES } from '../../scoring/rules.js';
import {
  numberOf,
  parseHandicap,
  parseHole,
  parseIndex,
  parsePar,
  parsePcc,
  parsePlay,
  parsePlayingHandicap,
  parsePoints,
  parseRating,
  parseSlope,
  parseStrokeIndex,
  parseTotalPar,
  parseYards,
} from '../../scoring/values.js';
import {
  canRead,
  countIn,
  hitIn,
  hitsIn,
  holeCountIn,
  netIn,
  nineIn,
  orNone,
  playoffIn,
  pointsIn,
  statusIn,
  teeIn,
  textIn,
  toATenth,
  totalIn,
  unlessUnknown,
  unlessZero,
  yesIn,
} from '../cell-values.js';
import { someDate } from '../date.js';
import { rulesInCell } from '../rules-cell.js';
import { NAME_HEADINGS } from './name-headings.js';

/**
 * What a value describes. Those of a `round`, `tee`, `card` or `entry` are copied to the field of the
 * same name in `FileRound`, `GivenTee`, `GivenCard` or `GivenEntry`, and its rows must agree. A `place`
 * tells which round or tee a row is of, and a `total` is read where a card has no holes.
 */
export type Subject = 'round' | 'tee' | 'card' | 'entry' | 'place' | 'total';

export interface Definition {
  /** Headings, the best first. Under these, a cell that cannot be read is a fault. */
  firm?: string;
  /** Headings that a sheet may use for something else. If their cells do not fit, they are ignored. */
  loose?: string;
  of?: Subject;
  parse?: (text: string) => unknown;
}

function nameIn(text: string): string {
  if (/\p{L}/u.test(text) && !canRead(yesIn, text)) return text;
  throw new Refusal(`${quote(text)} is not a name.`);
}

/** A row of a regular may say so in words. */
const regularIn = (text: string): string | undefined =>
  /^(none|no|n|false|0)$/i.test(text) ? undefined : textIn(nameIn(text));

const labelIn = (text: string): string | undefined => textIn(text.replace(/^(\d+)[.,]0+$/, '$1'));

/** With no maximum, a league's formula can go past any handicap that could be given. */
const leagueHandicapIn = (text: string): number =>
  Number.isInteger(numberOf(text)) && !text.startsWith('+') ? numberOf(text) : parsePlayingHandicap(text);

/** A loser's row and a bye need no result. */
const matchResultIn = (text: string): string | undefined =>
  /^(l|lost|loss|bye)\b/i.test(text) ? undefined : parseMatchResult(text);

/** Every column that is known. To read another, add it here and its field to score-file.ts. */
export const MEANINGS = {
  ...NAME_HEADINGS,
  name: { ...NAME_HEADINGS.name, parse: nameIn },

  tournament: {
    of: 'place',
    parse: textIn,
    loose: 'Tournament, Event, Tournament name, Event name, Competition',
  },
  year: { of: 'place', parse: labelIn, loose: 'Year, Season' },
  round: { of: 'place', parse: String, firm: 'Round, Rd, Rnd, Round no, Round number' },
  week: { of: 'place', parse: String, loose: 'Week, Wk, Week no, Week number, Round id' },
  date: {
    of: 'place',
    parse: someDate,
    firm: 'Date, Played on, Date played',
    loose: 'Round date, Event date, Play date, Played at',
  },
  tee: { of: 'place', parse: teeIn, loose: 'Tee, Tees, Tee name, Tee box, Tee colour, Tee color' },

  course: { of: 'round', parse: textIn, firm: 'Course, Course name', loose: 'Golf course, Course played' },
  closed: { of: 'round', parse: yesIn, firm: 'Closed' },
  void: { of: 'round', parse: yesIn, firm: 'Round void' },
  pcc: { of: 'round', parse: parsePcc, loose: 'PCC, Playing conditions' },
  nine: { of: 'round', parse: nineIn, loose: 'Nine, Front/back' },
  play: { of: 'round', parse: parsePlay, loose: 'Play' },
  allowance: { of: 'round', parse: RULES.allowance.parse, firm: 'Round allowance' },
  rules: { of: 'round', parse: rulesInCell, firm: 'Rules' },
  holes: { of: 'place', parse: holeCountIn, loose: 'Holes, Holes played, Number of holes' },

  par: { of: 'tee', parse: unlessZero(parseTotalPar), loose: 'Par, Course par, Hole par, Total par' },
  rating: { of: 'tee', parse: toATenth(parseRating), firm: 'Rating, Course rating', loose: 'CR' },
  slope: { of: 'tee', parse: parseSlope, firm: 'Slope, Slope rating', loose: 'Course slope' },

  memberId: {
    of: 'card',
    parse: (text) => parseMemberId(textIn(text)),
    loose:
      'Member ID, Member no, Member number, Membership no, Membership number, GHIN, GHIN no, GHIN number, GHIN ID, CDH, CDH no, CDH number, CDH ID',
  },
  handicap: {
    of: 'card',
    parse: orNone(unlessUnknown(parseHandicap)),
    firm: 'Handicap, HCP, Hcap, Hdcp, Course handicap, Course HCP',
    loose: 'CH, HC, Handi, Hndcp, Course Hdcp, Player handicap, Player HCP',
  },
  index: {
    of: 'card',
    parse: unlessUnknown(toATenth(parseIndex)),
    firm: 'Index, Handicap index, HCP index',
    loose: 'HI, Hdcp index',
  },
  playingHandicap: {
    of: 'card',
    parse: unlessUnknown(parsePlayingHandicap),
    loose: 'Playing handicap, Playing HCP, PH',
  },
  isCarried: { of: 'card', parse: yesIn, loose: 'Handicap carried' },
  leagueHandicap: { of: 'card', parse: orNone(unlessUnknown(leagueHandicapIn)), loose: 'League handicap' },
  team: {
    of: 'card',
    parse: orNone(labelIn),
    firm: 'Team, Team name',
    loose: 'Team no, Team number, Team ID',
  },
  subFor: {
    of: 'card',
    parse: regularIn,
    firm: 'Sub for, Substitute for, Substituting for, Subbing for, Subbed for',
  },
  match: { of: 'card', parse: labelIn, loose: 'Match, Match no, Match number' },
  result: { of: 'card', parse: matchResultIn, loose: 'Result, Match result' },
  matchPoints: { of: 'card', parse: parsePoints, loose: 'Points awarded' },
  side: { of: 'card', parse: labelIn, loose: 'Side ID' },
  sideHandicap: { of: 'card', parse: parsePlayingHandicap, loose: 'Side handicap' },
  group: { of: 'card', parse: labelIn, loose: 'Group, Group no, Group number' },
  time: { of: 'card', parse: parseTime, loose: 'Time, Tee time, Start time, Starting time, Tee off' },
  startHole: { of: 'card', parse: (text) => parseHole(text), loose: 'Start hole, Starting hole' },
  status: { of: 'card', parse: statusIn, firm: 'Status' },
  net: {
    of: 'card',
    parse: netIn,
    loose: 'Net, Nett, Net total, Nett total, Net score, Nett score, Total net',
  },
  putts: { of: 'card', parse: countIn('putts', 180), loose: 'Putts, Total putts' },
  fairways: { of: 'card', parse: hitsIn, loose: 'Fairways, Fairway, FIR, Fairways hit, Fairway hit' },
  greens: { of: 'card', parse: hitsIn, loose: 'GIR, Greens, Greens in regulation, Green in regulation' },
  penalties: { of: 'card', parse: countIn('penalties', 180), loose: 'Penalties, Penalty, Penalty strokes' },
  /** These three are read only for a status, and Thru also to show that a score to par is of a whole card. */
  position: { loose: 'Pos, Position, Place, Rank' },
  thru: { loose: 'Thru' },
  notes: { loose: 'Notes, Note, Remarks, Comments, Comment' },

  division: { of: 'entry', parse: textIn, firm: 'Division, Div, Flight' },
  amateur: { of: 'entry', parse: yesIn, firm: 'Amateur' },
  playoff: { of: 'entry', parse: playoffIn, loose: 'Playoff' },

  total: {
    of: 'total',
    parse: totalIn,
    loose:
      'Gross, Gross score, Gross total, Total gross, Total, Tot, Total score, Total strokes, Strokes, Score, Shots, Raw score, Hole score, Hole strokes',
  },
  /** These two stand in for a total that the table lacks. */
  adjusted: { loose: 'Adjusted gross score, Adjusted gross, Adj gross, AGS' },
  toPar: { loose: 'To par, Over par, Score to par, Over/under' },
  out: { of: 'total', parse: totalIn, loose: 'Out, F9, Front 9, Front nine, Front' },
  in: { of: 'total', parse: totalIn, loose: 'In, B9, Back 9, Back nine, Back' },
  points: { of: 'total', parse: pointsIn, loose: 'Points, Pts, Stableford, Stableford points, Total points' },

  /** What a total's heading means beside a Hole column. */
  strokes: {},
  strokeIndex: { firm: 'SI, Stroke index', loose: 'Hole index, Hole handicap, Hole HCP, Stroke allocation' },
  yards: { loose: 'Yards, Yardage, Yds, Length, Distance' },
} as const satisfies Record<string, Definition>;

export type Meaning = keyof typeof MEANINGS;

/** The values that a row gives, by their meanings. */
export type Given = {
  -readonly [Name in Meaning]?: (typeof MEANINGS)[Name] extends { parse(text: string): infer Value }
    ? Value
    : never;
};

/** What is never stored is never a fault. */
const evidenceIn = (text: string): number => numberOf(text) || 0;

/** Figures that come hole by hole: in a column beside Hole, or in a labelled row. */
export const BY_HOLE = {
  pars: { meaning: 'par', what: 'par', parse: parsePar },
  strokeIndexes: { meaning: 'strokeIndex', what: 'stroke index', parse: parseStrokeIndex },
  yards: { meaning: 'yards', what: 'length', parse: parseYards },
  putts: { meaning: 'putts', what: 'number of putts', parse: countIn('putts', 10) },
  fairways: { meaning: 'fairways', what: 'fairway', parse: hitIn },
  greens: { meaning: 'greens', what: 'green', parse: hitIn },
  penalties: { meaning: 'penalties', what: 'number of penalties', parse: countIn('penalties', 10) },
  nets: { meaning: 'net', what: 'net score', parse: evidenceIn },
  points: { meaning: 'points', what: 'number of points', parse: evidenceIn },
} as const satisfies Record<string, { meaning: Meaning; what: string; parse: (text: string) => number }>;

export type ByHole = keyof typeof BY_HOLE;

export const TEE_FIGURES = ['pars', 'strokeIndexes', 'yards'] as const;
export const CARD_FIGURES = ['putts', 'fairways', 'greens', 'penalties'] as const;

export const isOfTee = (figure: ByHole): boolean => TEE_FIGURES.some((each) => each === figure);

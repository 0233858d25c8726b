import { grossScore } from '../cards/card.js';
import { quotaOf, scoreCard } from '../cards/card-score.js';
import { isDue } from '../cards/due.js';
import { cardIn, cardOf, type Side } from '../cards/side.js';
import { isAbandoned, type Status, statusOver } from '../cards/status.js';
import { lacksHandicap } from '../handicaps/handicap.js';
import { hasPars, lastOf, type Round } from '../tournament.js';
import type { Contest } from './contest.js';
import { costOverWeeks, formatOf } from './format.js';
import { groupByFigure, type Line } from './positions.js';

export interface Standing extends Line {
  status: Status;
  /** The figure ranked on: gross or net to par, or points. Until the pars are known, it is strokes. */
  score: number | null;
  strokes: number | null;
  toPar: number | null;
  /** Holes played in the last round shown. */
  thru: number;
  /** `score` for the last round shown alone. */
  today: number | null;
  /** Strokes in each round shown. */
  rounds: (number | null)[];
  /** `score` in each round shown. */
  roundScores: (number | null)[];
  /** The numbers of the rounds whose strokes leave out a hole, other than one still to be played. */
  partRounds: readonly number[];
  handicap: number | null;
  net: number | null;
  points: number | null;
  decidedBy: string | null;
  division: string | null;
  /** Both are those of the last round shown. */
  team: string | null;
  tee: string | null;
  amateur: boolean;
}

/** A side with its standing, while positions are being worked out. */
export interface Contender {
  side: Side;
  standing: Standing;
  /** False while a part of a round has no pars to be measured by. */
  isComparable: boolean;
  /** It would be ranked, but has scores with no handicap. */
  awaitsHandicap: boolean;
  /** How many of a league's weeks gave it no result. */
  weeksMissed: number;
}

/** Shared, since nearly every standing has it. */
const NO_ROUNDS: readonly number[] = Object.freeze([]);

/** A side's totals and status over the rounds shown. It runs for each of a million, so in one pass. */
export function lineOf(contest: Contest, shown: readonly Round[], side: Side, missedCut = false): Contender {
  const { handicapped, points } = formatOf(contest);
  const { status, missed } = progressOf(contest, shown, side, missedCut);
  const standing: Standing = {
    position: null,
    tied: false,
    name: side.name,
    status,
    score: null,
    strokes: null,
    toPar: null,
    thru: 0,
    today: null,
    rounds: shown.map(() => null),
    roundScores: shown.map(() => null),
    partRounds: NO_ROUNDS,
    handicap: null,
    net: null,
    points: null,
    decidedBy: null,
    division: side.division,
    team: null,
    tee: null,
    amateur: side.amateur,
  };
  if (side.players) standing.players = side.players;
  const byStrokes = !points && !hasPars(shown);
  let isComparable = !byStrokes || standing.status === 'finished';
  let hasToPar = true;
  let isShort = false;
  for (let at = 0; at < shown.length; at++) {
    const round = shown[at] as Round;
    if (missed.includes(round.number)) continue;
    const counted = cardIn(contest, round, side);
    const card = scoreCard(contest, round, counted);
    const score = byStrokes ? card.net : card.score;
    if (card.strokes !== null && card.toPar === null) hasToPar = false;
    if (card.played > 0 && score === null) {
      isComparable = false;
      isShort ||= lacksHandicap(contest, round, counted);
    }
    standing.team = counted.team;
    standing.tee = counted.tee.name;
    standing.score = add(standing.score, score);
    standing.strokes = add(standing.strokes, card.strokes);
    standing.toPar = add(standing.toPar, card.toPar);
    // Blanks that count as pick-ups were still not played.
    standing.thru = counted === cardOf(round, side) ? card.played : grossScore(cardOf(round, side)).played;
    standing.today = score;
    standing.roundScores[at] = score;
    standing.rounds[at] = card.strokes;
    const isUnderWay = standing.status === 'playing' && at === shown.length - 1;
    if (card.played > 0 && !counted.totals && card.scored < (isUnderWay ? card.played : round.holes)) {
      standing.partRounds = [...standing.partRounds, round.number];
    }
    if (points && score !== null)
      standing.points = add(standing.points, score + quotaOf(contest, round, counted));
    if (handicapped) {
      standing.handicap = card.handicap;
      standing.net = add(standing.net, card.net);
    }
  }
  if (isShort) Object.assign(standing, { score: null, net: null, points: null, handicap: null });

  if (missed.includes(lastOf(shown).number)) standing.today = null;
  if (!hasToPar) standing.toPar = null;
  const awaitsHandicap = isShort && (standing.status === 'playing' || standing.status === 'finished');
  return { side, standing, isComparable, awaitsHandicap, weeksMissed: missed.length };
}

/** Where a league's weeks are added up, one that gave no result is left out, and spoils no other. */
function progressOf(
  contest: Contest,
  shown: readonly Round[],
  side: Side,
  missedCut: boolean,
): { status: Status; missed: readonly number[] } {
  if (!contest.rules.league)
    return { status: statusOver(contest, shown, side, missedCut), missed: NO_ROUNDS };
  const isMissed = (week: Round): boolean =>
    !['playing', 'finished'].includes(statusOver(contest, [week], side, false)) ||
    isAbandoned(contest, shown, week, side);
  const played = shown.filter((week) => !isMissed(week));
  if (played.length === 0) {
    const last = shown.findLast((week) => isDue(contest, week, side)) ?? lastOf(shown);
    const status = statusOver(contest, [last], side, missedCut);
    return { status: status === 'playing' ? 'incomplete' : status, missed: NO_ROUNDS };
  }
  return {
    status: statusOver(contest, played, side, missedCut),
    missed: shown.filter((week) => !played.includes(week)).map(({ number }) => number),
  };
}

function add(total: number | null, more: number | null): number | null {
  return more === null ? total : (total ?? 0) + more;
}

export const isPlaying = (line: Contender): boolean => line.standing.status === 'playing';
export const hasFinished = (line: Contender): boolean => line.standing.status === 'finished';

/** Groups of equal scores, best first. */
export function byScore(contest: Contest, lines: readonly Contender[]): Contender[][] {
  return groupByFigure(lines, ({ standing, weeksMissed }) =>
    costOverWeeks(contest, standing.score ?? 0, weeksMissed),
  );
}

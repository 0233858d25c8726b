import type { Contest } from '../contests/contest.js';
import { formatOf, pointsGiven } from '../contests/format.js';
import { lastOf, type Round, type Tournament } from '../tournament.js';
import type { EntryStatus } from '../values.js';
import { type Card, isBegun, isFinished, PICKED_UP } from './card.js';
import { beganLaterRound, cardIn, type Side, statusIn } from './side.js';

export type Status = 'playing' | 'finished' | EntryStatus;

/** The status that was set for the side, if it arose in this round or before. */
export function statusSetBy(round: Round, side: Side): EntryStatus | null {
  if ((side.statusRound ?? 0) <= round.number) return side.status;
  return side.given?.findLast((card, at) => at < round.number && card?.status)?.status ?? null;
}

export function isFollowedByScores({ rounds }: Tournament, round: Round): boolean {
  return rounds.some((later) => later.number > round.number && later.hasScores);
}

/** Whether it is too late to fill a card's blanks, because the round or its side has moved on. */
export function isAbandoned(contest: Contest, shown: readonly Round[], round: Round, side: Side): boolean {
  const card = cardIn(contest, round, side);
  if (!isBegun(card)) return round.closed || isFollowedByScores(contest.tournament, round);
  return !isFinished(card) && beganLaterRound(shown, round, side);
}

/** A pick-up leaves no score in stroke play, but merely no points in Stableford. Totals need the format's own. */
export function isSpoiled(contest: Contest, { strokes, totals }: Card): boolean {
  const { points } = formatOf(contest);
  return totals
    ? (points ? pointsGiven(contest, { totals }) : totals.total) === null
    : !points && strokes.includes(PICKED_UP);
}

export function statusOver(
  contest: Contest,
  shown: readonly Round[],
  side: Side,
  missedCut: boolean,
): Status {
  const set = statusSetBy(lastOf(shown), side);
  if (set && set !== 'incomplete') return set;
  if (missedCut) return 'cut';
  // A no return spoils its own round, and says nothing of a later one.
  const isNoReturn = (round: Round): boolean =>
    statusIn(round, side) === 'incomplete' ||
    isSpoiled(contest, cardIn(contest, round, side)) ||
    isAbandoned(contest, shown, round, side);
  if (shown.some(isNoReturn)) return 'incomplete';
  return shown.every((round) => isFinished(cardIn(contest, round, side))) ? 'finished' : 'playing';
}

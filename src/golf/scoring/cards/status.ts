import type { Contest } from '../contests/contest.js';
import { formatOf, pointsGiven } from '../contests/format.js';
import type { Rules } from '../rules.js';
import { byDayOfPlay, lastOf, type Round, type Tournament } from '../tournament.js';
import type { EntryStatus } from '../values.js';
import { type Card, isBegun, isFinished, PICKED_UP } from './card.js';
import { isDue } from './due.js';
import { beganLaterRound, cardIn, type Side, statusIn } from './side.js';

export type Status = 'playing' | 'finished' | EntryStatus;

/** Whether a status outlasts its round. An absence never does, and in a league none does. */
export const isLasting = ({ league }: Rules, status: EntryStatus | null): boolean =>
  status !== null && status !== 'absent' && !league;

/** The status that arose in this round, or else that lasts from an earlier one. */
export function statusSetBy({ rules, tournament }: Contest, round: Round, side: Side): EntryStatus | null {
  const own = statusIn(round, side);
  if (own || side.status === null) return own;
  const from = tournament.rounds.findLast((earlier) => {
    const status = statusIn(earlier, side);
    // A void round's penalties go with it, but those who left have still left.
    const isCancelled = earlier.void && (status === 'disqualified' || status === 'incomplete');
    return earlier.number < round.number && isLasting(rules, status) && !isCancelled;
  });
  return from ? statusIn(from, side) : null;
}

/** The status to show beside a player in a round: any that is that round's alone, or else the tournament's. */
export function statusShown(rules: Rules, round: Round, side: Side): Pick<Side, 'status' | 'statusRound'> {
  const own = statusIn(round, side);
  if (own && !isLasting(rules, own)) return { status: own, statusRound: round.number };
  return isLasting(rules, side.status)
    ? { status: side.status, statusRound: side.statusRound }
    : { status: null, statusRound: null };
}

/** A league's lost week may be made up after others, so there the dates say what follows it. */
export function isFollowedByScores({ rounds, rules }: Tournament, round: Round): boolean {
  const isLater = (other: Round): boolean =>
    rules.league ? byDayOfPlay(other, round) > 0 : other.number > round.number;
  return rounds.some((other) => other.hasScores && isLater(other));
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
  const set = statusSetBy(contest, lastOf(shown), side);
  if (set && set !== 'incomplete') return set;
  if (missedCut) return 'cut';
  if (!shown.every((round) => isDue(contest, round, side))) return 'absent';
  let status: Status = 'finished';
  for (const round of shown) {
    const card = cardIn(contest, round, side);
    // A no return spoils its own round, and says nothing of a later one.
    if (statusIn(round, side) !== null || isSpoiled(contest, card)) return 'incomplete';
    if (isFinished(card)) continue;
    if (isAbandoned(contest, shown, round, side)) return 'incomplete';
    status = 'playing';
  }
  return status;
}

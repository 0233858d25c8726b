import { isBegun, isFinished, PICKED_UP } from './card.js';
import { formatOf } from './format.js';
import {
  type Competitor,
  cardIn,
  type EntryStatus,
  lastOf,
  type Round,
  type Tournament,
} from './tournament.js';

export type Status = 'playing' | 'finished' | 'incomplete' | EntryStatus;

/** The status that was set for the player, if it arose in this round or before. */
export function statusSetBy(round: Round, player: Competitor): EntryStatus | null {
  return player.statusRound !== null && player.statusRound <= round.number ? player.status : null;
}

export function isFollowedByScores(tournament: Tournament, round: Round): boolean {
  return tournament.rounds.some((later) => later.number > round.number && later.hasScores);
}

/** Whether it is too late to fill a card's blanks, because the round or its player has moved on. */
export function isAbandoned(
  tournament: Tournament,
  shown: readonly Round[],
  round: Round,
  player: Competitor,
): boolean {
  const card = cardIn(round, player);
  if (!isBegun(card)) return round.closed || isFollowedByScores(tournament, round);
  if (isFinished(card)) return false;
  return shown.some((later) => later.number > round.number && isBegun(cardIn(later, player)));
}

/** A pick-up leaves no score in stroke play, but merely no points in Stableford. */
export function isSpoiled(tournament: Tournament, round: Round, player: Competitor): boolean {
  return !formatOf(tournament).points && cardIn(round, player).includes(PICKED_UP);
}

export function statusOver(
  tournament: Tournament,
  shown: readonly Round[],
  player: Competitor,
  missedCut: boolean,
): Status {
  const set = statusSetBy(lastOf(shown), player);
  if (set) return set;
  if (missedCut) return 'cut';
  const isNoReturn = (round: Round): boolean =>
    isSpoiled(tournament, round, player) || isAbandoned(tournament, shown, round, player);
  if (shown.some(isNoReturn)) return 'incomplete';
  return shown.every((round) => isFinished(cardIn(round, player))) ? 'finished' : 'playing';
}

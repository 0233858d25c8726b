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
function isAbandoned(
  tournament: Tournament,
  shown: readonly Round[],
  round: Round,
  player: Competitor,
): boolean {
  const card = cardIn(round, player);
  if (!isBegun(card)) return round.closed || isFollowedByScores(tournament, round);
  return (
    !isFinished(card) && shown.some((later) => later.number > round.number && isBegun(cardIn(later, player)))
  );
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
  if (
    shown.some(
      (round) => isSpoiled(tournament, round, player) || isAbandoned(tournament, shown, round, player),
    )
  ) {
    return 'incomplete';
  }
  return shown.every((round) => isFinished(cardIn(round, player))) ? 'finished' : 'playing';
}

/** Whether the player may yet play the blanks on this round's card, whatever their other cards hold. */
export function canStillPlay(
  tournament: Tournament,
  shown: readonly Round[],
  round: Round,
  player: Competitor,
  missedCut: boolean,
): boolean {
  const isOut = missedCut || statusSetBy(lastOf(shown), player) !== null;
  return !isOut && !isFinished(cardIn(round, player)) && !isAbandoned(tournament, shown, round, player);
}

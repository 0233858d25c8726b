import { isFinished } from './card.js';
import type { Contest } from './contest.js';
import { cutOf } from './cut.js';
import { cardIn, type Side } from './side.js';
import { isAbandoned, statusSetBy } from './status.js';
import { lastOf, type Round, roundsShown } from './tournament.js';

/**
 * Tells whether a player may yet play the blanks on a round's card, even with a pick-up or a missed
 * round behind them. That does not depend on which rounds a report shows, so `field` needs every card.
 */
export function whoCanStillPlay(
  contest: Contest,
  field: readonly Side[],
): (round: Round, player: Side) => boolean {
  const cut = cutOf(contest, field);
  const latest = lastOf(roundsShown(contest));
  return (round, player) =>
    !isFinished(cardIn(contest, round, player)) &&
    !cut?.isMissedBy(player) &&
    statusSetBy(round.number > latest.number ? round : latest, player) === null &&
    !isAbandoned(contest, contest.tournament.rounds, round, player);
}

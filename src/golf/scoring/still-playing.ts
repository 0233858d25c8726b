import { isFinished } from './card.js';
import { cutOf } from './cut.js';
import { cardIn, type Side } from './side.js';
import { isAbandoned, statusSetBy } from './status.js';
import { lastOf, type Round, roundsShown, type Tournament } from './tournament.js';

/**
 * Tells whether a player may yet play the blanks on a round's card, even with a pick-up or a missed
 * round behind them. That does not depend on which rounds a report shows, so `field` needs every card.
 */
export function whoCanStillPlay(
  tournament: Tournament,
  field: readonly Side[],
): (round: Round, player: Side) => boolean {
  const cut = cutOf(tournament, field);
  const latest = lastOf(roundsShown(tournament));
  return (round, player) =>
    !isFinished(cardIn(tournament, round, player)) &&
    !cut?.isMissedBy(player) &&
    statusSetBy(round.number > latest.number ? round : latest, player) === null &&
    !isAbandoned(tournament, tournament.rounds, round, player);
}

import { type Card, isBegun, isHandicapped } from './card.js';
import { divisionFor, divisionLimits } from './divisions.js';
import type { Entry } from './entry.js';
import type { Partners } from './partners.js';
import { underOwnRules } from './replay.js';
import { sideHandicap } from './seeding.js';
import { cardOf } from './side.js';
import { lastOf, type Round, type Tournament } from './tournament.js';

/**
 * The division that the rules give a side for its handicap in the first round that it played, if they
 * give any. A report under other rules keeps the tournament's divisions, unless it asks for its own.
 */
export function divisionByHandicap(given: Tournament, players: Partners): string | null {
  const { divisions } = given.rules;
  if (divisions === null) return null;
  const tournament = given.replay?.changes.divisions ? given : underOwnRules(given);
  const firstWith = (test: (card: Card) => boolean): Round | undefined =>
    tournament.rounds.find((round) => players.some((player) => test(cardOf(round, player))));
  const round = firstWith(isBegun) ?? firstWith(isHandicapped) ?? lastOf(tournament.rounds);
  return divisionFor(divisionLimits(divisions), sideHandicap(tournament, round, players));
}

/** The players, with a division for those who were given none. */
export function dividedByHandicap<E extends Entry>(
  tournament: Tournament,
  field: readonly E[],
): readonly E[] {
  if (tournament.rules.divisions === null) return field;
  return field.map((player) =>
    player.division === null ? { ...player, division: divisionByHandicap(tournament, [player]) } : player,
  );
}

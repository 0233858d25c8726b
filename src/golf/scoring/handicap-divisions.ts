import { type Card, isBegun, isHandicapped } from './card.js';
import { type Contest, mainOf } from './contest.js';
import { divisionFor, divisionLimits } from './divisions.js';
import type { Entry } from './entry.js';
import type { Partners } from './partners.js';
import { sideHandicap } from './seeding.js';
import { cardOf } from './side.js';
import { lastOf, type Round } from './tournament.js';

/**
 * The division that the rules give a side for its handicap in the first round that it played, if they
 * give any. A report under other rules keeps the tournament's divisions, unless it asks for its own.
 */
export function divisionByHandicap(given: Contest, players: Partners): string | null {
  const { divisions } = given.rules;
  if (divisions === null) return null;
  const contest = given.own.divisions ? given : mainOf(given);
  const firstWith = (test: (card: Card) => boolean): Round | undefined =>
    contest.rounds.find((round) => players.some((player) => test(cardOf(round, player))));
  const round = firstWith(isBegun) ?? firstWith(isHandicapped) ?? lastOf(contest.rounds);
  return divisionFor(divisionLimits(divisions), sideHandicap(contest, round, players));
}

/** The players, with a division for those who were given none. */
export function dividedByHandicap<E extends Entry>(contest: Contest, field: readonly E[]): readonly E[] {
  if (contest.rules.divisions === null) return field;
  return field.map((player) =>
    player.division === null ? { ...player, division: divisionByHandicap(contest, [player]) } : player,
  );
}

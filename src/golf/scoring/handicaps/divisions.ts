import { type Card, isBegun, isHandicapped } from '../cards/card.js';
import type { Entry } from '../cards/entry.js';
import { cardOf } from '../cards/side.js';
import { type Contest, mainOf } from '../contests/contest.js';
import { sideHandicap } from '../draw/seeding.js';
import { divisionFor, divisionLimits } from '../rules.js';
import type { Partners } from '../sides/partners.js';
import { lastOf, type Round } from '../tournament.js';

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

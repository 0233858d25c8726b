import type { Rules } from '../rules.js';
import type { Round } from '../tournament.js';
import { isBegun } from './card.js';
import { cardOf, isAbsent, type Side } from './side.js';

// Who is meant to play a round. Nothing waits for anyone else, and they make no no return.

/** The id of the player whose place this one takes in a round. */
export const subFor = ({ number }: Round, { given }: Side): number | null =>
  given?.[number - 1]?.subFor ?? null;

/** One who has scores, a team or a match of their own. */
export const isRegular = ({ given, cards }: Side): boolean =>
  cards.some((card, at) => !given?.[at]?.subFor && (given?.[at]?.hasScores || card?.team || card?.pairing));

export const isOnlySubstitute = (side: Side): boolean =>
  Boolean(side.given?.some((own) => own?.subFor)) && !isRegular(side);

/** One who is a substitute in other rounds, and so is not in this one. */
export const substitutesElsewhere = (round: Round, side: Side): boolean =>
  isOnlySubstitute(side) && !subFor(round, side);

/** Where a league's week has fixtures, they say who is to play it. */
export const hasFixtures = ({ league }: Rules, round: Round): boolean => league && round.hasMatches;

/** Whether a side has begun a round, or is meant to. */
export function isDue(contest: { rules: Rules }, round: Round, side: Side): boolean {
  if (isAbsent(round, side)) return false;
  const card = cardOf(round, side);
  if (isBegun(card)) return true;
  if (side.partners) return side.partners.some((player) => isDue(contest, round, player));
  if (!hasFixtures(contest.rules, round)) return !substitutesElsewhere(round, side);
  const match = card.pairing?.match ?? null;
  return match !== null && !round.walkovers?.includes(match);
}

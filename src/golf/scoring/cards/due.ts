import type { Rules } from '../rules.js';
import type { Round } from '../tournament.js';
import { isBegun } from './card.js';
import { cardOf, isAbsent, type Side } from './side.js';

// Who is meant to play a round. Nothing waits for anyone else, and they make no no return.

/** One who has taken another's place, and has no scores, team or match of their own. */
export function isOnlySubstitute({ given, cards }: Side): boolean {
  if (!given?.some((own) => own?.subFor)) return false;
  return cards.every(
    (card, at) => given[at]?.subFor || !(given[at]?.hasScores || card?.team || card?.pairing),
  );
}

/** One who is a substitute in other rounds, and so is not in this one. */
export const substitutesElsewhere = ({ number }: Round, side: Side): boolean =>
  isOnlySubstitute(side) && !side.given?.[number - 1]?.subFor;

/** Where a league's week has fixtures, they say who is to play it. */
export const hasFixtures = ({ league }: Rules, round: Round): boolean => league && round.hasMatches;

/** Whether a side has begun a round, or is meant to. */
export function isDue(contest: { rules: Rules }, round: Round, side: Side): boolean {
  if (isAbsent(round, side)) return false;
  const card = cardOf(round, side);
  if (isBegun(card)) return true;
  if (side.partners) return side.partners.some((player) => isDue(contest, round, player));
  return hasFixtures(contest.rules, round)
    ? Boolean(card.pairing?.match)
    : !substitutesElsewhere(round, side);
}

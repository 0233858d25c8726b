import { type Card, hasHandicap, isHandicapped } from '../cards/card.js';
import type { CardDetails, Entry } from '../cards/entry.js';
import { cardOf, isDisqualified } from '../cards/side.js';
import { type Contest, mainOf, withRules } from '../contests/contest.js';
import { LEAGUE_RULES } from '../rules.js';
import { byDayOfPlay, hasOneBall, playOf, type Round } from '../tournament.js';
import { adjustedGross, hasWholeScore } from './differential.js';
import { lacksRating, playingHandicap } from './handicap.js';
import { leagueHandicap } from './league-formula.js';

/** Whether a round was given a handicap in place of the league's. */
export const isOverride = (own: CardDetails | undefined): boolean =>
  own !== undefined && hasHandicap(own) && !own.isCarried && own.league === null;

/** Whether a card's league handicap is still to be fixed. */
export const isUnfixed = (own: CardDetails | undefined): boolean => !own?.hasScores && !own?.league;

/**
 * A player's cards, with the league's handicap worked out on those that are due, from the cards of
 * earlier days. With no formula, they have none.
 */
export function withLeagueHandicaps(
  given: Contest,
  entry: Entry,
  isDue: (own: CardDetails | undefined, round: Round) => boolean,
): (Card | undefined)[] {
  // A first score cannot wait to be told what its handicap is for. Being told works them all out again.
  const contest = withRules(mainOf(given, ...LEAGUE_RULES), {
    handicapHoles: given.rules.handicapHoles,
  });
  const { rules, rounds } = contest;
  const cards = [...entry.cards];
  const byLength = new Map<number, number[]>();
  for (const round of rounds.toSorted(byDayOfPlay)) {
    const scores = byLength.get(round.holes) ?? [];
    const own = entry.given[round.number - 1];
    const card = { ...cardOf(round, entry) };
    if (isDue(own, round)) {
      const applies = rules.leagueHandicap !== null && scores.length > 0 && !isOverride(own);
      card.league = applies ? { handicap: leagueHandicap(rules, scores), scores } : null;
    }
    cards[round.number - 1] = card;
    const score = round.void || isDisqualified(round, entry) ? null : overParOf(contest, round, card);
    if (score !== null) byLength.set(round.holes, [...scores, score]);
  }
  return cards;
}

/** Only a league rule of a contest's own replays the handicaps that are fixed. */
export const replaysLeague = ({ own }: Contest): boolean =>
  LEAGUE_RULES.some((name) => own[name] !== undefined);

/** What a card counts toward later handicaps, if anything. */
function overParOf(contest: Contest, round: Round, card: Card): number | null {
  if (card.tee.par === null || !hasWholeScore(card) || hasOneBall(playOf(contest, round))) return null;
  // An index is no handicap until the tee is rated.
  const handicap = isHandicapped(card) && !lacksRating(card) ? playingHandicap(contest, round, card) : null;
  return adjustedGross(card, handicap, contest.rules.leagueCap !== null) - card.tee.par;
}

import { adjustedGross, hasWholeScore } from './adjusted-gross.js';
import { type Card, hasHandicap, isHandicapped } from './card.js';
import type { CardDetails, Entry } from './entry.js';
import { lacksRating, playingHandicap } from './handicap.js';
import { leagueHandicap } from './league-formula.js';
import { hasOneBall, playOf } from './play.js';
import { replayed, underOwnRules } from './replay.js';
import { LEAGUE_RULES } from './rules.js';
import { cardOf, isVoid } from './side.js';
import type { Round, Tournament } from './tournament.js';

/** A round with neither a date nor scores is still to come. */
const dayOf = ({ dated, hasScores, date }: Round): string => (dated || hasScores ? date : '9999');

export function inOrderOfPlay<R extends Round>(rounds: readonly R[]): R[] {
  return rounds.toSorted((a, b) => dayOf(a).localeCompare(dayOf(b)) || a.number - b.number);
}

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
  given: Tournament,
  entry: Entry,
  isDue: (own: CardDetails | undefined, round: Round) => boolean,
): (Card | undefined)[] {
  // A first score cannot wait to be told what its handicap is for. Being told works them all out again.
  const tournament = replayed(underOwnRules(given, ...LEAGUE_RULES), {
    handicapHoles: given.rules.handicapHoles,
  });
  const { rules, rounds } = tournament;
  const cards = [...entry.cards];
  const byLength = new Map<number, number[]>();
  for (const round of inOrderOfPlay(rounds)) {
    const scores = byLength.get(round.holes) ?? [];
    const own = entry.given[round.number - 1];
    const card = { ...cardOf(round, entry) };
    if (isDue(own, round)) {
      const applies = rules.leagueHandicap !== null && scores.length > 0 && !isOverride(own);
      card.league = applies ? { handicap: leagueHandicap(rules, scores), scores } : null;
    }
    cards[round.number - 1] = card;
    const score = isVoid(round, entry) ? null : overParOf(tournament, round, card);
    if (score !== null) byLength.set(round.holes, [...scores, score]);
  }
  return cards;
}

/** The same as a report reads them. Only a league rule of the report's own replays those that are fixed. */
export function leagueCards(tournament: Tournament, entry: Entry): (Card | undefined)[] {
  return withLeagueHandicaps(tournament, entry, replaysLeague(tournament) ? () => true : isUnfixed);
}

export const replaysLeague = ({ replay }: Tournament): boolean =>
  LEAGUE_RULES.some((name) => replay?.changes[name] !== undefined);

/** What a card counts toward later handicaps, if anything. */
function overParOf(tournament: Tournament, round: Round, card: Card): number | null {
  if (card.tee.par === null || !hasWholeScore(card) || hasOneBall(playOf(tournament, round))) return null;
  // An index is no handicap until the tee is rated.
  const handicap =
    isHandicapped(card) && !lacksRating(card) ? playingHandicap(tournament, round, card) : null;
  return adjustedGross(card, handicap, tournament.rules.leagueCap !== null) - card.tee.par;
}

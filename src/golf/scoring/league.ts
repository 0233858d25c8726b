import { adjustedGross, hasWholeScore } from './adjusted-gross.js';
import { type Card, hasHandicap } from './card.js';
import { isRated } from './differential.js';
import type { Entry } from './entry.js';
import { playingHandicap } from './handicap.js';
import { leagueHandicap } from './league-formula.js';
import { hasOneBall, playOf } from './play.js';
import { cardOf, isVoid } from './side.js';
import type { Round, Tournament } from './tournament.js';

/** A player's cards, each off the league's handicap from the cards before it, unless its round has one given. */
export function withLeagueHandicaps(tournament: Tournament, entry: Entry): (Card | undefined)[] {
  const { rules, rounds } = tournament;
  const cards = [...entry.cards];
  const byLength = new Map<number, number[]>();
  for (const round of rounds) {
    const earlier = byLength.get(round.holes) ?? [];
    const own = entry.given[round.number - 1];
    const card = { ...cardOf(round, entry) };
    if (earlier.length > 0 && !(own && hasHandicap(own))) {
      card.playingHandicap = leagueHandicap(rules, earlier);
      card.leagueScores = earlier;
    }
    cards[round.number - 1] = card;
    const score = isVoid(round, entry) ? null : overParOf(tournament, round, card);
    if (score !== null) byLength.set(round.holes, [...earlier, score]);
  }
  return cards;
}

/** What a card counts toward later handicaps, if anything. */
function overParOf(tournament: Tournament, round: Round, card: Card): number | null {
  if (card.tee.par === null || !hasWholeScore(card) || hasOneBall(playOf(tournament, round))) return null;
  // An index is no handicap until the tee is rated.
  const isKnown =
    (card.playingHandicap ?? card.handicap) !== null || (card.index !== null && isRated(card.tee));
  const handicap = isKnown ? playingHandicap(tournament, round, card) : null;
  return adjustedGross(card, handicap, tournament.rules.leagueCap !== null) - card.tee.par;
}

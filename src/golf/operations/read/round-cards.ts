import type { Notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { type Card, isBegun } from '../../scoring/card.js';
import { type CardScore, scoreCard } from '../../scoring/card-score.js';
import { alphabetically } from '../../scoring/names.js';
import type { Result } from '../../scoring/result.js';
import { cardIn, cardOf, type EntryDetails } from '../../scoring/side.js';
import { whoCanStillPlay } from '../../scoring/still-playing.js';
import { lastOf, type Round, type Tournament } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField } from '../../store/field.js';
import { loadResults } from '../../store/scores.js';
import { type Noted, noted } from '../notices.js';
import { type RoundSelector, roundNumbered, selectTournament } from '../select.js';
import { handicapWarnings } from './competition.js';

/** More than anyone would go through card by card. */
export const MOST_CARDS = 5000;

export interface EnteredCard extends EntryDetails {
  name: string;
  card: Card;
  /** What is written on each hole. */
  results: (Result | null)[];
  /** `null` while the round lacks a figure that it needs, as a notice then says. */
  score: CardScore | null;
  isBegun: boolean;
  /** Whether the round is still waiting for it. */
  isMissing: boolean;
}

export interface RoundCards {
  tournament: Tournament;
  round: Round;
  /** In alphabetical order. */
  cards: EnteredCard[];
}

/** Everyone who is entered, with their card in one round: the last, by default. */
export function roundCards(db: GolfDatabase, selector: RoundSelector): Noted<RoundCards> {
  const notices: Notice[] = [];
  const tournament = selectTournament(db, selector, notices);
  const round = roundNumbered(tournament, selector.round ?? lastOf(tournament.rounds).number);
  if (tournament.entryCount > MOST_CARDS) {
    throw new Refusal(
      `${quote(tournament.name)} has more than ${count(MOST_CARDS, 'player')}, which is too many to list card by card. Change it with a file.`,
    );
  }
  const field = loadField(db, tournament, tournament.rounds).sort(alphabetically);
  const results = loadResults(
    db,
    round,
    field.map(({ id }) => id),
  );
  /** The entries must be listed even so, since that is where a fault is mended. */
  const ifPossible = <Value>(work: () => Value): Value | null => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notices.push({ text: error.message, advice: error.advice });
      return null;
    }
  };
  const canStillPlay = ifPossible(() => whoCanStillPlay(tournament, field));
  const cards = field.map((entry): EnteredCard => {
    const { name, status, statusRound, division, amateur } = entry;
    const card = cardOf(round, entry);
    return {
      ...{ name, status, statusRound, division, amateur, card },
      results: results.cardOf(entry.id),
      score: ifPossible(() => scoreCard(tournament, round, cardIn(tournament, round, entry))),
      isBegun: isBegun(card),
      isMissing: canStillPlay?.(round, entry) ?? !isBegun(card),
    };
  });
  return noted({ tournament, round, cards }, [...notices, ...handicapWarnings(tournament, field)]);
}

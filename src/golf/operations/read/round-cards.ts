import type { Notice } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { count, quote } from '../../../words.js';
import { type Card, isFinished, type Pairing } from '../../scoring/cards/card.js';
import { type CardScore, scoreCard } from '../../scoring/cards/card-score.js';
import { hasFixtures, isDue, subFor, substitutesElsewhere } from '../../scoring/cards/due.js';
import type { Result } from '../../scoring/cards/result.js';
import { cardIn, cardOf, type EntryDetails, isAbsent, statusIn } from '../../scoring/cards/side.js';
import { statusShown } from '../../scoring/cards/status.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { whoCanStillPlay } from '../../scoring/contests/cut.js';
import { dividedByHandicap } from '../../scoring/handicaps/divisions.js';
import { playMatch } from '../../scoring/matches/match.js';
import { alphabetically } from '../../scoring/names.js';
import type { Rules } from '../../scoring/rules.js';
import { ballOf, oneBallCard } from '../../scoring/sides/one-ball.js';
import { matchesIn, namesOf, type Partners, pairingIn, partnersIn } from '../../scoring/sides/partners.js';
import { hasOneBall, lastOf, playOf, type Round, type Tournament } from '../../scoring/tournament.js';
import type { EntryStatus } from '../../scoring/values.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import { loadResults } from '../../store/scores.js';
import { type Noted, noted } from '../notices.js';
import { type RoundSelector, roundNumbered, selectTournament } from '../select.js';
import { handicapWarnings } from './warnings.js';

/** More than anyone would go through card by card. */
export const MOST_CARDS = 5000;

/** A player, with what they play off in the round and with whom. */
export interface RoundEntry extends EntryDetails {
  name: string;
  card: Card;
  pairing: Pairing | null;
  /** The regular whose place they take. */
  subFor: string | null;
}

/** A card that is to be handed in: a player's, or that of partners with one ball. */
export interface RoundCard {
  name: string;
  players: string[];
  status: EntryStatus | null;
  card: Card;
  /** What is written on each hole. */
  results: (Result | null)[];
  /** `null` while the round lacks a figure that it needs, as a notice then says. */
  score: CardScore | null;
  /** Whether the round is still waiting for it. Outside a league, a match that is over waits for none. */
  isMissing: boolean;
}

/** Both lists are in alphabetical order. */
export interface RoundCards {
  tournament: Tournament;
  round: Round;
  entries: RoundEntry[];
  cards: RoundCard[];
}

/** Everyone who is entered, and every card, in one round: the last, by default. Other rounds' substitutes are left out. */
export function roundCards(db: GolfDatabase, selector: RoundSelector): Noted<RoundCards> {
  const notices: Notice[] = [];
  const tournament = selectTournament(db, selector, notices);
  const contest = contestOf(tournament);
  const round = roundNumbered(tournament, selector.round ?? lastOf(tournament.rounds).number);
  if (tournament.entryCount > MOST_CARDS) {
    throw new Refusal(
      `${quote(tournament.name)} has more than ${count(MOST_CARDS, 'player')}, which is too many to list card by card. Change it with a file.`,
    );
  }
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

  const field = loadField(db, tournament, tournament.rounds)
    .filter((entry) => !substitutesElsewhere(round, entry))
    .sort(alphabetically);
  const names = new Map(field.map(({ id, name }) => [id, name]));
  const written = loadResults(
    db,
    round,
    field.map(({ id }) => id),
  );
  const canStillPlay = ifPossible(() => whoCanStillPlay(contest, field));
  const inPlay = matchesIn(round, field).filter(
    (match) => !ifPossible(() => playMatch(contest, round, match).standing.settled),
  );
  const inOpenMatches = new Set(inPlay.flatMap(({ sides }) => sides.flat()));
  const isOneBall = hasOneBall(playOf(tournament, round));
  const isAwaited = (player: StoredEntry): boolean => {
    // A league wants the card for its handicaps, even where the match is forfeited.
    if (hasFixtures(contest.rules, round))
      return isDue(contest, round, player) && !round.closed && !statusIn(round, player);
    return round.hasMatches ? inOpenMatches.has(player) : (canStillPlay?.(round, player) ?? true);
  };

  const cardOfBall = (players: Partners<StoredEntry>): RoundCard => {
    const card = isOneBall
      ? (ifPossible(() => oneBallCard(contest, round, players)) ?? ballOf(round, players))
      : cardOf(round, players[0]);
    const statusOf = (player: StoredEntry): EntryStatus | null =>
      statusShown(contest.rules, round, player).status;
    const present = players.filter((player) => !isAbsent(round, player));
    const speaker = present.find(statusOf) ?? present[0] ?? players[0];
    const side = { ...speaker, cards: speaker.cards.with(round.number - 1, card) };
    const results = players.map(({ id }) => written.cardOf(id));
    return {
      name: namesOf(players),
      players: players.map(({ name }) => name),
      status: statusOf(speaker),
      card,
      results: card.strokes.map((_, at) => results.find((each) => each[at])?.[at] ?? null),
      score: ifPossible(() => scoreCard(contest, round, cardIn(contest, round, side))),
      isMissing: !round.void && present.length > 0 && !isFinished(card) && players.every(isAwaited),
    };
  };
  const balls = isOneBall ? partnersIn(round, field) : field.map((entry): Partners<StoredEntry> => [entry]);
  const cards = balls.map(cardOfBall);
  const divided =
    playOf(tournament, round) === 'individual' ? ifPossible(() => dividedByHandicap(contest, field)) : null;
  const entries = (divided ?? field).map((entry) => entryIn(contest.rules, round, entry, names));
  return noted({ tournament, round, entries, cards }, [...notices, ...handicapWarnings(contest, field)]);
}

function entryIn(rules: Rules, round: Round, entry: StoredEntry, names: Map<number, string>): RoundEntry {
  const { name, division, amateur } = entry;
  const pairing = pairingIn(round, entry) ?? null;
  return {
    name,
    ...statusShown(rules, round, entry),
    division,
    amateur,
    card: cardOf(round, entry),
    pairing,
    subFor: names.get(subFor(round, entry) ?? 0) ?? null,
  };
}

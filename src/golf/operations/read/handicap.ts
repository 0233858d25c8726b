import { addedUp } from '../../scoring/cards/card.js';
import {
  hasMostHoles,
  hasWholeScore,
  isRated,
  type RatedCard,
} from '../../scoring/handicaps/differential.js';
import {
  type HandicapRecord,
  handicapRecord,
  type RecordedScore,
} from '../../scoring/handicaps/handicap-record.js';
import type { GolfDatabase } from '../../store/database.js';
import { cardsPlayed, isOwnScore, type PlayedCard } from '../../store/played.js';
import type { StoredPlayer } from '../../store/players.js';

export interface HandicapScore extends Omit<RecordedScore<never>, 'card'> {
  date: string;
  course: string;
  tee: string | null;
  holes: number;
  rating: number;
  slope: number;
  pcc: number;
  /** `null` for a card with a pick-up or a blank. */
  strokes: number | null;
}

export interface Handicap extends Omit<HandicapRecord<never>, 'scores'> {
  name: string;
  /** How many of the player's cards are not in the record: for want of a rating and slope, and otherwise. */
  leftOut: { unrated: number; other: number };
  /** Oldest first. */
  scores: HandicapScore[];
}

type RecordCard = RatedCard & Pick<PlayedCard, 'round' | 'index'>;

function isAcceptable(card: PlayedCard): boolean {
  const { round } = card;
  const isOver = round.closed || round.tournamentId === null;
  return (hasWholeScore(card) || (isOver && hasMostHoles(card))) && isOwnScore(card);
}

function recordOf(played: readonly PlayedCard[]): HandicapRecord<RecordCard> {
  const cards: RecordCard[] = [];
  for (const { round, tee, strokes, totals, index, startHole } of played.filter(isAcceptable)) {
    if (isRated(tee))
      cards.push({ round, tee, strokes, totals, index, startHole, date: round.date, pcc: round.pcc ?? 0 });
  }
  return handicapRecord(cards, ({ index }) => index);
}

/** The index that each of these players' records comes to. One with no cards is missing. */
export function calculatedIndexes(
  db: GolfDatabase,
  playerIds: readonly number[],
): Map<number, number | null> {
  return new Map(Array.from(cardsPlayed(db, playerIds), ([id, played]) => [id, recordOf(played).index]));
}

/** A player's record under the formulas of the World Handicap System. */
export function handicap(db: GolfDatabase, { id, name }: StoredPlayer): Handicap {
  const played = new Map(cardsPlayed(db, [id])).get(id) ?? [];
  const { scores, ...figures } = recordOf(played);
  const acceptable = played.filter(isAcceptable).length;
  return {
    name,
    ...figures,
    leftOut: { unrated: acceptable - scores.length, other: played.length - acceptable },
    scores: scores.map(({ card: { round, date, tee, pcc, strokes, totals }, ...score }) => ({
      date,
      course: round.course,
      tee: tee.name,
      holes: round.holes,
      rating: tee.rating,
      slope: tee.slope,
      pcc,
      strokes: totals ? totals.total : addedUp(strokes),
      ...score,
    })),
  };
}

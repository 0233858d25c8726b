import type { Contest } from '../contests/contest.js';
import { formatOf } from '../contests/format.js';
import type { Named } from '../names.js';
import type { Round } from '../tournament.js';
import type { EntryStatus } from '../values.js';
import { type Card, isBegun, isFinished, PICKED_UP } from './card.js';
import { heldToMaximum } from './maximum.js';

/** What a secretary records about a player for the whole of a tournament. */
export interface EntryDetails {
  status: EntryStatus | null;
  statusRound: number | null;
  division: string | null;
  amateur: boolean;
}

/** The whole field's playoff outranks a division's, since one tie can lead to both. */
export const PLAYOFF = { none: 0, division: 1, overall: 2 } as const;

/** Who is ranked. A player on their own is a side of one. */
export interface Side extends Named, EntryDetails {
  /** Set on one that takes no part in the contest, though it counts toward the cut. */
  isOut?: boolean;
  /** The highest of `PLAYOFF` that the side has won. */
  wonPlayoff: number;
  /** The partners' names, in any play but individual. */
  players?: readonly string[];
  /** The partners themselves. */
  partners?: readonly Side[];
  /** By round, at its number less one: a status that is that round's alone, or that a later round's has replaced. */
  given?: readonly (
    | { status: EntryStatus | null; subFor?: number | null; hasScores?: boolean }
    | undefined
  )[];
  /** One for each round, at its number less one. */
  cards: readonly (Card | undefined)[];
}

/** A side's card as it was written. */
export function cardOf({ number }: Pick<Round, 'number'>, side: Side): Card {
  const card = side.cards[number - 1];
  if (!card) throw new Error(`${side.name} has no card for round ${number}.`);
  return card;
}

export function beganLaterRound(rounds: readonly Round[], round: Round, side: Side): boolean {
  return rounds.some((later) => later.number > round.number && isBegun(cardOf(later, side)));
}

/**
 * A side's card as it counts. The blanks on a begun card are pick-ups once the round is closed or,
 * in Stableford, once the side has begun a later round.
 */
export function cardIn(contest: Contest, round: Round, side: Side): Card {
  const card = cardOf(round, side);
  if (isFinished(card) || !isBegun(card)) return heldToMaximum(contest, round, card);
  const isOver =
    round.closed || (formatOf(contest).points && beganLaterRound(contest.tournament.rounds, round, side));
  return heldToMaximum(
    contest,
    round,
    isOver ? { ...card, strokes: card.strokes.map((strokes) => strokes || PICKED_UP) } : card,
  );
}

type Statuses = Pick<Side, 'status' | 'statusRound' | 'given'>;

/** The status that arose in this very round. */
export function statusIn({ number }: { number: number }, side: Statuses): EntryStatus | null {
  return side.statusRound === number ? side.status : (side.given?.[number - 1]?.status ?? null);
}

/** Disqualification voids that round's card, and no other. */
export const isDisqualified = (round: { number: number }, side: Statuses): boolean =>
  statusIn(round, side) === 'disqualified';

export const isAbsent = (round: { number: number }, side: Statuses): boolean =>
  statusIn(round, side) === 'absent';

/** One who plays a round that stands by itself, and so has only that round's status. */
export function inRoundAlone<S extends Side>(round: Round, side: S): S {
  const status = statusIn(round, side);
  return isBegun(cardOf(round, side)) ? { ...side, status, statusRound: status && round.number } : side;
}

import { NotFound } from '../../../refusal.js';
import { quote } from '../../../words.js';
import type { Result } from '../../scoring/cards/result.js';
import type { GolfDatabase } from '../../store/database.js';
import { findReceipt, storeReceipt } from '../../store/receipts.js';
import { roundNumbered, tournamentNamed } from '../select.js';
import { enterScore, HoleChanged } from './score.js';

/** A score from the scorer's page, which may arrive late, and more than once. */
export interface SentScore {
  /** The same each time that it is sent. */
  id: string;
  /** The whole name. */
  tournament: string;
  round: number;
  /** The round's, when the group was picked. Another tournament may have taken the name since. */
  date: string | undefined;
  /** What tells the round once its date has moved. */
  roundId?: number | undefined;
  player: string;
  hole: number;
  result: string;
  before: string | null;
}

export type Receipt =
  | { outcome: 'stored' }
  /** The hole held this result already. */
  | { outcome: 'unchanged' }
  | { outcome: 'conflict'; stored: Result | null };

/** Stores a score once. Sent again, it gets its first receipt, whatever has become of the hole since. */
export function storeSentScore(db: GolfDatabase, score: SentScore): Receipt {
  const earlier = findReceipt(db, score.id);
  if (earlier) return { outcome: earlier };

  const { player, hole, result } = score;
  const tournament = tournamentNamed(db, score.tournament);
  const round = roundNumbered(tournament, score.round);
  if (round.date !== (score.date ?? round.date) && score.roundId !== round.id) {
    throw new NotFound(`Round ${round.number} of ${quote(tournament.name)} has another date.`);
  }
  const { id } = enterScore(db, player, hole, result, { ...score, fromWeb: true });
  const outcome = id === null ? 'unchanged' : 'stored';
  storeReceipt(db, score.id, outcome);
  return { outcome };
}

/** The refusal that a scorer can answer. It leaves no receipt in the database. */
export function receiptForRefusal(error: unknown): Receipt {
  if (error instanceof HoleChanged) return { outcome: 'conflict', stored: error.stored };
  throw error;
}

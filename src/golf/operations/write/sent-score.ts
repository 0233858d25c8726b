import { Conflict, NotFound } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { isBegun } from '../../scoring/cards/card.js';
import type { Result } from '../../scoring/cards/result.js';
import { cardOf } from '../../scoring/cards/side.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadEntry } from '../../store/field.js';
import { findReceipt, storeReceipt } from '../../store/receipts.js';
import { playersOut } from '../read/starters.js';
import { playerNamed, roundNumbered, tournamentNamed } from '../select.js';
import { enterScore, HoleChanged, RoundClosed } from './score.js';

/** What stops a phone's score until its scorer overrules it: a closed round, or a player who is out. */
export const BARS = ['closed', 'out'] as const;
export type Bar = (typeof BARS)[number];

/** A score from the scorer's page, which may arrive late, and more than once. */
export interface SentScore {
  /** The same each time that it is sent. */
  id: string;
  /** The whole name. */
  tournament: string;
  round: number;
  /** The round's, when the group was picked. Another tournament may have taken the name since. */
  date: string | undefined;
  /** What tells an undated round, whose date moves with its first score. */
  undatedId?: number | undefined;
  player: string;
  hole: number;
  result: string;
  before: string | null;
  despite: readonly Bar[];
}

export type Receipt =
  | { outcome: 'stored' }
  /** The hole held this result already. */
  | { outcome: 'unchanged' }
  | { outcome: 'conflict'; stored: Result | null }
  | { outcome: 'barred'; bar: Bar; message: string };

class PlayerOut extends Conflict {}

/** Finding the cut in a larger field would hold up the server. The picker alone then leaves players out. */
const MOST_RANKED = 5000;

/** Stores a score once. Sent again, it gets its first receipt, whatever has become of the hole since. */
export function storeSentScore(db: GolfDatabase, score: SentScore): Receipt {
  const earlier = findReceipt(db, score.id);
  if (earlier) return { outcome: earlier };

  const { player, hole, result, despite } = score;
  const tournament = tournamentNamed(db, score.tournament);
  const round = roundNumbered(tournament, score.round);
  if (round.date !== (score.date ?? round.date) && (round.dated || score.undatedId !== round.id)) {
    throw new NotFound(`Round ${round.number} of ${quote(tournament.name)} has another date.`);
  }
  const entry = loadEntry(db, tournament, playerNamed(db, tournament, player).id);
  if (!isBegun(cardOf(round, entry)) && !despite.includes('out') && tournament.entryCount <= MOST_RANKED) {
    const why = playersOut(db, tournament, round, [entry]).get(entry.name);
    if (why) throw new PlayerOut(why);
  }
  const { id } = enterScore(db, player, hole, result, {
    ...score,
    fromWeb: true,
    openOnly: !despite.includes('closed'),
  });
  const outcome = id === null ? 'unchanged' : 'stored';
  storeReceipt(db, score.id, outcome);
  return { outcome };
}

/** The refusals that a scorer can answer. They leave no receipt in the database. */
export function receiptForRefusal(error: unknown): Receipt {
  if (error instanceof HoleChanged) return { outcome: 'conflict', stored: error.stored };
  if (error instanceof RoundClosed) return { outcome: 'barred', bar: 'closed', message: error.message };
  if (error instanceof PlayerOut) return { outcome: 'barred', bar: 'out', message: error.message };
  throw error;
}

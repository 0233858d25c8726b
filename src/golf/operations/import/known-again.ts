import type { FileRound } from '../../files/score-file.js';
import { addedUp, strokesOfResults } from '../../scoring/cards/card.js';
import { isSameName } from '../../scoring/names.js';
import { loadCards } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { playersNamed } from '../../store/players.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadResults } from '../../store/scores.js';

// A file that grows may name or number a round otherwise than when it was first imported.

const CARDS_COMPARED = 50;

export function isSameDay(stored: StoredRound, { date, course }: FileRound): boolean {
  const isThere = course === undefined || isSameName(course, stored.course);
  return stored.dated && stored.date === date && isThere;
}

/** Whether most of the cards that both have are the same, in a round that is not of another date. */
export function hasSameScores(db: GolfDatabase, stored: StoredRound, { cards, date }: FileRound): boolean {
  if (!stored.hasScores || (stored.dated && date !== undefined && date !== stored.date)) return false;
  const players = [...playersNamed(db, cards.names.slice(0, CARDS_COMPARED)).values()];
  const ids = players.map(({ id }) => id);
  const [results, details] = [loadResults(db, stored, ids), loadCards(db, stored, ids)];
  let balance = 0;
  for (const { id, name } of players) {
    const row = cards.rowOf(name) ?? 0;
    const [ours, theirs, own] = [results.cardOf(id), cards.grid.card(row, stored.holes), cards.details[row]];
    const totals = details.get(id);
    if (ours.some(Boolean) && theirs.some(Boolean)) {
      balance += ours.every((result, at) => result === null || result === theirs[at]) ? 1 : -1;
    } else if (totals?.total) {
      balance += totals.total === (own?.total ?? own?.gross ?? addedUp(strokesOfResults(theirs))) ? 1 : -1;
    } else if (totals && totals.points !== null) balance += totals.points === own?.points ? 1 : -1;
  }
  return balance > 0;
}

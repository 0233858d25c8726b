import { Refusal } from '../../../refusal.js';
import { totalsIn } from '../../scoring/cards/card.js';
import { checkTee, MAX_TEES, teeKey } from '../../scoring/cards/tee.js';
import type { RoundSetup } from '../../scoring/tournament.js';
import { loadCards, withTotals } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { playerWithId } from '../../store/players.js';
import type { StoredRound } from '../../store/rounds.js';
import { lastHoleScored, loadResults } from '../../store/scores.js';

/** Refuses a setup whose tees do not fit its holes, or whose holes do not fit the scores that are stored. */
export function checkRound(
  db: GolfDatabase,
  stored: StoredRound | undefined,
  { holes, tees }: RoundSetup,
): void {
  for (const tee of tees) checkTee(tee, holes);
  if (stored) checkHoles(db, stored, holes);
  if (tees.length > MAX_TEES) throw new Refusal(`A round has at most ${MAX_TEES} tees.`);
  if (new Set(tees.map(({ name }) => teeKey(name))).size < tees.length) {
    throw new Refusal('The round would have two tees of one name.');
  }
}

export function checkHoles(db: GolfDatabase, round: StoredRound, holes: number): void {
  const hasTotals = holes !== round.holes && withTotals(db, round).length > 0;
  if (!hasTotals && lastHoleScored(db, round) <= holes) return;
  const scores = hasTotals ? `totals for ${round.holes} holes` : `scores past hole ${holes}`;
  throw new Refusal(
    `Round ${round.number} has ${scores}, so it cannot have ${holes} holes. Use another round, or delete this one first.`,
  );
}

/** A card has holes or totals, and never both. */
export function checkCards(db: GolfDatabase, round: StoredRound, playerIds: readonly number[]): void {
  const totalled = [...loadCards(db, round, playerIds)]
    .filter(([, details]) => totalsIn(details))
    .map(([id]) => id);
  const [both] = loadResults(db, round, totalled).playerIds;
  if (both === undefined) return;
  throw new Refusal(
    `${playerWithId(db, both)?.name} would have both holes and a total in round ${round.number}.`,
  );
}

import type { EntryStatus } from '../../scoring/values.js';
import { saveCard } from '../../store/cards.js';
import { saveEntry } from '../../store/entries.js';
import type { StoredEntry } from '../../store/field.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { Job } from './command.js';

/**
 * Sets a player's status from the last of these rounds. One that arose earlier is kept on that round's
 * card, and comes back if the later round is deleted. With none given, the status is cleared.
 */
export function giveStatuses(
  { db }: Job,
  tournament: StoredTournament,
  entry: Pick<StoredEntry, 'id' | 'status' | 'statusRound'>,
  given: [round: number, status: EntryStatus][],
): void {
  const byRound = new Map(
    entry.status && entry.statusRound ? [[entry.statusRound, entry.status], ...given] : given,
  );
  const statusRound = given.length > 0 ? Math.max(...given.map(([number]) => number)) : null;
  saveEntry(db, tournament.id, entry.id, { status: byRound.get(statusRound ?? 0) ?? null, statusRound });
  for (const round of tournament.rounds) {
    const status = round.number < (statusRound ?? 0) ? byRound.get(round.number) : null;
    if (status !== undefined) saveCard(db, round, entry.id, { status });
  }
}

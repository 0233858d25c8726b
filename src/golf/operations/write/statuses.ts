import { instead } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import { isAbsent } from '../../scoring/cards/side.js';
import { isLasting } from '../../scoring/cards/status.js';
import { hasOneBall, playOf } from '../../scoring/tournament.js';
import type { EntryStatus } from '../../scoring/values.js';
import { absentees, cardsOfPlayer, saveCard, whoBegan } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { saveEntry } from '../../store/entries.js';
import { eachEntry, loadField, type StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import type { Job } from './command.js';

/**
 * Sets a player's status in some rounds, or with `null` clears it. One that is its round's alone touches no
 * other. One that lasts takes the place of any later one, and clearing it clears all that last.
 *
 * The entry holds the latest that lasts, and the cards hold the rest.
 */
export function giveStatuses(
  { db }: Job,
  { id, rules, rounds }: StoredTournament,
  entry: Pick<StoredEntry, 'id' | 'status' | 'statusRound'>,
  given: [round: number, status: EntryStatus | null][],
): void {
  const cards = cardsOfPlayer(db, entry.id, new Map(rounds.map((round) => [round.id, round])));
  const onCard = (round: StoredRound): EntryStatus | null => cards.get(round.id)?.status ?? null;
  const byRound = new Map(
    rounds.map((round) => [round.number, round.number === entry.statusRound ? entry.status : onCard(round)]),
  );
  const lasts = (number: number): boolean => isLasting(rules, byRound.get(number) ?? null);
  for (const [number, status] of given.toSorted(([a], [b]) => a - b)) {
    const isAlone = status ? !isLasting(rules, status) : byRound.get(number) === 'absent';
    for (const other of isAlone ? [] : byRound.keys())
      if (lasts(other) && (!status || other > number)) byRound.set(other, null);
    byRound.set(number, status);
  }
  const statusRound = [...byRound.keys()].findLast(lasts) ?? null;
  saveEntry(db, id, entry.id, { status: byRound.get(statusRound ?? 0) ?? null, statusRound });
  for (const round of rounds) {
    const status = round.number === statusRound ? null : (byRound.get(round.number) ?? null);
    if (status !== onCard(round)) saveCard(db, round, entry.id, { status });
  }
}

/** Once a league is none, its weeks' statuses last, and are stored as such. */
export function restoreStatuses(job: Job, tournament: StoredTournament): void {
  for (const entry of loadField(job.db, tournament, []))
    if (entry.given.some((card) => card?.status)) giveStatuses(job, tournament, entry, []);
}

/** Those who are absent from a round, and yet have a card of their own in it. */
export function absenteesWithScores(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
): StoredEntry[] {
  if (hasOneBall(playOf(tournament, round))) return [];
  return [...eachEntry(db, tournament, { playerIds: whoBegan(db, round, absentees(db, round)) })];
}

/** Refuses to score someone who is absent. */
export function refuseAbsentee(tournament: StoredTournament, round: StoredRound, entry: StoredEntry): void {
  if (!isAbsent(round, entry)) return;
  const where = { tournament: tournament.name, round: round.number };
  throw new Refusal(`${entry.name} is absent from round ${round.number}, and so can have no score in it.`, {
    advice: [instead('take back the absence', ['entry', entry.name], { ...where, status: null })],
  });
}

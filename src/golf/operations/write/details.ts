import { hasHandicap, isBegun, NO_HANDICAPS } from '../../scoring/card.js';
import { type Carried, carriedInto, type Given, leastGiven, usualTee } from '../../scoring/entry.js';
import { pairingIn } from '../../scoring/partners.js';
import { cardOf } from '../../scoring/side.js';
import { type Tee, teeNamed } from '../../scoring/tee.js';
import { type EntryStatus, withChanges } from '../../scoring/tournament.js';
import { saveCard } from '../../store/cards.js';
import { saveEntry } from '../../store/entries.js';
import type { StoredEntry } from '../../store/field.js';
import { type StoredRound, saveRound } from '../../store/rounds.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { halvedRatings, knownTee } from '../tees.js';
import type { Job } from './command.js';

// The details of an entry that reach over several rounds.

/** Sets a handicap or a team for every round. It becomes the entry's, and no round's own unless it must. */
export function carryThroughout(
  { db }: Job,
  tournament: StoredTournament,
  entry: StoredEntry,
  change: Partial<Carried>,
): void {
  const { rounds } = tournament;
  const wanted = rounds.map(({ number }) => withChanges(carriedInto(number, entry), change));
  const { starting, given } = leastGiven(wanted);
  const hasHandicaps = Object.entries(change).some(
    ([name, value]) => name in NO_HANDICAPS && value !== undefined,
  );
  const changed = ({ team, ...handicaps }: Carried): Partial<Carried> => ({
    ...(hasHandicaps && handicaps),
    ...(change.team !== undefined && { team }),
  });
  saveEntry(db, tournament.id, entry.id, changed(starting));
  for (const [at, round] of rounds.entries()) {
    const least = given[at] ?? starting;
    // In a league a round's own handicap overrides the formula, even if it repeats the round before's.
    const isOverride =
      tournament.rules.leagueHandicap !== null && at > 0 && outlasts(entry.given[round.number - 1], change);
    saveCard(
      db,
      round,
      entry.id,
      changed(isOverride ? { ...least, ...wanted[at], team: least.team } : least),
    );
  }
}

/** Whether a round was given a kind of handicap that a change leaves alone. */
function outlasts(own: Carried | undefined, change: Partial<Carried>): boolean {
  const kinds = ['handicap', 'index', 'playingHandicap'] as const;
  return own !== undefined && kinds.some((kind) => own[kind] !== null && change[kind] === undefined);
}

/** Before a round goes, gives the others what they took from it, so that none of their results changes. */
export function handDown(
  { db }: Job,
  tournament: StoredTournament,
  entry: StoredEntry,
  going: StoredRound,
): void {
  const own = entry.given[going.number - 1];
  const next = tournament.rounds.find(({ number }) => number > going.number);
  const side = next && own?.pairing?.match === null && pairingIn(next, entry);
  if (side && side === own?.pairing) saveCard(db, next, entry.id, { pairing: side });
  if (!own) return;
  const without = { ...entry, given: entry.given.map((details) => (details === own ? undefined : details)) };
  const [first] = tournament.rounds;
  if (first && first !== going) saveEntry(db, tournament.id, entry.id, lostIn(first, entry, without));
  if (!next) return;
  const lost = lostIn(next, entry, without);
  // In a league, a round's own handicap was for that round alone, and would override the next one's.
  const wouldOverride = tournament.rules.leagueHandicap !== null && going !== first;
  saveCard(db, next, entry.id, wouldOverride ? { team: lost.team } : lost);
  if (!next.hasScores && own.tee && !entry.given[next.number - 1]?.tee) {
    const tee = teeNamed(next.tees, own.tee.name);
    if (tee) saveCard(db, next, entry.id, { tee });
  }
}

/** What a round would no longer inherit, once less is given. */
function lostIn({ number }: StoredRound, now: Given, after: Given): Partial<Carried> {
  const { team, ...handicaps } = carriedInto(number, now);
  const { team: teamLeft, ...handicapsLeft } = carriedInto(number, after);
  const losesHandicap = hasHandicap(handicaps) && JSON.stringify(handicaps) !== JSON.stringify(handicapsLeft);
  return { ...(losesHandicap && handicaps), ...(team !== teamLeft && { team }) };
}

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

/** The round with a tee of this name, which it copies from its course if need be; or nothing, if neither has one. */
export function withTee(
  job: Job,
  round: StoredRound,
  name: string | null,
): { round: StoredRound; tee: Tee } | undefined {
  const own = teeNamed(round.tees, name);
  if (own) return { round, tee: own };
  const known = knownTee(job.db, round.course, round, name);
  if (!known) return undefined;
  job.notices.push(...halvedRatings(job.db, round.course, round, [known]));
  return withTee(job, saveRound(job.db, round, { ...round, tees: [...round.tees, known] }), name);
}

/** Before a card's first score, writes down the tee that the player is on in their other rounds. */
export function settleTee(job: Job, round: StoredRound, entry: StoredEntry): void {
  const isSettled = entry.given[round.number - 1]?.tee || isBegun(cardOf(round, entry));
  const usual = isSettled ? undefined : usualTee(round.number, entry);
  const found = usual && withTee(job, round, usual.name);
  if (found && found.tee !== found.round.tees[0]) saveCard(job.db, found.round, entry.id, { tee: found.tee });
}

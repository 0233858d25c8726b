import { notice } from '../../../advice.js';
import { Conflict } from '../../../refusal.js';
import { isBegun, NO_PAIRING, NO_TOTALS } from '../../scoring/cards/card.js';
import { cardOf } from '../../scoring/cards/side.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { stakesOf } from '../../scoring/matches/match-points.js';
import { ballOf, refuseTwoScores } from '../../scoring/sides/one-ball.js';
import { type Partners, pairingIn, partnersIn } from '../../scoring/sides/partners.js';
import { hasOneBall, playOf } from '../../scoring/tournament.js';
import { loadCards, saveCard } from '../../store/cards.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import { lastSideHandicap, overfullMatch, pairedIn } from '../../store/pairings.js';
import type { StoredRound } from '../../store/rounds.js';
import { saveScore } from '../../store/scores.js';
import { loadTournament, type StoredTournament } from '../../store/tournaments.js';
import { loadBall, loadPartners, sharingBall } from '../read/partners.js';
import type { Job } from './command.js';
import { blankPartners, fixTerms } from './terms.js';

type PlaceOf = (round: StoredRound, players: Partners) => string;
type Sides = readonly (readonly { id: number }[])[];

const placesOf = (sides: Sides): { id: number; side: string; seat: number }[] =>
  sides.flatMap((players, side) =>
    players.map(({ id }, seat) => ({ id, side: String(side + 1), seat: seat + 1 })),
  );

/**
 * Makes a match of two sides, or a bye of one, in place of any with that label. Its result and points stay
 * only if the sides do. Returns whether anything changed.
 */
export function pairSides(db: GolfDatabase, round: StoredRound, label: string, sides: Sides): boolean {
  const earlier = pairedIn(db, [round], label).map(({ playerId }) => playerId);
  const places = placesOf(sides);
  const cards = loadCards(db, round, [...earlier, ...places.map(({ id }) => id)]);
  const isKept = ({ id, side, seat }: (typeof places)[number]): boolean => {
    const pairing = cards.get(id)?.pairing;
    return earlier.includes(id) && pairing?.side === side && pairing.seat === seat;
  };
  if (earlier.length === places.length && places.every(isKept)) return false;
  for (const id of earlier)
    if (!places.some((place) => place.id === id)) saveCard(db, round, id, { pairing: null });
  saveMatch(db, round, label, sides);
  return true;
}

/** The same, for a label that no match has. Partners keep the handicap that they were last given as a side. */
export function saveMatch(db: GolfDatabase, round: StoredRound, label: string, sides: Sides): void {
  const handicaps = sides.map((players) =>
    players.length > 1 ? lastSideHandicap(db, round, players) : null,
  );
  for (const { id, ...place } of placesOf(sides)) {
    const handicap = handicaps[Number(place.side) - 1] ?? null;
    saveCard(db, round, id, { pairing: { ...NO_PAIRING, match: label, ...place, handicap } });
  }
}

/** After a change to who plays with whom: checks the sides, and fixes the terms of any who have joined one. */
export function settleSides(job: Job, tournamentId: number, placeOf?: PlaceOf): void {
  checkSides(job, tournamentId, placeOf);
  const tournament = loadTournament(job.db, tournamentId);
  // These sides have scores already, so a later round must fill in nothing for them.
  for (const round of tournament.rounds)
    fixTerms(job, tournamentId, round.number, blankPartners(job.db, tournament, round), false);
}

/** Refuses a change that leaves a single ball with two scores, or a match with too many players or the wrong stakes. */
export function checkSides(job: Job, tournamentId: number, placeOf?: PlaceOf): void {
  job.settle();
  const tournament = loadTournament(job.db, tournamentId);
  for (const round of tournament.rounds.filter(({ hasMatches }) => hasMatches)) {
    stakesOf(contestOf(tournament), round);
    const label = overfullMatch(job.db, round);
    if (label)
      throw new Conflict(
        `Match ${label} of round ${round.number} has other sides by now. Take it away first.`,
      );
  }
  const shared = tournament.rounds.filter(
    (round) => round.hasScores && hasOneBall(playOf(tournament, round)),
  );
  const field = shared.length > 0 ? loadField(job.db, tournament, shared) : [];
  for (const round of shared) {
    for (const players of partnersIn(round, field))
      refuseTwoScores(contestOf(tournament), round, players, placeOf?.(round, players));
  }
}

/** Before a player leaves a side: its single ball stays with a partner. */
export function leaveBall(
  { db }: Job,
  tournament: StoredTournament,
  round: StoredRound,
  entry: StoredEntry,
): void {
  const players = sharingBall(db, tournament, round, entry);
  const heir = players.find(({ id }) => id !== entry.id);
  if (!heir || !isBegun(cardOf(round, entry))) return;
  saveCard(db, round, heir.id, ballOf(round, players).totals ?? NO_TOTALS);
  for (const [at, result] of loadBall(db, round, players).entries()) {
    saveScore(db, round, heir.id, at + 1, result);
    saveScore(db, round, entry.id, at + 1, null);
  }
  saveCard(db, round, entry.id, NO_TOTALS);
}

/** Before a player is deleted. A match that is left with one side says so. */
export function leaveSide(
  job: Job,
  tournament: StoredTournament,
  round: StoredRound,
  entry: StoredEntry,
): void {
  leaveBall(job, tournament, round, entry);
  const match = pairingIn(round, entry)?.match;
  if (match && loadPartners(job.db, tournament, round, entry).length === 1)
    job.notices.push(
      notice(`Whoever played ${entry.name} in match ${match} of round ${round.number} now has a bye.`),
    );
}

import { isBegun } from '../../scoring/cards/card.js';
import type { Result } from '../../scoring/cards/result.js';
import { ballOf } from '../../scoring/sides/one-ball.js';
import { type Partners, partnersIn } from '../../scoring/sides/partners.js';
import { hasOneBall, playOf } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredEntry } from '../../store/field.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadResults, type RoundResults } from '../../store/scores.js';
import type { StoredTournament } from '../../store/tournaments.js';

/** A player's side in a round, with its cards. */
export function loadPartners(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  player: { id: number },
): Partners<StoredEntry> {
  const sides = partnersIn(round, loadField(db, tournament, []));
  const ids = sides.find((players) => players.some(({ id }) => id === player.id))?.map(({ id }) => id);
  return partnersIn(round, loadField(db, tournament, tournament.rounds, ids))[0] as Partners<StoredEntry>;
}

/** Those who play a player's ball: a whole side, or else that player alone. */
export function sharingBall(
  db: GolfDatabase,
  tournament: StoredTournament,
  round: StoredRound,
  entry: StoredEntry,
): Partners<StoredEntry> {
  return hasOneBall(playOf(tournament, round)) ? loadPartners(db, tournament, round, entry) : [entry];
}

/** A ball's result on each hole, from whichever of these players' cards has it. */
export function loadBall(
  db: GolfDatabase,
  round: StoredRound,
  players: readonly { id: number }[],
  results?: RoundResults,
): (Result | null)[] {
  const ids = players.map(({ id }) => id);
  const [first = [], ...others] = ids.map((results ?? loadResults(db, round, ids)).cardOf);
  return first.map((result, at) => result ?? others.find((card) => card[at])?.[at] ?? null);
}

/** The ids of those whose side has a score with one ball, though their own cards may all be blank. */
export function sharingScores(db: GolfDatabase, tournament: StoredTournament): Set<number> {
  const rounds = tournament.rounds.filter((round) => hasOneBall(playOf(tournament, round)));
  const field = rounds.length > 0 ? loadField(db, tournament, rounds) : [];
  const sides = rounds.flatMap((round) =>
    partnersIn(round, field).filter((players) => isBegun(ballOf(round, players))),
  );
  return new Set(sides.flat().map(({ id }) => id));
}

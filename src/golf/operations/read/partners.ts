import { groupBy } from '../../../group-by.js';
import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { isBegun } from '../../scoring/cards/card.js';
import type { Result } from '../../scoring/cards/result.js';
import { termsOf } from '../../scoring/cards/terms.js';
import { alphabetically, type Named, nameKey } from '../../scoring/names.js';
import { ballOf } from '../../scoring/sides/one-ball.js';
import { type Partners, partnersIn } from '../../scoring/sides/partners.js';
import { hasOneBall, playOf } from '../../scoring/tournament.js';
import { substitutesIn } from '../../store/cards.js';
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

/** A round's teams by their keys, each with those who play for it and their cards. The round need not be stored yet. */
export function loadTeams(
  db: GolfDatabase,
  tournament: StoredTournament,
  number: number,
): Map<string, Named & { players: Partners<StoredEntry> }> {
  const round = tournament.rounds.find((each) => each.number === number);
  const teamOf = (entry: StoredEntry): string =>
    termsOf(tournament, round ?? { number, hasScores: false, course: '' }, entry).team ?? '';
  const replaced = new Set(round && substitutesIn(db, round).values());
  const field = loadField(db, tournament, round ? [round] : [])
    .filter((entry) => teamOf(entry) && !replaced.has(entry.id))
    .sort(alphabetically);
  const teams = groupBy(field, (entry) => nameKey(teamOf(entry)));
  return new Map(Array.from(teams, ([key, players]) => [key, { key, name: teamOf(players[0]), players }]));
}

/** A team's name stands for a ball only if all its players are one side. */
export function sideOfTeam(
  round: StoredRound,
  team: { name: string; players: Partners<StoredEntry> },
): Partners<StoredEntry> {
  const [side = team.players, ...others] = partnersIn(round, team.players);
  if (others.length === 0) return side;
  throw new Refusal(
    `${quote(team.name)} has ${others.length + 1} sides in round ${round.number}. Name a player of the side instead.`,
  );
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

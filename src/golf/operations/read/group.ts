import { refuseLacking } from '../../scoring/lacking.js';
import type { Result } from '../../scoring/result.js';
import { isFollowedByScores } from '../../scoring/status.js';
import { lastOf, type Round } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { entrants } from '../../store/players.js';
import type { StoredRound } from '../../store/rounds.js';
import { unfinished } from '../../store/score-index.js';
import { loadResults } from '../../store/scores.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { roundNumbered } from '../select.js';

/** The cards of those who go round together. */
export interface GroupCards extends Pick<Round, 'closed'> {
  pars: readonly number[];
  strokeIndexes: readonly number[] | null;
  tournament: string;
  round: number;
  cards: { name: string; results: (Result | null)[] }[];
}

/** A name that is not entered gets no card. */
export function groupCards(
  db: GolfDatabase,
  tournament: StoredTournament,
  number: number,
  names: readonly string[],
): GroupCards {
  const round = roundNumbered(tournament, number);
  const players = names.flatMap((name) => entrants(db, tournament, name));
  const ids = players.map(({ id }) => id);
  const { cardOf } = loadResults(db, round, ids);
  const {
    closed,
    tees: [{ strokeIndexes }],
  } = round;
  const pars =
    round.tees[0].pars ?? refuseLacking('Scoring by phone', 'pars', tournament, round, round.tees[0]);
  const cards = players.map(({ id, name }) => ({ name, results: cardOf(id) }));
  return { tournament: tournament.name, round: number, pars, strokeIndexes, closed, cards };
}

/** The round that a group setting out now most likely plays: the first that is not over. */
export function roundInPlay(db: GolfDatabase, tournament: StoredTournament): StoredRound {
  const isOver = (round: StoredRound): boolean =>
    round.closed ||
    isFollowedByScores(tournament, round) ||
    (round.hasScores && unfinished(db, round, 1).length === 0);
  return tournament.rounds.find((round) => !isOver(round)) ?? lastOf(tournament.rounds);
}

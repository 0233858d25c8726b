import { NOT_PLAYED } from '../../scoring/card.js';
import { scoreCard } from '../../scoring/format.js';
import { type Competitor, type Round, roundsShown, type Tournament } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../database.js';
import { loadField } from '../field.js';
import type { StoredTournament } from '../tournaments.js';

export interface RunningScore {
  name: string;
  /** For each round shown, the figure ranked on after each hole, or `null` for a hole not played. */
  rounds: (number | null)[][];
}

/** How these players' scores moved, hole by hole, under the tournament's rules. */
export function runningScores(
  db: GolfDatabase,
  tournament: StoredTournament,
  playerIds: readonly number[],
): RunningScore[] {
  const shown = roundsShown(tournament);
  const field = loadField(db, tournament, shown, playerIds);
  return playerIds
    .flatMap((id) => field.filter((player) => player.id === id))
    .map((player) => {
      let carried = 0;
      const rounds = shown.map((round) => {
        const scores = round.pars.map((_, at) => scoreAfter(tournament, round, player, at + 1));
        const running = scores.map((score) => (score === null ? null : carried + score));
        carried += scoreCard(tournament, round, player).score ?? 0;
        return running;
      });
      return { name: player.name, rounds };
    });
}

/** Scores the card as it stood after a hole, when its later holes were still to play. */
function scoreAfter(tournament: Tournament, round: Round, player: Competitor, hole: number): number | null {
  if (!player.cards[round.number - 1]?.[hole - 1]) return null;
  const cards = player.cards.map((card) => card?.map((strokes, at) => (at < hole ? strokes : NOT_PLAYED)));
  return scoreCard(tournament, { ...round, closed: false }, { ...player, cards }).score;
}

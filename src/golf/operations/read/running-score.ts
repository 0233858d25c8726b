import { NOT_PLAYED } from '../../scoring/card.js';
import { scoreCard } from '../../scoring/format.js';
import { type Competitor, type Round, roundsShown, type Tournament } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadField, type StoredCompetitor } from '../../store/field.js';
import { playerNamed } from '../../store/players.js';
import type { StoredTournament } from '../../store/tournaments.js';

/** For each round shown, the figure ranked on after each hole, or `null` for a hole not played. */
export type RunningScore = (number | null)[][];

/** How a player's score moved, hole by hole, under the tournament's rules. */
export function runningScore(db: GolfDatabase, tournament: StoredTournament, name: string): RunningScore {
  const shown = roundsShown(tournament);
  const { id } = playerNamed(db, tournament, name);
  const [player] = loadField(db, tournament, shown, [id]) as [StoredCompetitor];
  let carried = 0;
  return shown.map((round) => {
    const before = carried;
    carried += scoreCard(tournament, round, player).score ?? 0;
    const scores = round.pars.map((_, at) => scoreAfter(tournament, round, player, at + 1));
    return scores.map((score) => (score === null ? null : before + score));
  });
}

/** Scores the card as it stood after a hole, when its later holes were still to play. */
function scoreAfter(tournament: Tournament, round: Round, player: Competitor, hole: number): number | null {
  const card = player.cards[round.number - 1];
  if (!card?.[hole - 1]) return null;
  const soFar = card.map((strokes, at) => (at < hole ? strokes : NOT_PLAYED));
  const cards = player.cards.with(round.number - 1, soFar);
  return scoreCard(tournament, { ...round, closed: false }, { ...player, cards }).score;
}

import { type Card, NOT_PLAYED } from '../../scoring/cards/card.js';
import { scoreCard } from '../../scoring/cards/card-score.js';
import { cardIn, type Side } from '../../scoring/cards/side.js';
import { contestOf } from '../../scoring/contests/contest.js';
import { roundsShown, type Tournament } from '../../scoring/tournament.js';
import type { GolfDatabase } from '../../store/database.js';
import { loadEntry } from '../../store/field.js';
import type { StoredTournament } from '../../store/tournaments.js';
import { playerNamed } from '../select.js';

/** For each round shown, the figure ranked on after each hole, or `null` for a hole not played. */
export type RunningScore = (number | null)[][];

/** How a player's score moved, hole by hole, under the tournament's rules. A total moves it all at the last. */
export function runningScore(db: GolfDatabase, tournament: StoredTournament, name: string): RunningScore {
  return runningScoreOf(tournament, loadEntry(db, tournament, playerNamed(db, tournament, name).id));
}

export function runningScoreOf(tournament: Tournament, entry: Side): RunningScore {
  const contest = contestOf(tournament);
  let carried = 0;
  return roundsShown(tournament).map((round) => {
    const before = carried;
    const card = cardIn(contest, round, entry);
    carried += scoreCard(contest, round, card).score ?? 0;
    return card.strokes.map((_, at) => {
      const soFar = cardAfter(card, at + 1);
      const score = soFar && scoreCard(contest, round, soFar).score;
      return score === null ? null : before + score;
    });
  });
}

/** The card as it stood after a hole, when its later holes were still to play. */
function cardAfter(card: Card, hole: number): Card | null {
  if (card.totals) return hole === card.strokes.length ? card : null;
  if (!card.strokes[hole - 1]) return null;
  return { ...card, strokes: card.strokes.map((strokes, at) => (at < hole ? strokes : NOT_PLAYED)) };
}

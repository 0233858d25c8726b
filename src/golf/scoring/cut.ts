import { topGroups } from './positions.js';
import { byScore, hasFinished, isPlaying, lineOf } from './standing.js';
import { isFollowedByScores } from './status.js';
import { type Competitor, lastOf, roundsShown, type Tournament } from './tournament.js';

export interface Cut {
  isMissedBy(player: Competitor): boolean;
  /** The worst score that made it. */
  score: number | null;
}

/** The cut of the whole field, or `null` until it has fallen. */
export function cutOf(tournament: Tournament, field: readonly Competitor[]): Cut | null {
  const { cut: top, cutAfter } = tournament.rules;
  const shown = roundsShown(tournament, { through: cutAfter });
  const round = lastOf(shown);
  if (top === null || round.number !== cutAfter || !round.hasScores) return null;

  const lines = field.map((player) => lineOf(tournament, shown, player));
  if (lines.some(isPlaying) && !isFollowedByScores(tournament, round)) return null;
  const kept = topGroups(top, byScore(tournament, lines.filter(hasFinished))).flat();
  const players = new Set(kept.map((line) => line.player));
  return { isMissedBy: (player) => !players.has(player), score: kept.at(-1)?.standing.score ?? null };
}

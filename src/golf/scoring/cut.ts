import { topGroups } from './positions.js';
import type { Side } from './side.js';
import { byScore, hasFinished, isPlaying, lineOf } from './standing.js';
import { isFollowedByScores } from './status.js';
import { lastOf, roundsShown, type Tournament } from './tournament.js';

export interface Cut {
  isMissedBy(side: Side): boolean;
  /** The worst score that made it. */
  score: number | null;
}

/** The cut of the whole field, or `null` until it has fallen. */
export function cutOf(tournament: Tournament, field: readonly Side[]): Cut | null {
  const { cut: top, cutAfter } = tournament.rules;
  const shown = roundsShown(tournament, { through: cutAfter });
  const round = lastOf(shown);
  if (top === null || round.number !== cutAfter || !round.hasScores) return null;

  const lines = field.map((side) => lineOf(tournament, shown, side));
  if (lines.some(isPlaying) && !isFollowedByScores(tournament, round)) return null;
  const kept = topGroups(top, byScore(tournament, lines.filter(hasFinished))).flat();
  const sides = new Set(kept.map((line) => line.side));
  return { isMissedBy: (side) => !sides.has(side), score: kept.at(-1)?.standing.score ?? null };
}

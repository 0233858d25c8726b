import { isFinished } from '../cards/card.js';
import { isDue } from '../cards/due.js';
import type { Entry } from '../cards/entry.js';
import { cardIn, type Side } from '../cards/side.js';
import { isAbandoned, isFollowedByScores, statusSetBy } from '../cards/status.js';
import { sidesOf } from '../sides/sides.js';
import { lastOf, type Round, roundsShown } from '../tournament.js';
import { type Contest, isRescored, mainOf } from './contest.js';
import { topGroups } from './positions.js';
import { byScore, hasFinished, isPlaying, lineOf } from './standing.js';

export interface Cut {
  isMissedBy(side: Side): boolean;
  /** The worst score that made it. */
  score: number | null;
}

/** The cut of the whole field, or `null` until it has fallen. Under other rules, the tournament's own stands. */
export function cutOf(contest: Contest, field: readonly Side[]): Cut | null {
  const { cut: top, cutAfter } = contest.rules;
  if (top === null) return null;
  if ((isRescored(contest) || contest.only) && !contest.own.cut) return ownCut(contest, field);
  const shown = roundsShown(contest, { through: cutAfter });
  const round = lastOf(shown);
  if (round.number !== cutAfter || !round.hasScores || round.void) return null;

  const lines = field.map((side) => lineOf(contest, shown, side));
  const isOpen = lines.some((line) => isPlaying(line) || line.awaitsHandicap);
  if (isOpen && !isFollowedByScores(contest.tournament, round)) return null;
  const finished = lines.filter((line) => hasFinished(line) && !line.awaitsHandicap);
  const kept = topGroups(top, byScore(contest, finished)).flat();
  const sides = new Set([...kept, ...lines.filter((line) => line.awaitsHandicap)].map((line) => line.side));
  return { isMissedBy: (side) => !sides.has(side), score: kept.at(-1)?.standing.score ?? null };
}

const playersOf = (side: Side): readonly Side[] => side.partners ?? [side];

/** Its score is in another format, and so is left out. */
function ownCut(rescored: Contest, field: readonly Side[]): Cut | null {
  const own = mainOf(rescored, 'cutAfter');
  const shown = roundsShown(own, { through: own.rules.cutAfter });
  const sides = sidesOf(own, field.flatMap(playersOf) as Entry[], shown);
  const cut = cutOf(own, sides);
  const missed = new Set(
    sides
      .filter((side) => cut?.isMissedBy(side))
      .flatMap(playersOf)
      .map(({ key }) => key),
  );
  return cut && { isMissedBy: (side) => playersOf(side).every(({ key }) => missed.has(key)), score: null };
}

/**
 * Tells whether a player may yet play the blanks on a round's card, even with a pick-up or a missed
 * round behind them. That does not depend on which rounds a report shows, so `field` needs every card.
 */
export function whoCanStillPlay(
  contest: Contest,
  field: readonly Side[],
): (round: Round, player: Side) => boolean {
  const cut = cutOf(contest, field);
  const latest = lastOf(roundsShown(contest));
  const { league } = contest.rules;
  return (round, player) =>
    !round.void &&
    !isFinished(cardIn(contest, round, player)) &&
    isDue(contest, round, player) &&
    !cut?.isMissedBy(player) &&
    statusSetBy(contest, league || round.number > latest.number ? round : latest, player) === null &&
    !isAbandoned(contest, contest.tournament.rounds, round, player);
}

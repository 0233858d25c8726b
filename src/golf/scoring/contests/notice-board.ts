import { cardOf, isDisqualified, type Side } from '../cards/side.js';
import { holeNumbers } from '../cards/tee.js';
import { alphabetically } from '../names.js';
import { type Round, roundsShown, type Span } from '../tournament.js';
import { type Contest, withRules } from './contest.js';
import { hasFinished, lineOf, type Standing } from './standing.js';
import { rank } from './strokes.js';

// The prizes beside the main one.

/** The tournament as a scratch one. Its own cut stands, so none is made again. */
export function asGross(contest: Contest): Contest {
  return withRules(contest, { format: 'gross', cut: null });
}

/** The lowest of the finished cards, with any who tie. A playoff counts only if it was for this prize. */
export function bestGross(contest: Contest, field: readonly Side[], span: Span): Standing[] {
  const gross = asGross(contest);
  const shown = roundsShown(contest, span);
  const finished = field.filter((side) => hasFinished(lineOf(gross, shown, side)));
  return rank(gross, finished, span).lines.filter(({ position }) => position === 1);
}

export interface HoleMade {
  name: string;
  round: number;
  /** Counted from 1, on a back nine too. */
  hole: number;
  /** The number on the flag. */
  number: number;
}

/** The holes of a round that were played in so many gross strokes, by name. A void card has none. */
export function holesMadeIn(strokes: readonly number[], round: Round, field: readonly Side[]): HoleMade[] {
  const numbers = holeNumbers(round);
  return field
    .filter(
      (side) =>
        !isDisqualified(round, side) &&
        cardOf(round, side).strokes.some((onHole) => strokes.includes(onHole)),
    )
    .sort(alphabetically)
    .flatMap((side) =>
      numbers.flatMap((number, at) =>
        strokes.includes(cardOf(round, side).strokes[at] ?? 0)
          ? { name: side.name, round: round.number, hole: at + 1, number }
          : [],
      ),
    );
}

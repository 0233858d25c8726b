import { sum } from '../arithmetic.js';
import type { Strokes } from '../cards/card.js';
import type { Holes } from '../cards/tee.js';
import { groupByFigure, place } from './positions.js';

export interface BestHoles {
  name: string;
  /** The lowest gross score on each hole of the course, or `null` where there is none yet. */
  holes: (number | null)[];
}

export interface EclecticStanding extends BestHoles {
  position: number | null;
  tied: boolean;
  /** Over the holes that have a score. */
  strokes: number;
}

/** The fewest strokes on each flag of a course with so many holes. */
export function bestHoles(
  cards: readonly { round: Holes; strokes: Strokes }[],
  length: number,
): BestHoles['holes'] {
  const best: BestHoles['holes'] = Array(length).fill(null);
  for (const { round, strokes } of cards) {
    const first = round.nine === 'back' ? 9 : 0;
    for (let at = 0; at < strokes.length; at++) {
      const onHole = strokes[at] as number;
      if (onHole > 0 && onHole < (best[first + at] ?? Infinity)) best[first + at] = onHole;
    }
  }
  return best;
}

/** Those with a score on every hole, lowest first, then those with the fewest holes to find. Ties keep their order. */
export function rankEclectic(players: readonly BestHoles[]): EclecticStanding[] {
  const lines = players.map(({ name, holes }) => ({
    position: null,
    tied: false,
    name,
    strokes: sum(holes),
    holes,
  }));
  const missing = ({ holes }: BestHoles): number => holes.filter((strokes) => strokes === null).length;
  const whole = groupByFigure(
    lines.filter((line) => missing(line) === 0),
    (line) => line.strokes,
  );
  const others = lines
    .filter((line) => missing(line) > 0)
    .sort((a, b) => missing(a) - missing(b) || a.strokes - b.strokes);
  return [...place(whole, (line, placing): EclecticStanding => ({ ...line, ...placing })), ...others];
}

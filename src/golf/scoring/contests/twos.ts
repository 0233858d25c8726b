import { alphabetically } from '../names.js';
import { ballsOf } from '../sides/sides.js';
import { roundsShown } from '../tournament.js';
import { type Board, entrantsOf, type Kind, lineFor, waitingOn } from './board.js';
import { type HoleMade, holesMadeIn } from './notice-board.js';
import { groupByFigure, type Line, place } from './positions.js';

export interface TwosLine extends Line {
  score: number;
  /** Where they were made. */
  holes: Omit<HoleMade, 'name'>[];
}

/** Its lines are those with any, most first. A hole in one is a two. */
export const TWOS: Kind<Board<TwosLine>> = {
  sidesOf: ballsOf,
  rank(contest, sides, view) {
    const shown = roundsShown(contest, view);
    const makers = entrantsOf(sides, view.division)
      .toSorted(alphabetically)
      .map((side) => ({ side, made: shown.flatMap((round) => holesMadeIn([1, 2], round, [side])) }))
      .filter(({ made }) => made.length > 0);
    const lines = place(
      groupByFigure(makers, ({ made }) => -made.length),
      ({ side, made }, placing) => ({
        ...lineFor(side, placing, made.length),
        holes: made.map(({ name: _, ...hole }) => hole),
      }),
    );
    return { lines, ...waitingOn(contest, sides, view, shown), noHandicap: [] };
  },
};

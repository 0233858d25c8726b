import { sum } from './arithmetic.js';
import { formatOf, handicapIn, holeScores } from './format.js';
import { type Competitor, cardIn, type Round, type Tournament } from './tournament.js';

export interface CountbackStep {
  name: string;
  /** Lower is better. */
  figure: (player: Competitor) => number;
}

const STRETCHES: [holes: number, name: string][] = [
  [9, 'back 9'],
  [6, 'last 6'],
  [3, 'last 3'],
  [1, 'last hole'],
];

/** The comparisons of the last round, in the order that they are tried. */
export function countbackSteps(tournament: Tournament, round: Round): CountbackStep[] {
  const { length } = round.pars;
  const { points } = formatOf(tournament);
  const overLast = (holes: number, player: Competitor): number => {
    if (points) return -sum(holeScores(tournament, round, player).slice(-holes));
    // Multiplied by the round's length, so that a third of a handicap stays a whole number.
    return length * sum(cardIn(round, player).slice(-holes)) - holes * handicapIn(tournament, round, player);
  };
  const stretches: typeof STRETCHES = [
    [length, 'last round'],
    ...STRETCHES.filter(([holes]) => holes < length),
  ];
  return stretches.map(([holes, name]) => ({ name, figure: (player) => overLast(holes, player) }));
}

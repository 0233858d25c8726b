import { type Result, strokesOf } from '../../scoring/cards/result.js';

type Results = readonly (Result | null)[];

const OF_A_SIDE = /[/&+]|\b(and|best|better|team)\b/i;
const LARGEST_SIDE = 4;

/** Knows a row such as `Ann/Bo best`, which only repeats the lowest scores of the cards just above it. */
export class BestBalls {
  private readonly above: Results[] = [];

  note(results: Results): void {
    if (this.above.push(results) > LARGEST_SIDE) this.above.shift();
  }

  isOne(name: string, results: Results): boolean {
    if (!OF_A_SIDE.test(name) || results.filter(Boolean).length < 9) return false;
    const strokesIn = (card: Results, hole: number): number =>
      strokesOf(card[hole] ?? null) ?? Number.POSITIVE_INFINITY;
    const isBestOf = (cards: readonly Results[]): boolean =>
      cards.every((card) => card.join() !== results.join()) &&
      results.every(
        (_, hole) => strokesIn(results, hole) === Math.min(...cards.map((card) => strokesIn(card, hole))),
      );
    return this.above.some((_, first) => isBestOf(this.above.slice(first)));
  }
}

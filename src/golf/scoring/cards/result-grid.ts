import type { Result } from './result.js';

type Column = Uint16Array | Uint32Array;

const EMPTY = new Uint16Array(0);

/**
 * A round's results, with a row for each player. A million cards take 36 MB, because each distinct
 * result is held once and each hole is one typed array of their ids.
 */
export class ResultGrid {
  private readonly results: (Result | null)[] = [null];
  private readonly ids = new Map<Result, number>();
  private holes: Column[];
  private Column: typeof Uint16Array | typeof Uint32Array = Uint16Array;

  constructor(rows = 0) {
    // A log has a grid for each card, and an empty column is replaced before it is written to.
    this.holes = Array.from({ length: 18 }, () => (rows > 0 ? new this.Column(rows) : EMPTY));
  }

  idOf(result: Result): number {
    let id = this.ids.get(result);
    if (id === undefined) {
      id = this.results.push(result) - 1;
      this.ids.set(result, id);
      if (id === 2 ** 16) {
        this.Column = Uint32Array;
        this.holes = this.holes.map((column) => Uint32Array.from(column));
      }
    }
    return id;
  }

  resultOf(id: number): Result | null {
    return this.results[id] ?? null;
  }

  /** Records a result by its id. Returns false, changing nothing, if the hole has another. */
  record(row: number, hole: number, id: number): boolean {
    let column = this.holes[hole - 1] as Column;
    if (row >= column.length) {
      const longer = new this.Column(2 ** Math.ceil(Math.log2(row + 1)));
      longer.set(column);
      this.holes[hole - 1] = column = longer;
    }
    if (column[row] !== 0) return column[row] === id;
    column[row] = id;
    return true;
  }

  get(row: number, hole: number): Result | null {
    return this.resultOf(this.holes[hole - 1]?.[row] ?? 0);
  }

  card(row: number, holes: number): (Result | null)[] {
    const results: (Result | null)[] = [];
    for (let hole = 1; hole <= holes; hole++) results.push(this.get(row, hole));
    return results;
  }

  hasResults(row: number): boolean {
    return this.holes.some((column) => column[row]);
  }

  /** The holes on which anyone has a result, in order. */
  holesPlayed(): number[] {
    return this.holes.flatMap((column, at) => (column.some((id) => id !== 0) ? at + 1 : []));
  }

  /** Makes holes 10 to 18 the first nine. */
  dropFrontNine(): void {
    this.holes = [...this.holes.slice(9), ...this.holes.slice(9).map(() => new this.Column(0))];
  }
}

import { Refusal } from '../../refusal.js';
import { count, list, quote } from '../../words.js';
import { describeResult, type Result } from '../scoring/cards/result.js';
import { ResultGrid } from '../scoring/cards/result-grid.js';
import { nameKey, parseName } from '../scoring/names.js';
import { MAX_PLAYERS } from '../scoring/values.js';
import { GIVE_IDS, type NamedRow, scoresOf, whyTwoPeople } from './namesakes.js';
import type { GivenCard } from './score-file.js';

/** V8 copies a shorter part of a string. */
const SHORTEST_SLICE = 13;

export const tooManyPlayers = (): string =>
  `The round is over the limit of ${count(MAX_PLAYERS, 'player')}. Split the field.`;

/** The players that a file gives for one round, in its order, with their results. */
export class Cards {
  readonly names: string[] = [];
  readonly keys: string[] = [];
  /** By row, for those that have any. */
  readonly details: (GivenCard | undefined)[] = [];
  /** By row, where the player is first named in their sheet. */
  readonly lines: number[] = [];
  readonly grid = new ResultGrid();
  private readonly rows = new Map<string, number>();
  private readonly otherSpellings = new Map<number, Set<string>>();

  /** The player's row, which is added if they are new. */
  enter(spelling: string, line?: number): number {
    const name = parseName(spelling);
    const key = nameKey(name);
    const row = this.rows.get(key);
    if (row !== undefined) {
      if (name !== this.names[row]) {
        this.otherSpellings.set(row, (this.otherSpellings.get(row) ?? new Set<string>()).add(name));
      }
      return row;
    }
    if (this.names.length === MAX_PLAYERS) throw new Refusal(tooManyPlayers());
    this.rows.set(key, this.names.length);
    this.keys.push(key);
    if (line !== undefined) this.lines[this.names.length] = line;
    // A name that is a slice of its file's text would keep all that text in memory.
    return this.names.push(name.length < SHORTEST_SLICE ? name : Buffer.from(name).toString()) - 1;
  }

  rowOf(name: string): number | undefined {
    return this.rows.get(nameKey(name));
  }

  hasScores(row: number): boolean {
    const { total, out, in: home, points } = this.details[row] ?? {};
    return (total ?? out ?? home ?? points) !== undefined || this.grid.hasResults(row);
  }

  /** The same cards, or some of them, but for what `change` gives. Rows that come to one name are joined. */
  copy(
    change: (row: number) => { name?: string; results?: (Result | null)[]; details?: GivenCard },
    rows: Iterable<number> = this.names.keys(),
  ): Cards {
    const copy = new Cards();
    for (const row of rows) {
      const {
        name = this.names[row] ?? '',
        results = this.grid.card(row, 18),
        details = this.details[row],
      } = change(row);
      const { length } = copy.names;
      const to = copy.enter(name, this.lines[row]);
      const why =
        to < length &&
        whyTwoPeople(name, copy.asRow(to), { card: details ?? {}, scores: scoresOf(details, results) });
      if (why) throw new Refusal(why, { advice: [GIVE_IDS] });
      copy.add(to, details, results);
    }
    return copy;
  }

  /** A player's card so far, to hold another row of their name against. */
  asRow(row: number): NamedRow {
    const card = this.details[row] ?? {};
    return { card, scores: scoresOf(card, this.grid.card(row, 18)) };
  }

  /** Joins another row's details and results to a player's. */
  add(row: number, details: GivenCard | undefined, results: readonly (Result | null)[]): void {
    const known = Object.entries(this.details[row] ?? {}).filter(([, value]) => value !== undefined);
    if (details) this.details[row] = { ...details, ...Object.fromEntries(known) };
    for (const [at, result] of results.entries())
      if (result) this.record(row, at + 1, this.grid.idOf(result));
  }

  /** Records a result by its id in the grid. The same one may come twice, but not two that differ. */
  record(row: number, hole: number, id: number): void {
    if (this.grid.record(row, hole, id)) return;
    const spellings = [this.names[row] ?? '', ...(this.otherSpellings.get(row) ?? [])].map(quote);
    const who = spellings.length > 1 ? `${list(spellings)} are one player, who` : spellings[0];
    const [first, second] = [this.grid.get(row, hole), this.grid.resultOf(id)].map(describeResult);
    throw new Refusal(
      `${who} has two results for hole ${hole}: ${first} and ${second}. ` +
        `Remove one, or give two players different names, or each a Member ID.`,
    );
  }
}

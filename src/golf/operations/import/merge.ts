import { bulkInsert } from '../../../sqlite/bulk-insert.js';
import { placeholder } from '../../../sqlite/database.js';
import type { Cards } from '../../files/cards.js';
import { describeResult, type Result, shotsOf, strokesOf } from '../../scoring/result.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredRound } from '../../store/rounds.js';
import { loadResults, type RoundResults } from '../../store/scores.js';
import { type PlayersCard, saveCards } from '../../store/totals.js';
import type { OnProgress } from './sources.js';

const EXAMPLES = 10;

/** How many there are of something, and the first few in words. */
export class Tally {
  count = 0;
  readonly examples: string[] = [];

  add(describe: () => string): void {
    if (++this.count <= EXAMPLES) this.examples.push(describe());
  }
}

/** A file's cards beside a round's stored ones: how they differ, and the writing of that difference. */
export class Merge {
  added = 0;
  readonly differing = new Tally();
  /** Scores that are stored for the file's players, and that the file does not have. */
  readonly lacking = new Tally();
  /** The ids of players who have scores, and are not in the file. */
  readonly absent: number[];
  readonly unfinished = new Tally();
  readonly notBegun = new Tally();
  private readonly stored: RoundResults | undefined;
  /** The rows whose cards change, by player id, which is the order of the tables' keys. */
  private readonly changedRows: number[] = [];

  constructor(
    private readonly db: GolfDatabase,
    stored: StoredRound | undefined,
    private readonly holes: number,
    private readonly cards: Cards,
    private readonly ids: Uint32Array,
    private readonly replaces: boolean,
  ) {
    this.stored = stored?.hasScores ? loadResults(db, stored) : undefined;
    const inFile = new Set(this.stored && ids);
    this.absent = this.stored?.playerIds.filter((id) => !inFile.has(id)) ?? [];
    for (let row = 0; row < ids.length; row++) this.compare(row);
    this.changedRows.sort((a, b) => this.idOf(a) - this.idOf(b));
  }

  private idOf(row: number): number {
    return this.ids[row] as number;
  }

  private before(row: number, hole: number): Result | null {
    return this.stored?.get(this.idOf(row), hole) ?? null;
  }

  private after(row: number, hole: number, before: Result | null): Result | null {
    return this.cards.grid.get(row, hole) ?? (this.replaces ? null : before);
  }

  private compare(row: number): void {
    const name = (): string => this.cards.names[row] ?? '';
    let changes = false;
    let played = 0;
    for (let hole = 1; hole <= this.holes; hole++) {
      const before = this.before(row, hole);
      const given = this.cards.grid.get(row, hole);
      const after = this.after(row, hole, before);
      changes ||= before !== after;
      if (after !== null) played++;
      if (before === given) continue;
      if (before === null) this.added++;
      else {
        const tally = given === null ? this.lacking : this.differing;
        tally.add(
          () => `${name()}, hole ${hole}: stored ${describeResult(before)}, file ${describeResult(given)}`,
        );
      }
    }
    if (changes) this.changedRows.push(row);
    if (played < this.holes) (played === 0 ? this.notBegun : this.unfinished).add(name);
  }

  /** Writes the scores hole by hole, which is the order of their key. */
  writeScores(round: StoredRound, onProgress: OnProgress): void {
    const { db, holes, changedRows } = this;
    const remove = db.prepare(
      db.kysely.deleteFrom('hole_scores').where((eb) =>
        eb.and({
          round_id: round.id,
          hole: placeholder<number>('hole'),
          player_id: placeholder<number>('id'),
        }),
      ),
    );
    for (let hole = 1; hole <= holes; hole++) {
      const fixed = { round_id: round.id, hole };
      bulkInsert(db, 'hole_scores', { fixed, columns: ['player_id', 'strokes', 'shots'] }, (add) => {
        for (let at = 0; at < changedRows.length; at++) {
          const row = changedRows[at] as number;
          const before = this.before(row, hole);
          const after = this.after(row, hole, before);
          if (before === after) continue;
          if (before !== null) remove.run({ hole, id: this.idOf(row) });
          if (after !== null) add(this.idOf(row), strokesOf(after), shotsOf(after));
        }
      });
      onProgress(hole / holes);
    }
  }

  writeCards(round: StoredRound, onProgress: OnProgress): void {
    saveCards(this.db, round, this.changedCards(onProgress));
  }

  private *changedCards(onProgress?: OnProgress): Generator<PlayersCard> {
    for (const [at, row] of this.changedRows.entries()) {
      if (at % 10_000 === 0) onProgress?.(at / this.changedRows.length);
      const results: (Result | null)[] = [];
      for (let hole = 1; hole <= this.holes; hole++) {
        results.push(this.after(row, hole, this.before(row, hole)));
      }
      yield [this.idOf(row), results];
    }
  }

  /** Lists each changed hole in the history. */
  list(fixed: { command_id: number; import_id: number; round_id: number }): void {
    bulkInsert(this.db, 'changes', { fixed, columns: ['player_id', 'hole', 'before', 'after'] }, (add) => {
      for (const [id, results] of this.changedCards()) {
        for (const [at, after] of results.entries()) {
          const before = this.stored?.get(id, at + 1) ?? null;
          if (before !== after) add(id, at + 1, before, after);
        }
      }
    });
  }
}

import { type Prepared, placeholder } from '../../../sqlite/database.js';
import { type Result, shotsOf, strokesOf } from '../../scoring/result.js';
import type { GolfDatabase } from '../../store/database.js';
import type { StoredRound } from '../../store/rounds.js';
import { RESULT } from '../../store/scores.js';
import { recomputeCards } from '../../store/totals.js';

/** Changes a round's scores one by one, and lists each change in the history. Call `total` at the end. */
export class ScoreBook {
  private readonly select: Prepared<{ result: Result }>;
  private readonly upsert: Prepared;
  private readonly remove: Prepared;
  private readonly list: Prepared;
  private readonly changed = new Set<number>();

  constructor(
    private readonly db: GolfDatabase,
    private readonly round: StoredRound,
  ) {
    const { kysely } = db;
    const key = {
      round_id: round.id,
      hole: placeholder<number>('hole'),
      player_id: placeholder<number>('player'),
    };
    const text = placeholder<string>;
    this.select = db.prepare(
      kysely
        .selectFrom('hole_scores')
        .select(RESULT.as('result'))
        .where((eb) => eb.and(key)),
    );
    this.remove = db.prepare(kysely.deleteFrom('hole_scores').where((eb) => eb.and(key)));
    this.upsert = db.prepare(
      kysely
        .insertInto('hole_scores')
        .orReplace()
        .values({ ...key, strokes: placeholder<number>('strokes'), shots: text('shots') }),
    );
    this.list = db.prepare(
      kysely.insertInto('changes').values({
        ...key,
        command_id: placeholder<number>('command'),
        before: text('before'),
        after: text('after'),
      }),
    );
  }

  get(player: number, hole: number): Result | null {
    return this.select.get({ player, hole })?.result ?? null;
  }

  set(command: number, player: number, hole: number, after: Result | null): void {
    const before = this.get(player, hole);
    if (before === after) return;
    if (after === null) this.remove.run({ player, hole });
    else this.upsert.run({ player, hole, strokes: strokesOf(after), shots: shotsOf(after) });
    this.list.run({ command, player, hole, before, after });
    this.changed.add(player);
  }

  /** Brings the changed cards' totals up to date. */
  total(): void {
    if (this.changed.size > 0) recomputeCards(this.db, this.round, [...this.changed]);
  }
}

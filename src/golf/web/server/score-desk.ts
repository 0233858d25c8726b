import { Committee } from '../../operations/committee.js';
import type { GolfDatabase } from '../../operations/database.js';
import type { Edit } from '../../operations/write/command.js';
import type { SentScore } from './score-entry.js';

/** Takes scores one at a time, so that those held up by a long import are stored in the order they came. */
export class ScoreDesk {
  private idle: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: GolfDatabase) {}

  take(entry: SentScore): Promise<Edit> {
    const stored = this.idle.then(() => this.store(entry));
    this.idle = stored.catch(() => {});
    return stored;
  }

  private store({ player, hole, result, ...options }: SentScore): Promise<Edit> {
    return new Committee(this.db).score(player, hole, result, { ...options, fromWeb: true });
  }
}

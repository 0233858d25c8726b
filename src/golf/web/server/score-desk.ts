import { Committee } from '../../operations/committee.js';
import type { GolfDatabase } from '../../operations/database.js';
import type { Edit } from '../../operations/write/command.js';
import type { Receipt, SentScore } from '../../operations/write/sent-score.js';
import type { PostedScore } from './score-entry.js';

/** Takes scores one at a time, so that those held up by a long import are stored in the order they came. */
export class ScoreDesk {
  private idle: Promise<unknown> = Promise.resolve();
  private readonly committee: Committee;

  constructor(db: GolfDatabase) {
    this.committee = new Committee(db);
  }

  take({ player, hole, result, ...options }: PostedScore): Promise<Edit> {
    return this.inTurn(() => this.committee.score(player, hole, result, { ...options, fromWeb: true }));
  }

  takeFromPhone(score: SentScore): Promise<Receipt> {
    return this.inTurn(() => this.committee.sentScore(score));
  }

  private inTurn<Answer>(store: () => Promise<Answer>): Promise<Answer> {
    const stored = this.idle.then(store);
    this.idle = stored.catch(() => {});
    return stored;
  }
}

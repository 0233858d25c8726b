import { type GolfDatabase, stampOf } from '../../operations/database.js';

/** Scores that arrive within this time of each other reach viewers as one change. */
const POLL_MS = 250;

/** Notices changes to the database, whichever process made them, and numbers them. */
export class Changes {
  private stamp = '';
  /** Counting from the clock keeps a restarted server's versions above its last run's. */
  private count = Date.now();
  private announced: number;
  private readonly listeners = new Set<(version: number) => void>();
  private readonly timer = setInterval(() => this.announce(), POLL_MS);

  constructor(private readonly db: GolfDatabase) {
    this.announced = this.version();
  }

  /** A number that grows with every change. */
  version(): number {
    const stamp = this.readStamp();
    if (stamp !== this.stamp) this.count++;
    this.stamp = stamp;
    return this.count;
  }

  /** The version that a viewer needs: the one they heard of, or else the newest. */
  versionFor(heard: number): number {
    return heard > 0 && heard <= this.count ? heard : this.version();
  }

  /** Calls the listener now and after each change, until the function returned is called. */
  follow(listener: (version: number) => void): () => void {
    listener(this.version());
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private announce(): void {
    const version = this.version();
    if (version === this.announced) return;
    this.announced = version;
    for (const listener of this.listeners) listener(version);
  }

  /** Becoming unreadable is a change like any other. The pages then report the cause. */
  private readStamp(): string {
    try {
      return stampOf(this.db);
    } catch {
      return 'unreadable';
    }
  }
}

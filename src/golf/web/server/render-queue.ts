import type { Changes } from './changes.js';
import type { Renderer, Reply } from './renderer.js';

const MOST_BYTES_KEPT = 32 << 20;

/** What keeping a reply costs beyond its body, roughly. */
const OVERHEAD_BYTES = 1000;

interface Batch {
  requests: string[];
  /** The replies are at least as new as this version, and any version until the work begins. */
  version: number;
  replies: Promise<(Reply | null)[]>;
}

/**
 * Lets any number of viewers share the work of a renderer. Requests that arrive while it is busy
 * wait together for its next run, and a reply serves everyone for whom it is new enough.
 */
export class RenderQueue {
  private readonly batches = new Map<string, Batch>();
  private bytesKept = 0;
  private gathering: Batch | undefined;
  private idle: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly render: Renderer,
    private readonly changes: Changes,
  ) {}

  async reply(request: string, leastVersion: number): Promise<Reply | null> {
    let batch = this.batches.get(request);
    if (!batch || batch.version < leastVersion) {
      this.gathering ??= this.nextBatch();
      batch = this.gathering;
      batch.requests.push(request);
      this.batches.set(request, batch);
    }
    return (await batch.replies)[batch.requests.indexOf(request)] ?? null;
  }

  private nextBatch(): Batch {
    const batch: Batch = { requests: [], version: Infinity, replies: this.idle.then(() => this.run(batch)) };
    this.idle = batch.replies.catch(() => this.forget());
    return batch;
  }

  private async run(batch: Batch): Promise<(Reply | null)[]> {
    this.gathering = undefined;
    batch.version = this.changes.version();
    const replies = await this.render(batch.requests);
    for (const reply of replies) this.bytesKept += OVERHEAD_BYTES + (reply?.gzipped.length ?? 0);
    // A fault of the server's may pass with no change to the scores, so it is not kept.
    if (this.bytesKept > MOST_BYTES_KEPT || replies.some((reply) => reply?.note)) this.forget();
    return replies;
  }

  private forget(): void {
    this.batches.clear();
    this.bytesKept = 0;
  }
}

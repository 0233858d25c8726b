import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { builtFile } from '../assets.js';
import type { Effort, Front } from '../site/snapshot.js';
import type { Renderer } from './renderer.js';

export interface Assignment {
  path: string;
  front: Front;
  mostEffort: Effort;
}

/** Renders on a connection and a thread of its own, so that no page holds up a score. */
export class RenderThread {
  private worker: Worker | undefined;

  constructor(private readonly assignment: Assignment) {}

  /** One call at a time. The first starts the thread, as does the next after it fails. */
  readonly render: Renderer = async (requests) => {
    if (!this.worker) {
      this.worker = new Worker(builtFile('render-worker.cjs'), { workerData: this.assignment });
      this.worker.on('error', () => {
        this.worker = undefined;
      });
    }
    this.worker.postMessage(requests);
    const [replies] = await once(this.worker, 'message');
    return replies;
  };

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }
}

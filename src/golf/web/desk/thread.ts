import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { GolfDatabase } from '../../operations/database.js';
import { builtFile } from '../assets.js';
import type { Setting } from './routes.js';

/** A request or a response, as it passes between threads. */
interface Message {
  headers: [string, string][];
  body: ArrayBuffer;
}

export type Question = Message & { url: string; method: string };
export type Answer = Message & { status: number; notes: string[] };

/**
 * Answers the desk's requests on a connection and a thread of its own, so that none holds up the live
 * board. It takes one at a time, so no other form gets in between a form's check and its write.
 */
export class DeskThread {
  private worker: Worker | undefined;
  private idle: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: GolfDatabase,
    private readonly setting: Setting,
  ) {}

  async answer(request: Request): Promise<Response> {
    const { url, method } = request;
    const question = { url, method, headers: [...request.headers], body: await request.arrayBuffer() };
    const answered = this.idle.then(() => this.ask(question));
    this.idle = answered.catch(() => {});
    const { body, notes, ...head } = await answered;
    for (const note of notes) this.db.note(note);
    return new Response(body, head);
  }

  /** The first question starts the thread, as does the next after it fails. */
  private async ask(question: Question): Promise<Answer> {
    const workerData = { path: this.db.sqlite.name, ...this.setting };
    this.worker ??= new Worker(builtFile('desk-worker.cjs'), { workerData }).on('error', () => {
      this.worker = undefined;
    });
    this.worker.postMessage(question, [question.body]);
    return (await once(this.worker, 'message'))[0];
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }
}

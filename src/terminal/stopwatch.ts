import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';

export const CLEAR_LINE = '\r\x1b[K';

const QUIET_MS = 2000;
const [STOPPED, RUNNING, DRAWING, SHOWN] = [0, 1, 2, 3];

/** Only the thread that moves the state to `DRAWING` may write, so the line never lands among other text. */
const DRAW = `
  const { writeSync } = require('node:fs');
  const { state, descriptor, quiet } = require('node:worker_threads').workerData;
  const began = Date.now();
  for (let was = ${RUNNING}, wait = quiet; ; was = ${SHOWN}, wait = 1000) {
    Atomics.wait(state, 0, was, wait);
    if (Atomics.compareExchange(state, 0, was, ${DRAWING}) !== was) break;
    try {
      writeSync(descriptor, ${JSON.stringify(CLEAR_LINE)} + 'Working, ' + Math.round((Date.now() - began) / 1000) + ' s');
    } finally {
      Atomics.store(state, 0, ${SHOWN});
      Atomics.notify(state, 0);
    }
  }`;

/**
 * Counts the seconds of work that cannot tell how far it has come. A thread draws them, since
 * SQLite and the rules let no timer run.
 */
export class Stopwatch {
  private state: Int32Array | undefined;

  constructor(
    private readonly descriptor = 2,
    private readonly quiet = QUIET_MS,
  ) {}

  start(): void {
    if (this.state) return;
    this.state = new Int32Array(new SharedArrayBuffer(4)).fill(RUNNING);
    // Loaded here, since most runs have no terminal.
    const { Worker }: typeof import('node:worker_threads') = createRequire(import.meta.url)(
      'node:worker_threads',
    );
    const workerData = { state: this.state, descriptor: this.descriptor, quiet: this.quiet };
    // The work matters more than its display.
    new Worker(DRAW, { eval: true, workerData }).on('error', () => {}).unref();
  }

  /** Clears the line, and says whether it was running. */
  stop(): boolean {
    const { state } = this;
    if (!state) return false;
    this.state = undefined;
    while (Atomics.compareExchange(state, 0, RUNNING, STOPPED) !== RUNNING) {
      if (Atomics.compareExchange(state, 0, SHOWN, STOPPED) === SHOWN) {
        writeSync(this.descriptor, CLEAR_LINE);
        break;
      }
      Atomics.wait(state, 0, DRAWING);
    }
    Atomics.notify(state, 0);
    return true;
  }
}

import { CLEAR_LINE } from './stopwatch.js';
import type { Streams, Terminal } from './terminal.js';

const QUIET_MS = 1000;
const REDRAW_MS = 100;
const BAR_WIDTH = 30;

export const canRedraw = ({ stderr, env }: Streams): boolean => Boolean(stderr.isTTY) && env.TERM !== 'dumb';

/** A bar with the time left, drawn by the work itself, since synchronous work lets no timer run. */
export class ProgressBar {
  private readonly began: number;
  private drawnAt: number | undefined;

  constructor(
    private readonly label: string,
    private readonly terminal: Pick<Terminal, 'streams' | 'stopwatch'>,
    private readonly now: () => number = Date.now,
  ) {
    this.began = now();
  }

  /** `share` runs from 0 to 1. */
  update(share: number): void {
    const { streams, stopwatch } = this.terminal;
    const { stderr } = streams;
    const elapsed = this.now() - this.began;
    const isDue = elapsed >= (this.drawnAt === undefined ? QUIET_MS : this.drawnAt + REDRAW_MS);
    if (!canRedraw(streams) || !isDue || share <= 0) return;
    stopwatch?.stop();
    this.drawnAt = elapsed;
    const width = Math.max(0, Math.min(BAR_WIDTH, (stderr.columns || 80) - 32));
    const bar = '█'.repeat(Math.round(share * width)).padEnd(width, '░');
    const seconds = Math.ceil((elapsed * (1 - share)) / share / 1000);
    stderr.write(`${CLEAR_LINE}${this.label} ${bar} ${Math.floor(share * 100)}%, ${seconds} s left`);
  }

  clear(): void {
    if (this.drawnAt === undefined) return;
    this.terminal.stopwatch?.stop();
    this.terminal.streams.stderr.write(CLEAR_LINE);
    this.terminal.stopwatch?.start();
  }
}

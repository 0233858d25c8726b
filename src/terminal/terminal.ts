import { createInterface, type Interface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Stopwatch } from './stopwatch.js';
import { coloured, type Paint, plain, printable } from './text.js';

type Output = Writable & { isTTY?: boolean; columns?: number };

/** The parts of `process` that a command uses, so that tests can supply their own. */
export interface Streams {
  stdin: Readable & { isTTY?: boolean };
  stdout: Output;
  stderr: Output;
  env: Record<string, string | undefined>;
}

const BATCH_LENGTH = 1 << 16;

/** Where a command prints its results and notes, and reads its answers. */
export class Terminal {
  /** The status to exit with when the command ends without a refusal. */
  exitCode = 0;
  private input: { reader: Interface; lines: AsyncIterator<string> } | undefined;

  constructor(
    readonly streams: Streams,
    /** Runs until there is something else to see. */
    readonly stopwatch?: Stopwatch,
  ) {}

  /** Colours text only when results go to a terminal. */
  get paint(): Paint {
    const { stdout, env } = this.streams;
    return stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb' ? coloured : plain;
  }

  /** Prints lines of results. */
  print(...lines: string[]): void {
    this.stopwatch?.stop();
    this.streams.stdout.write(`${lines.join('\n')}\n`);
  }

  /** Prints any number of lines in little memory, at the pace of whoever reads them. */
  async printAll(lines: Iterable<string>): Promise<void> {
    let batch = '';
    for (const line of lines) {
      batch += `${line}\n`;
      if (batch.length < BATCH_LENGTH) continue;
      this.stopwatch?.stop();
      await new Promise((resolve) => this.streams.stdout.write(batch, resolve));
      batch = '';
    }
    this.stopwatch?.stop();
    this.streams.stdout.write(batch);
  }

  printJson(value: unknown): void {
    this.print(JSON.stringify(value, null, 2));
  }

  /** Prints a note, warning or refusal on standard error. */
  note(message: string): void {
    const wasRunning = this.stopwatch?.stop();
    this.streams.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
    if (wasRunning) this.stopwatch?.start();
  }

  /** Prints the question and reads a line, or `null` at the end of input. */
  async ask(question: string, to: Output = this.streams.stdout): Promise<string | null> {
    this.stopwatch?.stop();
    to.write(question);
    if (!this.input) {
      // One iterator keeps lines that arrive early, and `terminal: false` keeps a lone Esc.
      const reader = createInterface({ input: this.streams.stdin, terminal: false });
      this.input = { reader, lines: reader[Symbol.asyncIterator]() };
    }
    const line = await this.input.lines.next();
    this.stopwatch?.start();
    return line.done ? null : line.value;
  }

  /** Lets go of standard input, so that the process can end. */
  close(): void {
    this.stopwatch?.stop();
    this.input?.reader.close();
  }
}

import { Command, CommanderError, InvalidArgumentError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../refusal.js';
import { noticeText } from './advice.js';
import type { Stopwatch } from './stopwatch.js';
import { type Streams, Terminal } from './terminal.js';
import { printable } from './text.js';

/** Adds a game's options, commands and actions to an empty program. */
export type Definition = (program: Command, terminal: Terminal, args: string[]) => void;

/** Runs a command line and returns its exit status. A refusal is printed without a stack trace. */
export async function run(
  define: Definition,
  args: string[],
  streams: Streams,
  stopwatch?: Stopwatch,
): Promise<number> {
  const terminal = new Terminal(streams, stopwatch);
  const program = new Command()
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError('Add --help to see how to use it.')
    .configureOutput({
      writeOut: (text) => streams.stdout.write(text),
      writeErr: (text) => streams.stderr.write(text.split('\n').map(printable).join('\n')),
    });
  define(program, terminal, args);
  try {
    await program.parseAsync(args, { from: 'user' });
    return terminal.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (!(error instanceof Refusal)) throw error;
    terminal.note(noticeText(program.name(), { text: error.message, advice: error.advice }));
    return 1;
  } finally {
    terminal.close();
  }
}

/** Runs a game as this process. */
export function main(define: Definition, stopwatch?: Stopwatch): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // `| head` closes the pipe once it has read enough.
    if (error.code === 'EPIPE') process.exit();
    process.stderr.write(`Cannot write the output: ${error.message}\n`);
    process.exit(1);
  });
  void run(define, process.argv.slice(2), process, stopwatch).then((status) => {
    process.exitCode = status;
  });
}

/** Help text for `addHelpText('after', …)`. */
export function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

/** A parser for an argument or option that is a whole number. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? `, ${min} or more` : ` from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number${range}.`);
  };
}

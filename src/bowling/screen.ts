import type { Terminal } from '../terminal/terminal.js';
import { printable, wrap } from '../terminal/text.js';

/** What the players see while they are asked for input. */
export interface Page {
  lines: string[];
  /** What may be typed. */
  keys: string[];
  /** Why the last input changed nothing. */
  problem: string | undefined;
}

export interface Screen {
  /** Shows the page and reads a line, or `null` at the end of input. */
  ask(page: Page): Promise<string | null>;
  /** Gives the terminal back, with the result left in view. */
  close(result: string[]): void;
}

/** Draws in place on a terminal. Anywhere else, prints one page after another. */
export function openScreen(terminal: Terminal): Screen {
  const { stdin, stdout, env } = terminal.streams;
  return stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb' ? liveScreen(terminal) : plainScreen(terminal);
}

function plainScreen(terminal: Terminal): Screen {
  return {
    ask({ lines, keys, problem }: Page): Promise<string | null> {
      if (problem) terminal.note(problem);
      terminal.print(...lines, ...(terminal.streams.stdin.isTTY ? keys : []), '');
      return terminal.ask('');
    },
    close(): void {},
  };
}

const ALTERNATE_SCREEN = '\x1b[?1049h';
const NORMAL_SCREEN = '\x1b[?1049l';
const CLEAR = '\x1b[H\x1b[J';
const LEAVING_SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGQUIT', 'SIGTSTP'];

/** Input stays in the terminal's own line mode, so the alternate screen is all there is to put back. */
function liveScreen(terminal: Terminal): Screen {
  const { stdout } = terminal.streams;
  let drawing = '';

  function enter(): void {
    for (const signal of LEAVING_SIGNALS) process.on(signal, onSignal);
    stdout.write(ALTERNATE_SCREEN + drawing);
  }

  function leave(): void {
    for (const signal of LEAVING_SIGNALS) process.off(signal, onSignal);
    stdout.write(NORMAL_SCREEN);
  }

  /** With no listener left, the signal sent again ends or suspends the process as it would have. */
  function onSignal(signal: NodeJS.Signals): void {
    leave();
    process.kill(process.pid, signal);
    // After Ctrl-Z, the process goes on from here when it is brought back.
    if (signal === 'SIGTSTP') enter();
  }

  enter();
  return {
    ask({ lines, keys, problem = '' }: Page): Promise<string | null> {
      const { paint } = terminal;
      const message = wrap(printable(problem)).map((line) => paint('red', line));
      drawing =
        CLEAR + [...lines, '', ...keys.map((line) => paint('dim', line)), ...message, '> '].join('\n');
      return terminal.ask(drawing);
    },
    close(result: string[]): void {
      leave();
      if (result.length > 0) terminal.print(...result);
    },
  };
}

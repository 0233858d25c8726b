import { retry } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import type { Terminal } from '../../terminal/terminal.js';
import { printable } from '../../terminal/text.js';

/** Asks at a terminal, and elsewhere refuses, naming `--yes`. */
export async function confirm(terminal: Terminal, verb: 'Delete' | 'Restore', what: string): Promise<void> {
  const { stdin, stderr } = terminal.streams;
  const doing = verb.toLowerCase();
  if (!stdin.isTTY) {
    throw new Refusal(`This would ${doing} ${what}.`, { advice: [retry('go ahead', { yes: true })] });
  }
  const answer = await terminal.ask(printable(`${verb} ${what}? [y/N] `), stderr);
  if (!/^y(es)?$/i.test(answer?.trim() ?? '')) throw new Refusal(`Nothing was ${doing}d.`);
}

import { once } from 'node:events';
import type { Hono } from 'hono';
import { Refusal } from '../../refusal.js';
import type { Terminal } from '../../terminal/terminal.js';
import { Committee } from '../operations/committee.js';
import type { GolfDatabase } from '../operations/database.js';
import { type Selector, selectTournament } from '../operations/select.js';
import { untilInterrupted } from './interruption.js';
import { startServer } from './server/server.js';
import { welcomeLines } from './server/welcome.js';

/** What the desk adds to `serve`. */
export interface Desk {
  door(scorersToken: string): Hono;
  /** Its own lines, before those of `serve`, whose first is the site's address. */
  welcome(lines: string[]): string[];
}

export interface ServeOptions extends Selector {
  host: string;
  port: number;
}

/** Serves the pages and takes scores, until Ctrl-C. */
export async function serve(
  db: GolfDatabase,
  options: ServeOptions,
  terminal: Terminal,
  desk?: Desk,
): Promise<void> {
  const { host, port, course } = options;
  // Node takes an empty host for every address.
  if (!host.trim()) throw new Refusal('--host needs an address, such as 0.0.0.0.');
  const given = terminal.streams.env.GOLF_TOKEN?.trim();
  if (given && /[^ -~]/.test(given)) {
    throw new Refusal(
      'A browser cannot send this GOLF_TOKEN. Use only ASCII letters, digits and punctuation.',
    );
  }
  // The desk is where a first tournament is made.
  const mayBeEmpty = desk && course === undefined && options.tournament === undefined;
  const selected = mayBeEmpty ? undefined : db.read(() => selectTournament(db, options));
  const front =
    selected && options.tournament !== undefined
      ? { pinned: { id: selected.id, name: selected.name } }
      : { course };
  const token = given || (await new Committee(db).scoringToken());

  const { address, stop } = await startServer(db, { host, port, token, front, desk: desk?.door(token) });
  await untilInterrupted(async (signal) => {
    const inColour = terminal.paint('bold', '') !== '';
    const lines = welcomeLines({ address, token, isGiven: Boolean(given), inColour });
    terminal.print(...(desk?.welcome(lines) ?? lines));
    await once(signal, 'abort');
  });
  await stop();
}

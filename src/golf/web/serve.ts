import { once } from 'node:events';
import type { Hono } from 'hono';
import { Refusal } from '../../refusal.js';
import type { Terminal } from '../../terminal/terminal.js';
import type { GolfDatabase } from '../operations/database.js';
import { keysInForce, type StandIns, takeStandIns } from '../operations/keys.js';
import { type Selector, selectTournament } from '../operations/select.js';
import { untilInterrupted } from './interruption.js';
import { startServer } from './server/server.js';
import { welcomeLines } from './server/welcome.js';
import { standInsOf } from './stand-ins.js';

/** What the desk adds to `serve`. */
export interface Desk {
  door(standIns: StandIns): Hono;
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
  // The desk is where a first tournament is made.
  const mayBeEmpty = desk && course === undefined && options.tournament === undefined;
  const selected = mayBeEmpty ? undefined : db.read(() => selectTournament(db, options));
  const front =
    selected && options.tournament !== undefined
      ? { pinned: { id: selected.id, name: selected.name } }
      : { course };
  const standIns = await standInsOf(db, terminal.streams.env, desk !== undefined);
  const tokens = (): string[] => keysInForce(db, 'scoring', standIns);

  const { address, stop } = await startServer(db, { host, port, tokens, front, desk: desk?.door(standIns) });
  try {
    // Only now, so that a start that fails leaves the keys of a running server alone.
    await takeStandIns(db, standIns);
    await untilInterrupted(async (signal) => {
      const [token = ''] = tokens();
      const inColour = terminal.paint('bold', '') !== '';
      const lines = welcomeLines({ address, token, isGiven: token === standIns.scoring, inColour });
      terminal.print(...(desk?.welcome(lines) ?? lines));
      await once(signal, 'abort');
    });
  } finally {
    await stop();
  }
}

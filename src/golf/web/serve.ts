import { once } from 'node:events';
import type { Hono } from 'hono';
import { Refusal } from '../../refusal.js';
import type { Terminal } from '../../terminal/terminal.js';
import { quote } from '../../words.js';
import type { GolfDatabase } from '../operations/database.js';
import { keysInForce, type StandIns, takeStandIns } from '../operations/keys.js';
import { type Selector, selectTournament } from '../operations/select.js';
import { untilInterrupted } from './interruption.js';
import { Gate } from './server/gate.js';
import { isLoopback } from './server/guards.js';
import { Listener } from './server/listener.js';
import { startServer } from './server/server.js';
import { localUrl, urlsOf, welcomeLines } from './server/welcome.js';
import { standInsOf } from './stand-ins.js';

/** A server that is starting, as the desk sees it. */
export interface Host {
  listener: Listener;
  gate: Gate;
  standIns: StandIns;
  /** The addresses for links and codes, the likeliest first. */
  urls(): string[];
  quit(): void;
}

/** What the desk adds to `serve`. */
export interface Desk {
  door: Hono;
  /** Called once the keys are in force. Gives the lines to print first, from the address that heads them. */
  welcome(url: string): string[];
}

export interface ServeOptions extends Selector {
  host: string;
  port: number;
  /** The address at which a proxy on this machine serves it. */
  public?: string | undefined;
  /** Opens the desk in a browser, and so may take another port. */
  open?: boolean | undefined;
}

function publicUrlOf(text: string, host: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'https:' || url.href !== `${url.origin}/`) {
    throw new Refusal(
      `${quote(text)} is not an address for --public. Write https:// and the name alone, as in https://scores.example.org.`,
    );
  }
  if (!isLoopback(host))
    throw new Refusal('With --public, only the proxy on this machine may connect. Leave out --host.');
  return url;
}

/** Serves the pages and takes scores, until Ctrl-C or the desk's Quit. */
export async function serve(
  db: GolfDatabase,
  options: ServeOptions,
  terminal: Terminal,
  deskOn?: (host: Host) => Desk,
): Promise<void> {
  const { host, port, course } = options;
  // Node takes an empty host for every address.
  if (!host.trim()) throw new Refusal('--host needs an address, such as 0.0.0.0.');
  const gate = new Gate(options.public === undefined ? undefined : publicUrlOf(options.public, host));
  // The desk is where a first tournament is made.
  const mayBeEmpty = deskOn && course === undefined && options.tournament === undefined;
  const selected = mayBeEmpty ? undefined : db.read(() => selectTournament(db, options));
  const front =
    selected && options.tournament !== undefined
      ? { pinned: { id: selected.id, name: selected.name } }
      : { course };
  const standIns = await standInsOf(db, terminal.streams.env, deskOn !== undefined);
  const tokens = (): string[] => keysInForce(db, 'scoring', standIns);

  const listener = await Listener.on(host, port, { orNext: options.open && !gate.publicUrl });
  const urls = (): string[] => (gate.publicUrl ? [gate.publicUrl.href] : urlsOf(listener.address));
  const quitting = new AbortController();
  const desk = deskOn?.({ listener, gate, standIns, urls, quit: () => quitting.abort() });
  const stop = startServer(db, listener, { gate, tokens, front, desk: desk?.door });
  try {
    // Only now, so that a start that fails leaves the keys of a running server alone.
    await takeStandIns(db, standIns);
    await untilInterrupted(async (signal) => {
      const [token = ''] = tokens();
      const inColour = terminal.paint('bold', '') !== '';
      const [site = ''] = urls();
      const first = gate.publicUrl ? localUrl(listener.address) : site;
      terminal.print(
        ...(desk?.welcome(first) ?? [first]),
        ...(desk || gate.publicUrl ? [`Board:    ${site}`] : []),
        ...welcomeLines({ urls: urls(), token, isGiven: token === standIns.scoring, inColour }),
      );
      await Promise.race([once(signal, 'abort'), once(quitting.signal, 'abort')]);
    });
  } finally {
    await stop();
  }
}

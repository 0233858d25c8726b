import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Refusal } from '../../../refusal.js';
import { codeOf } from '../../../sqlite/failure.js';
import { quote } from '../../../words.js';
import type { GolfDatabase } from '../../operations/database.js';
import { EFFORTS, type Front } from '../../operations/read/snapshot.js';
import { Thread } from '../thread.js';
import { type AppOptions, createApp } from './app.js';
import { Changes } from './changes.js';
import { isLoopback } from './guards.js';
import type { Reply } from './renderer.js';

export interface ServerOptions {
  host: string;
  port: number;
  tokens: AppOptions['tokens'];
  front: Front;
  desk?: AppOptions['desk'];
}

export interface RunningServer {
  address: AddressInfo;
  stop(): Promise<void>;
}

export async function startServer(db: GolfDatabase, options: ServerOptions): Promise<RunningServer> {
  const { tokens, front, desk } = options;
  const server = await listen(options);
  const address = server.address() as AddressInfo;
  const changes = new Changes(db);
  // A thread for each effort, so that a quick page never queues behind a slow one.
  const threads = EFFORTS.map(
    (most) => new Thread<string[], (Reply | null)[]>('render-worker.cjs', db, { front, most }),
  );
  const renderers = threads.map((thread) => thread.ask);
  const app = createApp({ db, changes, renderers, tokens, desk, onLoopback: isLoopback(address.address) });
  server.on('request', getRequestListener(app.fetch));
  return {
    address,
    async stop() {
      server.close();
      server.closeAllConnections();
      changes.stop();
      await Promise.all(threads.map((thread) => thread.stop()));
    },
  };
}

async function listen({ host, port }: ServerOptions): Promise<Server> {
  // Keep-alive probes end the event streams of phones that have left without a word.
  const server = createServer({ keepAlive: true, keepAliveInitialDelay: 60_000 }).listen(port, host);
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    const code = codeOf(error);
    if (code === 'EADDRINUSE') {
      throw new Refusal(`Port ${port} is in use, perhaps by another golf serve. Pick another with --port.`);
    }
    if (code === 'EACCES') {
      throw new Refusal(`You may not use port ${port}. Pick one above 1023 with --port.`);
    }
    throw new Refusal(
      `Cannot listen on ${quote(host)} (${code}). Give --host an address of this computer, or 0.0.0.0 for all.`,
    );
  }
}

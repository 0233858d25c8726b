import { getRequestListener } from '@hono/node-server';
import type { GolfDatabase } from '../../operations/database.js';
import { EFFORTS, type Front } from '../../operations/read/snapshot.js';
import { Thread } from '../thread.js';
import { type AppOptions, createApp } from './app.js';
import { Changes } from './changes.js';
import type { Listener } from './listener.js';
import type { Reply } from './renderer.js';

type ServerOptions = Pick<AppOptions, 'gate' | 'tokens' | 'desk'> & { front: Front };

/** Answers on the listener, until the function that it returns is called. */
export function startServer(
  db: GolfDatabase,
  listener: Listener,
  { front, ...options }: ServerOptions,
): () => Promise<void> {
  const changes = new Changes(db);
  // A thread for each effort, so that a quick page never queues behind a slow one.
  const threads = EFFORTS.map(
    (most) => new Thread<string[], (Reply | null)[]>('render-worker.cjs', db, { front, most }),
  );
  const renderers = threads.map((thread) => thread.ask);
  const app = createApp({ ...options, db, changes, renderers, isOnLoopback: () => listener.isOnLoopback });
  listener.answerWith(getRequestListener(app.fetch));
  return async () => {
    listener.close();
    changes.stop();
    await Promise.all(threads.map((thread) => thread.stop()));
  };
}

import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { type Context, Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { GolfDatabase } from '../../operations/database.js';
import { ASSETS, type Asset, readAsset } from '../assets.js';
import { assetPath } from '../site/paths.js';
import type { Changes } from './changes.js';
import { failureOf } from './failure.js';
import type { Gate } from './gate.js';
import { type Accepted, ownNamesOnly, safetyHeaders } from './guards.js';
import { RenderQueue } from './render-queue.js';
import type { Renderer, Reply } from './renderer.js';
import { scoreRoutes } from './score-routes.js';

/** How soon a browser tries again when the events stop. */
const RECONNECT_MS = 1000;

export interface AppOptions {
  db: GolfDatabase;
  changes: Changes;
  /** Each takes the requests that the one before passes on. */
  renderers: Renderer[];
  tokens: Accepted;
  gate: Gate;
  /** It is asked for each request, since the desk can let phones in. */
  isOnLoopback: () => boolean;
  /** The routes of the secretary's desk, where there is one. */
  desk?: Hono | undefined;
}

export function createApp({ db, changes, renderers, tokens, gate, isOnLoopback, desk }: AppOptions): Hono {
  const app = new Hono();
  app.use(safetyHeaders);
  app.use(ownNamesOnly(isOnLoopback, gate.publicUrl));
  app.route('/', scoreRoutes(db, gate, tokens));
  if (desk) app.route('/', desk);

  app.get('/api/events', (c) =>
    streamSSE(c, async (stream) => {
      // Nobody would read the stream, or ever end it.
      if (c.req.method === 'HEAD') return;
      const stop = changes.follow((version) => stream.writeSSE({ data: `${version}`, retry: RECONNECT_MS }));
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      stop();
    }),
  );

  for (const [name, type] of Object.entries(ASSETS) as [Asset, string][]) {
    const text = readAsset(name);
    app.get(`/${assetPath(name)}`, (c) => c.body(text, 200, { 'Content-Type': type }));
  }

  const queues = renderers.map((renderer) => new RenderQueue(renderer, changes));
  app.get('*', async (c) => {
    const { pathname, search } = new URL(c.req.url);
    // Those who heard of a change say which, so that they can share a page while scores pour in.
    const version = changes.versionFor(Number(c.req.header('Clubhouse-Version')));
    for (const queue of queues) {
      const reply = await queue.reply(pathname + search, version);
      if (reply?.note) db.note(reply.note);
      if (reply) return send(c, reply);
    }
    return c.notFound();
  });

  app.notFound((c) => c.json({ error: 'There is nothing at this address.' }, 404));
  app.onError((error, c) => {
    const { status, message, note } = failureOf(error);
    // A phone that loses its signal in mid-request is no fault of the server's.
    if (note && !c.req.raw.signal.aborted) db.note(note);
    return c.json({ error: message }, status);
  });
  return app;
}

async function send(c: Context, { status, type, gzipped }: Reply): Promise<Response> {
  const headers = { 'Content-Type': type, Vary: 'Accept-Encoding' };
  return c.req.header('Accept-Encoding')?.includes('gzip')
    ? c.body(gzipped, status, { ...headers, 'Content-Encoding': 'gzip' })
    : c.body(await promisify(gunzip)(gzipped), status, headers);
}

import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { CONTENT_POLICY } from '../assets.js';
import { type Gate, RETRY_AFTER, TOO_MANY_GUESSES } from './gate.js';

const MOST_BODY_KB = 64;

/** For a name as a URL gives it, or an address as a socket does. */
export function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|\[::1\]|::1)$/.test(host);
}

/** Stops a web site from reading a loopback server by pointing its own name at it. */
export function ownNamesOnly(isOnLoopback: () => boolean, publicUrl?: URL): MiddlewareHandler {
  return async (c, next) => {
    const { hostname } = new URL(c.req.url);
    if (!isOnLoopback() || isLoopback(hostname) || hostname === publicUrl?.hostname) return next();
    const error = publicUrl
      ? `This server answers only to ${publicUrl.hostname}.`
      : 'This server answers only to localhost. To open it to others, use --host or --public.';
    return c.json({ error }, 403);
  };
}

/** The keys that work. It is asked for each request, so that one that is replaced stops at once. */
export type Accepted = () => readonly string[];

export function tokenRequired(gate: Gate, tokens: Accepted): MiddlewareHandler {
  return async (c, next) => {
    const given = /^Bearer +(.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
    const status = gate.check(c, given, tokens());
    if (status === 200) return next();
    if (status === 429) return c.json({ error: TOO_MANY_GUESSES }, status, RETRY_AFTER);
    const error = 'Scoring needs the token that golf keys prints. Send it as: Authorization: Bearer TOKEN';
    return c.json({ error }, 401, { 'WWW-Authenticate': 'Bearer' });
  };
}

export const smallBodiesOnly: MiddlewareHandler = bodyLimit({
  maxSize: MOST_BODY_KB * 1024,
  onError: (c) => c.json({ error: `The request is over the limit of ${MOST_BODY_KB} KB.` }, 413),
});

export const safetyHeaders: MiddlewareHandler = async (c, next) => {
  c.header('Content-Security-Policy', `${CONTENT_POLICY}; frame-ancestors 'none'`);
  c.header('X-Content-Type-Options', 'nosniff');
  c.header('Referrer-Policy', 'no-referrer');
  c.header('Cache-Control', 'no-cache');
  await next();
};

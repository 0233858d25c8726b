import { createHash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { CONTENT_POLICY } from '../assets.js';

const MOST_BODY_KB = 64;

/** For a name as a URL gives it, or an address as a socket does. */
export function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|\[::1\]|::1)$/.test(host);
}

/** Stops a web site from reading a loopback server by pointing its own name at it. */
export const loopbackNamesOnly: MiddlewareHandler = async (c, next) => {
  if (isLoopback(new URL(c.req.url).hostname)) return next();
  return c.json({ error: 'This server answers only to localhost. To open it to others, use --host.' }, 403);
};

/** The keys that work. It is asked for each request, so that one that is replaced stops at once. */
export type Accepted = () => readonly string[];

export function isAmongSecrets(given: string, wanted: readonly string[]): boolean {
  // Digests have one length, as a comparison in constant time needs.
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return wanted.some((each) => timingSafeEqual(digest(given), digest(each)));
}

export function tokenRequired(tokens: Accepted): MiddlewareHandler {
  return async (c, next) => {
    const given = /^Bearer +(.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
    if (isAmongSecrets(given, tokens())) return next();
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

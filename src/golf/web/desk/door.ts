import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { MAX_SPREADSHEET_MB } from '../../files/sheet.js';
import { builtFile } from '../assets.js';
import { type Gate, RETRY_AFTER, TOO_MANY_GUESSES } from '../server/gate.js';
import type { Accepted } from '../server/guards.js';
import { lockedPage, refusedPage } from './pages/locked.js';
import { BACKUPS, FILES, HOME, LOCK, MOST_BACKUP_MB, PROOF, SCRIPT, STYLE, UNLOCK } from './paths.js';
import { proofOf } from './running.js';

const MOST_FORM_MB = 4;
/** What a form sends beside its file. */
const WRAPPING_BYTES = 1 << 16;

const COOKIE = { path: HOME, httpOnly: true, sameSite: 'Lax' } as const;

/** Browsers share a host's cookies among its ports, and each port may have a desk. */
const cookieName = (c: Context): string => `desk-${new URL(c.req.url).port}`;

/** What the cookie holds. It stops working when its key does. */
const passFor = (key: string): string => createHmac('sha256', key).update('desk').digest('base64url');

/** A browser says which site's page a write comes from, and no page can make it say otherwise. */
function ownPagesOnly({ publicUrl }: Gate): MiddlewareHandler {
  return async (c, next) => {
    const [site, origin, url] = [c.req.header('Sec-Fetch-Site'), c.req.header('Origin'), new URL(c.req.url)];
    // Behind a proxy the request itself is plain HTTP, and a page of that scheme is not the desk's.
    const origins = [publicUrl?.origin, url.hostname !== publicUrl?.hostname && url.origin];
    const isOwn = site ? site === 'same-origin' : origins.includes(origin ?? '');
    if (isOwn || ['GET', 'HEAD'].includes(c.req.method)) return next();
    return c.html(refusedPage("Only the desk's own pages can change anything, so nothing was changed."), 403);
  };
}

function atMost(megabytes: number, what: string): MiddlewareHandler {
  return bodyLimit({
    maxSize: megabytes * 2 ** 20 + WRAPPING_BYTES,
    onError: (c) => c.html(refusedPage(`That is over the limit of ${megabytes} MB for ${what}.`), 413),
  });
}

interface DoorOptions {
  gate: Gate;
  keys: Accepted;
  answer(request: Request): Promise<Response> | Response;
  /** Routes that act on the server itself. */
  controls?: Hono | undefined;
}

function turnAway(c: Context, status: 401 | 429, wasWrong: boolean): Response | Promise<Response> {
  return status === 401
    ? c.html(lockedPage({ wasWrong }), status)
    : c.html(refusedPage(TOO_MANY_GUESSES), status, RETRY_AFTER);
}

/** Lets through to `answer` only those who have the key, and only writes from the desk's own pages. */
export function createDoor({ gate, keys, answer, controls }: DoorOptions): Hono {
  const door = new Hono();
  const cookie = { ...COOKIE, secure: gate.publicUrl !== undefined };
  const everything = `${HOME}/*`;
  const [formLimit, fileLimit] = [atMost(MOST_FORM_MB, 'a form'), atMost(MAX_SPREADSHEET_MB, 'files')];

  /** The key is changed for a cookie, so that it stays neither in the address bar nor behind Back. */
  const unlock = (c: Context, given: string, to: string): Response | Promise<Response> => {
    const status = gate.check(c, given.trim(), keys());
    if (status !== 200) return turnAway(c, status, true);
    setCookie(c, cookieName(c), passFor(given.trim()), cookie);
    return c.redirect(to, 303);
  };

  door.use(everything, async (c, next) => {
    await next();
    // With no referrer at all, a browser would send no Origin either.
    c.header('Referrer-Policy', 'same-origin');
    // Back would show a stored page without asking, even after Lock.
    c.header('Cache-Control', 'no-store');
  });
  door.use(everything, ownPagesOnly(gate));

  for (const [path, type] of Object.entries({ [STYLE]: 'text/css', [SCRIPT]: 'text/javascript' })) {
    const text = readFileSync(builtFile(`desk${path.slice(HOME.length)}` as `desk/${string}`), 'utf8');
    door.get(path, (c) => c.body(text, 200, { 'Content-Type': `${type}; charset=utf-8` }));
  }
  door.post(UNLOCK, formLimit, async (c) =>
    unlock(c, new URLSearchParams(await c.req.text()).get('key') ?? '', HOME),
  );
  // The last key is the stored one, which is too long to be guessed from its proofs.
  door.get(PROOF, (c) => c.text(proofOf(keys().at(-1) ?? '', c.req.query('challenge') ?? '')));
  door.post(LOCK, (c) => {
    deleteCookie(c, cookieName(c), cookie);
    return c.redirect(HOME, 303);
  });

  door.use(everything, async (c, next) => {
    const given = c.req.query('key');
    if (given !== undefined) return unlock(c, given, new URL(c.req.url).pathname);
    const status = gate.check(c, getCookie(c, cookieName(c)) ?? '', keys().map(passFor));
    if (status !== 200) return turnAway(c, status, false);
    if (c.req.path === BACKUPS) return atMost(MOST_BACKUP_MB, 'a backup')(c, next);
    return (c.req.path === FILES ? fileLimit : formLimit)(c, next);
  });
  if (controls) door.route('/', controls);
  door.all(everything, async (c) => {
    const response = await answer(c.req.raw);
    // Made anew, it takes the server's safety headers too.
    return c.newResponse(response.body, response);
  });
  return door;
}

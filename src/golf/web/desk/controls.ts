import { Hono } from 'hono';
import { Refusal } from '../../../refusal.js';
import type { Host } from '../serve.js';
import { refusedPage } from './pages/locked.js';
import { quitPage, stoppedPage } from './pages/quit.js';
import { ADMIT, PHONES, QUIT } from './paths.js';

/** Long enough for the last page to fetch its styles. */
const PARTING_MS = 500;

/** What the desk does to its own server: lets phones in, and stops. */
export function controlsOf({ listener, quit }: Pick<Host, 'listener' | 'quit'>): Hono {
  return new Hono()
    .post(`${ADMIT}/:whom{phones|none}`, async (c) => {
      try {
        await listener.admitOthers(c.req.param('whom') === 'phones');
        return c.redirect(PHONES, 303);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const port = `port ${listener.address.port}`;
        return c.html(
          refusedPage(`Another program has ${port}. Close it, or restart the computer, and try again.`),
          409,
        );
      }
    })
    .get(QUIT, (c) => c.html(quitPage({ hasPhones: !listener.isOnLoopback })))
    .post(QUIT, (c) => {
      setTimeout(quit, PARTING_MS);
      return c.html(stoppedPage());
    });
}

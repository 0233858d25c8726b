import { createHash, timingSafeEqual } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';

const MOST_GUESSES = 20;
const WINDOW_MS = 60_000;
/** Beyond this many, the client who began guessing first is forgotten. */
const MOST_CLIENTS = 10_000;

export const TOO_MANY_GUESSES = 'Too many wrong keys have come from this address. Try again in a minute.';
export const RETRY_AFTER = { 'Retry-After': `${WINDOW_MS / 1000}` };

/** Digests have one length, as a comparison in constant time needs. */
const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Checks the desk's keys and the scorers' tokens, and stops listening to a client who guesses. */
export class Gate {
  /** By client, oldest first. A phone that repeats one old token has made one guess. */
  private readonly guessers = new Map<string, { since: number; guesses: Set<string> }>();

  /** `publicUrl` is where a proxy on this machine serves the site. */
  constructor(readonly publicUrl?: URL) {}

  /** The status of a request that gives this key. One who is shut out cannot learn that it was right. */
  check(c: Context, given: string, wanted: readonly string[]): 200 | 401 | 429 {
    if (given === '') return 401;
    this.forgetOld();
    const client = this.clientOf(c);
    const guesser = this.guessers.get(client) ?? { since: Date.now(), guesses: new Set() };
    if (guesser.guesses.size > MOST_GUESSES) return 429;
    const digest = digestOf(given);
    if (wanted.some((each) => timingSafeEqual(digest, digestOf(each)))) return 200;
    guesser.guesses.add(digest.toString('base64'));
    this.guessers.set(client, guesser);
    return guesser.guesses.size > MOST_GUESSES ? 429 : 401;
  }

  /** The proxy adds the last address. Those before it, or any without a proxy, are the client's own say. */
  private clientOf(c: Context): string {
    const forwarded = this.publicUrl && c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim();
    return forwarded || ((c.env as HttpBindings | undefined)?.incoming?.socket.remoteAddress ?? '');
  }

  private forgetOld(): void {
    for (const [client, { since }] of this.guessers) {
      if (Date.now() - since < WINDOW_MS && this.guessers.size <= MOST_CLIENTS) return;
      this.guessers.delete(client);
    }
  }
}

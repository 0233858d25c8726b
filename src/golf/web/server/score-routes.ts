import { setTimeout as sleep } from 'node:timers/promises';
import { Hono, type MiddlewareHandler } from 'hono';
import { Committee } from '../../operations/committee.js';
import type { GolfDatabase } from '../../operations/database.js';
import { oneAtATime } from '../thread.js';
import type { Gate } from './gate.js';
import { type Accepted, smallBodiesOnly, tokenRequired } from './guards.js';
import { parseScoreEntry, parseSentScore } from './score-entry.js';

/** A phone hears that the database is busy before it would give the signal up for lost. */
const BUSY_MS = 3000;

const KEPT_SECONDS = 365 * 24 * 60 * 60;

/** Lets a phone open the scorer's page from its cache. The page itself looks for a newer version. */
const keptByPhones: MiddlewareHandler = async (c, next) => {
  await next();
  const isPart = c.req.path === '/score' || c.req.query('version') !== undefined;
  if (isPart && c.res.ok) c.header('Cache-Control', `private, max-age=${KEPT_SECONDS}`);
  if (c.req.path.endsWith('/offline.js')) c.header('Service-Worker-Allowed', '/score');
};

/** The routes that take scores, and what the scorer's page needs of the others. */
export function scoreRoutes(db: GolfDatabase, gate: Gate, tokens: Accepted): Hono {
  const committee = new Committee(db);
  // Scores that are held up by a long import are stored in the order they came.
  const inTurn = oneAtATime();
  return new Hono()
    .use('/score', keptByPhones)
    .use('/clubhouse/*', keptByPhones)
    .use('/api/scoring/*', tokenRequired(gate, tokens))
    .post('/api/scores', tokenRequired(gate, tokens), smallBodiesOnly, async (c) => {
      const { player, hole, result, ...options } = parseScoreEntry(await c.req.text());
      return c.json(await inTurn(() => committee.score(player, hole, result, { ...options, fromWeb: true })));
    })
    .post('/api/scoring/scores', smallBodiesOnly, async (c) => {
      // The score keeps its turn, and the phone gets the receipt when it sends it again.
      const score = parseSentScore(await c.req.text());
      const stored = inTurn(() => committee.sentScore(score));
      const receipt = await Promise.race([stored, sleep(BUSY_MS, null, { ref: false })]);
      return receipt
        ? c.json(receipt)
        : c.json({ error: 'Another program is writing to the database.' }, 503);
    });
}

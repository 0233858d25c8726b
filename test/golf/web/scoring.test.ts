import { describe, expect, test } from 'vitest';
import { today } from '../../../src/clock.js';
import { type Cells, card, sheet } from '../support.js';
import { MEDAL, siteOnFile, TOKEN } from './support.js';

async function scorerOf(rows: Cells[] = MEDAL) {
  const site = await siteOnFile(rows);
  const headers = { Authorization: `Bearer ${TOKEN}` };
  const request = (fields: object) => {
    const score = {
      id: 'a',
      tournament: 'medal',
      round: 1,
      player: 'Bo',
      hole: 18,
      result: '3',
      before: null,
    };
    const body = JSON.stringify({ ...score, ...fields });
    return site.app.request('/api/scoring/scores', { method: 'POST', headers, body });
  };
  return {
    ...site,
    request,
    ask: async (path: string) => (await site.get(`/api/scoring/${path}`, headers)).json(),
    /** Bo's last hole in 3, but for these fields. */
    sent: async (fields: object = {}) => (await request(fields)).json(),
  };
}

test("the scorer's routes need the token", async () => {
  const { app } = await scorerOf();
  expect((await app.request('/api/scoring/field')).status).toBe(401);
  expect((await app.request('/api/scoring/scores', { method: 'POST', body: '{}' })).status).toBe(401);
});

test('cards are given for those who are entered', async () => {
  const { cards } = await (await scorerOf()).ask('cards?round=1&player=cy&player=Nobody');
  expect(cards).toMatchObject([{ name: 'Cy', results: Array(18).fill(null) }]);
});

describe('the round that is offered', () => {
  test('is the next only once this one is over', async () => {
    const { ask, golf, sent } = await scorerOf(MEDAL.slice(0, -1));
    await golf('round', 2, '--date', today());
    expect((await ask('field')).round).toBe(1);
    await sent();
    expect((await ask('field')).round).toBe(2);
  });

  test('does not wait for a player who has withdrawn', async () => {
    const { ask, golf } = await scorerOf(MEDAL.slice(0, -1));
    await golf('entry', 'Bo', '--status', 'withdrawn');
    await golf('round', 2, '--date', today());
    expect(await ask('field')).toMatchObject({ round: 2, players: ['Ann'], out: ['Bo has withdrawn.'] });
    expect((await ask('field?round=1')).players).toEqual(['Ann', 'Bo']);
  });

  test("is today's, and not a finished morning's tomorrow", async () => {
    const { ask, golf } = await scorerOf(sheet([['Ann', ...card()]]));
    await golf('round', 2, '--date', '2099-01-01');
    expect((await ask('field')).round).toBe(1);
  });
});

test('the cut is foreseen when the next round begins before every card is in', async () => {
  const { ask, golf } = await scorerOf();
  await golf('rules', '--cut', 5, '--cut-after', 1);
  await golf('round', 2);
  expect(await ask('field?round=2&player=Bo&player=Ann&player=Gone')).toMatchObject({
    players: ['Ann'],
    dropped: ['Bo', 'Gone'],
  });
});

describe("a phone's score", () => {
  test('gets its first receipt again, after an undo, a rename and the close of its round', async () => {
    const { ask, golf, sent } = await scorerOf();
    expect(await sent()).toEqual({ outcome: 'stored' });
    expect(await sent({ id: 'b' })).toEqual({ outcome: 'unchanged' });
    await golf('undo');
    await golf('rename', 'player', 'Bo', 'Beau');
    await golf('round', 1, '--close');
    expect([await sent(), await sent({ id: 'b' })]).toEqual([
      { outcome: 'stored' },
      { outcome: 'unchanged' },
    ]);
    expect((await ask('cards?round=1&player=Beau')).cards[0].results[17]).toBeNull();
  });

  test('is barred by a round that closes while it waits for the database', async () => {
    const { other, sent } = await scorerOf();
    other.sqlite.exec('begin immediate; update rounds set closed = 1');
    const receipt = sent();
    await new Promise((resolve) => setImmediate(resolve));
    other.sqlite.exec('commit');
    expect(await receipt).toMatchObject({ outcome: 'barred', bar: 'closed' });
    expect(await sent({ despite: ['closed'] })).toEqual({ outcome: 'stored' });
  });

  test.each<[object, number]>([
    [{ id: undefined }, 400],
    [{ id: 'x'.repeat(65) }, 400],
    [{ hole: 19 }, 400],
    [{ hole: 19, result: '-' }, 400],
    [{ result: 'fzh' }, 400],
    [{ date: '1999-01-01' }, 404],
    [{ player: 'B' }, 404],
  ])('with %j gets %i', async (fields, status) => {
    expect((await (await scorerOf()).request(fields)).status).toBe(status);
  });
});

test('POST /api/scores still changes a closed round', async () => {
  const { golf, post } = await scorerOf();
  await golf('round', 1, '--close');
  expect((await post()).status).toBe(200);
});

test("phones may keep the scorer's page and its files, and nothing else", async () => {
  const { get, page } = await scorerOf();
  const files = [...(await page('/score')).matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => `/${path}`);
  const isKept = async (path: string) => /max-age/.test(`${(await get(path)).headers.get('Cache-Control')}`);
  expect(await Promise.all(['/score', ...files].map(isKept))).toEqual([true, true, true, true]);
  expect(await Promise.all(['/', '/clubhouse/site.css'].map(isKept))).toEqual([false, false]);
});

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { today } from '../../../src/clock.js';
import { type Cells, card, sheet } from '../support.js';
import { BLANK, MEDAL, siteOnFile, TOKEN } from './support.js';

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
    expect((await ask('field?round=1')).players).toEqual(['Ann']);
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
    const { other, request } = await scorerOf();
    other.sqlite.exec('begin immediate; update rounds set closed = 1');
    const answer = request({});
    await new Promise((resolve) => setImmediate(resolve));
    other.sqlite.exec('commit');
    expect((await answer).status).toBe(423);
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

describe("the scorers' token", () => {
  /** With the status that both routes give for a 9 on a hole, or an 8, whatever it holds. */
  async function lockable(rows: Cells[] = MEDAL) {
    const site = await scorerOf(rows);
    async function status(player: string, hole = 1, round = 1) {
      const posted = await site.post({ player, hole, round, result: '9' });
      const sent = await site.request({
        id: `${player} ${hole} ${round}`,
        player,
        hole,
        round,
        result: '8',
        before: '9',
      });
      expect(sent.status).toBe(posted.status);
      return posted.status;
    }
    return { ...site, status };
  }

  function nextDay() {
    vi.setSystemTime(Date.now() + 36 * 3_600_000);
    onTestFinished(() => void vi.useRealTimers());
  }

  test('changes no closed round, though the committee can', async () => {
    const { golf, status, request } = await lockable();
    await golf('round', 1, '--close');
    expect([await status('Ann'), await status('Bo', 18), await status('Cy')]).toEqual([423, 423, 423]);
    expect((await request({ despite: ['closed'] })).status).toBe(423);
    await golf('score', 'Bo', 18, 3);
    await golf('round', 1, '--reopen');
    expect(await status('Cy')).toBe(200);
  });

  test.each(['withdrawn', 'disqualified', 'cut'])(
    'changes no card of one who is %s, begun or not',
    async (word) => {
      const { golf, status } = await lockable();
      for (const name of ['Bo', 'Cy']) await golf('entry', name, '--status', word);
      await golf('entry', 'Ann', '--status', 'incomplete');
      expect([await status('Bo', 18), await status('Cy'), await status('Ann')]).toEqual([423, 423, 200]);
    },
  );

  test('changes no begun card of one who missed the cut', async () => {
    const { golf, status } = await lockable(
      sheet([
        ['Ann', ...card()],
        ['Bo', ...card({ 1: 1 })],
      ]),
    );
    await golf('round', 2);
    expect(await status('Bo', 1, 2)).toBe(200);
    await golf('rules', '--cut', 1, '--cut-after', 1);
    expect([await status('Bo', 2, 2), await status('Ann', 2, 2)]).toEqual([423, 200]);
  });

  test("goes by the round's date for a file's card, and by its last blank for any other", async () => {
    const { golf, status } = await lockable();
    await golf('round', 1, '--date', '2020-04-01');
    expect([await status('Ann'), await status('Bo', 18), await status('Bo')]).toEqual([423, 200, 200]);
    nextDay();
    expect([await status('Bo', 2), await status('Cy')]).toEqual([423, 200]);
  });

  test('is let into an old card by no correction, undo or merge', async () => {
    const { golf, status } = await lockable();
    await golf('score', 'Bo', 18, 4);
    await golf('card', 'Cy', '--total', 80);
    nextDay();
    await golf('score', 'Bo', 2, 7);
    await golf('card', 'Bo', ...card({ 3: 1 }));
    await golf('card', 'Cy', ...card());
    await golf('score', 'Ann', 2, '-');
    await golf('undo');
    expect([await status('Ann'), await status('Bo'), await status('Cy')]).toEqual([423, 423, 423]);
    await golf('entry', 'Di', '--add');
    await golf('rename', 'player', 'Bo', 'Di', '--merge');
    expect(await status('Di')).toBe(423);
  });

  test("changes a side's finished ball through neither partner", async () => {
    const pair = sheet(
      [
        ['Ann', 'Owls', ...card()],
        ['Bo', 'Owls', ...BLANK],
      ],
      { columns: ['Team'] },
    );
    const { golf, status } = await lockable(pair);
    await golf('rules', '--play', 'foursomes');
    expect(await status('Bo', 2)).toBe(200);
    nextDay();
    expect([await status('Ann'), await status('Bo')]).toEqual([423, 423]);
  });
});

test("phones may keep the scorer's page and its files, and nothing else", async () => {
  const { get, page } = await scorerOf();
  const files = [...(await page('/score')).matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => `/${path}`);
  const isKept = async (path: string) => /max-age/.test(`${(await get(path)).headers.get('Cache-Control')}`);
  expect(await Promise.all(['/score', ...files].map(isKept))).toEqual([true, true, true, true]);
  expect(await Promise.all(['/', '/clubhouse/site.css'].map(isKept))).toEqual([false, false]);
});

import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { CourseRepository } from '../../../src/golf/index.js';
import { history } from '../../../src/golf/operations/read/history.js';
import { type Cells, card, csvFile, databaseWith, STROKE_INDEXES, sheet } from '../support.js';
import { rowsOf, siteOn, siteOnFile, siteWith, TOKEN } from './support.js';

type Site = ReturnType<typeof siteOn>;

const changesFromPhones = ({ db }: Site) =>
  [...history(db, {}).changes]
    .filter(({ source }) => source === 'web')
    .map(({ before, after }) => [before, after]);

describe('GET /api/leaders', () => {
  test('gives what golf leaders gives', async () => {
    const site = await siteWith();
    const board = await (await site.get('/api/leaders?tournament=MED&top=1')).json();
    expect(board.players).toMatchObject([{ name: 'Ann', score: -2 }]);
    expect(board).toEqual(await new CourseRepository(site.db).leaders({ top: 1 }));
  });

  test.each([
    ['leaders?tournament=open', 404],
    ['leaders?top=-1', 400],
    ['leaders?top=1.5', 400],
    ['nothing', 404],
  ])('%s gets %i and an error', async (path, status) => {
    const response = await (await siteWith()).get(`/api/${path}`);
    expect([response.status, await response.json()]).toEqual([status, { error: expect.any(String) }]);
  });
});

describe('POST /api/scores', () => {
  test('a score sent twice is stored once', async () => {
    const site = await siteWith();
    const responses = await Promise.all([site.post({ before: null }), site.post({ before: null })]);
    expect(responses.map(({ status }) => status)).toEqual([200, 200]);
    expect(changesFromPhones(site)).toEqual([[null, '3']]);
  });

  test('a late retry cannot undo a correction', async () => {
    const site = await siteWith();
    await site.post({ before: null });
    await site.post({ before: '3', result: '5' });
    expect((await site.post({ before: null })).status).toBe(409);
    expect(rowsOf(await site.page())).toContain('2 Bo +1 F 73');
  });

  test.each<[string, number, (site: Site) => Promise<Response>]>([
    ['no token', 401, (site) => site.post({}, null)],
    ['a wrong token', 401, (site) => site.post({}, `${TOKEN}x`)],
    ['a body that is not JSON', 400, (site) => site.send('{')],
    ['a body of null', 400, (site) => site.send('null')],
    ['no tournament', 400, (site) => site.post({ tournament: undefined })],
    ['a number for a result', 400, (site) => site.post({ result: 3 })],
    ['a number for before', 400, (site) => site.post({ before: 3 })],
    ['a list for a hole', 400, (site) => site.post({ hole: [1] })],
    ['a nineteenth hole', 400, (site) => site.post({ hole: 19 })],
    ['a shot that golf lacks', 400, (site) => site.post({ result: 'fzh' })],
    ['an unknown tournament', 404, (site) => site.post({ tournament: 'open' })],
    ["part of a tournament's name", 404, (site) => site.post({ tournament: 'med' })],
    ["part of a player's name", 404, (site) => site.post({ player: 'An' })],
    ['a body over 64 KB', 413, (site) => site.post({ player: 'x'.repeat(65_536) })],
  ])('%s gets %i and stores nothing', async (_, status, request) => {
    const site = await siteWith();
    const response = await request(site);
    expect([response.status, await response.json()]).toEqual([status, { error: expect.any(String) }]);
    expect(changesFromPhones(site)).toEqual([]);
  });

  test('while another program writes, pages are served and scores wait in order', async () => {
    const site = await siteOnFile();
    site.other.sqlite.exec('begin immediate');
    const posts = [site.post({ before: null }), site.post({ before: '3', result: '4' })];
    expect(rowsOf(await site.page())).toContain('2 Bo E 17 68');
    site.other.sqlite.exec('commit');
    await Promise.all(posts);
    expect(changesFromPhones(site)).toEqual([
      [null, '3'],
      ['3', '4'],
    ]);
  });

  test("a database that cannot be written is not the client's fault, and its path stays private", async () => {
    const site = await siteOnFile();
    site.db.sqlite.pragma('query_only = on');
    const response = await site.post();
    expect(response.status).toBe(503);
    expect(await response.text()).not.toContain('golf.db');
  });
});

test("events follow the server's own scores and other programs'", async () => {
  const site = await siteOnFile();
  const events = (await site.get('/api/events')).body?.pipeThrough(new TextDecoderStream()).getReader();
  const next = async () => Number(/^data: (\d+)/.exec((await events?.read())?.value ?? '')?.[1]);
  const greeting = await next();
  await site.post();
  const own = await next();
  await site.golf('score', 'Cy', 1, 4);
  expect(own).toBeGreaterThan(greeting);
  expect(await next()).toBeGreaterThan(own);
  await events?.cancel();
});

test("a scorecard follows every change to its scores, entry, round and rules, and the leader's", async () => {
  const site = await siteOnFile();
  const changes: [Cells, string][] = [
    [['score', 'Bo', 1, 'frgh'], 'Shots f r g h'],
    [['score', 'Ann', 1, 2], 'ending at: Bo E, Ann −3'],
    [['rules', '--format', 'net'], 'Playing handicap 0'],
    [['entry', 'Bo', '--handicap', 9], 'Playing handicap 9'],
    [['round', 1, '--stroke-index', STROKE_INDEXES.join()], 'SI 7 11 17'],
  ];
  for (const [command, shown] of changes) {
    const read = async () => (await site.follow('Bo')).replace(/<(?!svg)[^>]*>/g, ' ').replace(/ +/g, ' ');
    expect(await read()).not.toContain(shown);
    await site.golf(...command);
    expect(await read()).toContain(shown);
  }
});

test.each([
  ['localhost:8080', 200],
  ['127.0.0.1', 200],
  ['[::1]:8080', 200],
  ['golf.example', 403],
  ['localhost.golf.example', 403],
  ['127.0.0.1.golf.example', 403],
])('on loopback, the host %s gets %i', async (host, status) => {
  const db = await databaseWith([csvFile(sheet([['Ann', ...card()]]))]);
  expect((await siteOn(db).get(`http://${host}/`)).status).toBe(status);
  expect((await siteOn(db, { onLoopback: false }).get(`http://${host}/`)).status).toBe(200);
});

test.each(['/', '/score', '/nowhere', '/clubhouse/scorer.js'])(
  '%s has a strict policy and no token',
  async (path) => {
    const response = await (await siteWith()).get(path);
    expect(response.headers.get('Content-Security-Policy')).toMatch(
      /^default-src 'none'; script-src 'self';/,
    );
    expect(await response.text()).not.toContain(TOKEN);
  },
);

test('a page is compressed for those who can read it so', async () => {
  const site = await siteWith();
  const response = await site.get('/', { 'Accept-Encoding': 'br, gzip' });
  expect(response.headers.get('Content-Encoding')).toBe('gzip');
  expect(String(gunzipSync(await response.arrayBuffer()))).toBe(await site.page());
});

import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { Hono } from 'hono';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Gate } from '../../../src/golf/web/server/gate.js';
import { scratchFile } from '../../support/run.js';
import { club, csvFile } from '../support.js';
import { served } from './served.js';
import { MEDAL, TOKEN } from './support.js';

const KEY = 'the-desk-key';
const NAME = 'scores.example.test';

async function medal() {
  const commands = club();
  await commands.golf('import', csvFile(MEDAL));
  return commands;
}

/** Unlike `fetch`, this can name any host while it speaks to loopback. */
async function ask(port: number, path: string, headers = {}, method = 'GET') {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, headers, method, agent: false }).end(),
    'response',
  );
  const text = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, cookie: response.headers['set-cookie']?.[0] ?? '', text };
}

async function signedIn(port: number, headers = {}) {
  const { cookie } = await ask(port, `/desk?key=${KEY}`, headers);
  return (path: string, method = 'GET', more: object = { 'Sec-Fetch-Site': 'same-origin' }) =>
    ask(port, path, { ...headers, Cookie: cookie.split(';')[0], ...more }, method);
}

describe.skipIf(process.platform !== 'linux')('on a laptop', () => {
  /** A browser that only notes the addresses that it is given. */
  function browser() {
    const program = scratchFile('browser', '#!/bin/sh\necho "$1" >> "$0.opened"\n');
    chmodSync(program, 0o755);
    const opened = () =>
      existsSync(`${program}.opened`) ? readFileSync(`${program}.opened`, 'utf8').trim().split('\n') : [];
    return { opened, options: { deskKey: '', flags: ['--open'], env: { BROWSER: program } } };
  }

  test('--open opens the desk, and a second start opens the same one', async () => {
    const [{ path }, { opened, options }] = [club(), browser()];
    const first = await served(path, options);
    await expect.poll(opened).toEqual([first.url]);
    const second = await served(path, options);
    expect((await second.ended)[0]).toBe(0);
    await expect.poll(opened).toEqual([first.url, first.url]);
  });

  test('--open serves the desk though there is no browser', async () => {
    const { port } = await served(club().path, {
      deskKey: KEY,
      flags: ['--open'],
      env: { BROWSER: 'no-such-browser' },
    });
    expect((await (await signedIn(port))('/desk')).status).toBe(200);
  });

  test("--open passes over another program's port, and sends it no key", async () => {
    const asked: string[] = [];
    const other = createServer((sent, response) => response.end(`${asked.push(sent.url ?? '')}`)).listen(
      0,
      '127.0.0.1',
    );
    await once(other, 'listening');
    onTestFinished(() => void other.close());
    const { port } = other.address() as AddressInfo;
    const [{ path, json }, { opened, options }] = [await medal(), browser()];
    const { desk } = await json('keys');
    // As a desk that crashed would have left it.
    writeFileSync(`${path}.desk`, `http://127.0.0.1:${port}/`);

    const started = await served(path, { ...options, port });
    expect(started.port).toBeGreaterThan(port);
    await expect.poll(opened).toEqual([`http://127.0.0.1:${started.port}/desk?key=${desk}`]);
    expect(asked).toEqual([expect.not.stringContaining(desk)]);
  });

  test('the switch lets other addresses in, and shuts them out with their open pages', async () => {
    const { port } = await served((await medal()).path, { deskKey: KEY });
    const desk = await signedIn(port);
    // On Linux this is the computer's too, but a listener on 127.0.0.1 does not hear it.
    const phone = () => connect(port, '127.0.0.2');
    await expect(once(phone(), 'connect')).rejects.toThrow('ECONNREFUSED');
    expect(
      (await ask(port, '/desk/live/admit/phones', { 'Sec-Fetch-Site': 'same-origin' }, 'POST')).status,
    ).toBe(401);

    expect((await desk('/desk/live/admit/phones', 'POST')).status).toBe(303);
    const viewer = phone();
    viewer.write('GET /api/events HTTP/1.1\r\nHost: clubhouse\r\n\r\n');
    expect(String(await once(viewer, 'data'))).toContain('200 OK');
    expect((await desk('/desk/live')).text).toContain('Shut phones out');

    await Promise.all([desk('/desk/live/admit/none', 'POST'), once(viewer.resume(), 'close')]);
    await expect(once(phone(), 'connect')).rejects.toThrow('ECONNREFUSED');
    expect((await ask(port, '/', { Host: 'clubhouse' })).status).toBe(403);
  });

  test("Quit leaves the database's file alone holding everything", async () => {
    const { path } = await medal();
    const { port, ended } = await served(path, { deskKey: KEY });
    const desk = await signedIn(port);
    expect((await desk('/desk')).text).toContain('href="/desk/quit"');
    expect((await desk('/desk/quit', 'POST', { 'Sec-Fetch-Site': 'cross-site' })).status).toBe(403);
    expect((await desk('/desk/quit', 'POST')).text).toContain('has stopped');
    expect((await ended)[0]).toBe(0);
    expect(['-wal', '.desk'].filter((ending) => existsSync(path + ending))).toEqual([]);
  });

  test('a folder that cannot be made gets a plain message', async () => {
    const db = join(scratchFile('a file', ''), 'golf.db');
    expect(await club().refusal('desk', '--open', '--db', db)).toMatch(/^Cannot .*a file/);
  });
});

describe('behind a proxy', () => {
  const PROXIED = { Host: NAME, 'X-Forwarded-For': '192.0.2.1' };
  const hosted = async () =>
    served((await medal()).path, { token: TOKEN, deskKey: KEY, flags: ['--public', `https://${NAME}`] });

  test('it has one name, in its links too, and takes changes from that origin alone', async () => {
    const { port, url, printed } = await hosted();
    expect([new URL(url).hostname, printed]).toEqual([
      '127.0.0.1',
      expect.stringContaining(`https://${NAME}/score`),
    ]);
    expect((await ask(port, '/', { Host: 'other.example.test' })).status).toBe(403);
    expect((await ask(port, `/desk?key=${KEY}`, PROXIED)).cookie).toContain('; Secure');
    const desk = await signedIn(port, PROXIED);
    const { text } = await desk('/desk/live');
    expect(text).toContain(`https://${NAME}/score#token=${TOKEN}`);
    expect(text).not.toMatch(/127\.0\.0\.1|Quit|phones in/);
    const lockFrom = async (Origin: string) => (await desk('/desk/lock', 'POST', { Origin })).status;
    expect([await lockFrom(`https://${NAME}`), await lockFrom(`http://${NAME}`)]).toEqual([303, 403]);
    for (const path of ['/desk/quit', '/desk/live/admit/phones'])
      expect((await desk(path, 'POST')).status).toBe(404);
  });

  test('one who guesses keys or tokens is shut out, whoever they claim to be, and nobody else is', async () => {
    const { port } = await hosted();
    const from = (address: string, more = {}) => ({ Host: NAME, 'X-Forwarded-For': address, ...more });
    const statuses: number[] = [];
    for (let nth = 1; nth <= 21; nth++) {
      const headers = from(`198.51.100.${nth}, 192.0.2.1`, { Authorization: `Bearer guess-${nth}` });
      statuses.push(
        (await ask(port, nth % 2 ? `/desk?key=guess-${nth}` : '/api/scoring/field', headers)).status,
      );
    }
    expect(statuses).toEqual([...Array(20).fill(401), 429]);
    const tries = [
      [`/desk?key=${KEY}`, '192.0.2.1'],
      ['/', '192.0.2.1'],
      [`/desk?key=${KEY}`, '192.0.2.2'],
    ];
    const answers = await Promise.all(tries.map(([path, address]) => ask(port, path, from(address))));
    expect(answers.map(({ status }) => status)).toEqual([429, 200, 303]);
  });

  test.each([['scores.example.test'], [`http://${NAME}`], [`https://${NAME}/golf`], [`https://me@${NAME}`]])(
    '%s is no public address',
    async (url) => {
      expect(await (await medal()).refusal('serve', '--public', url)).toContain(
        'Write https:// and the name alone',
      );
    },
  );

  test('it listens on loopback alone', async () => {
    const flags = ['--public', `https://${NAME}`, '--host', '0.0.0.0'];
    expect(await (await medal()).refusal('serve', ...flags)).toContain('Leave out --host');
  });
});

test('one old token is one guess, a forwarded address counts only behind a proxy, and a minute clears all', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const gate = new Gate();
  const app = new Hono().get('/:key', (c) => c.body(null, gate.check(c, c.req.param('key'), ['right'])));
  const statusOf = async (key: string) =>
    (await app.request(`/${key}`, { headers: { 'X-Forwarded-For': key } })).status;
  for (let nth = 0; nth < 30; nth++) await statusOf('old');
  expect(await statusOf('right')).toBe(200);
  for (let nth = 0; nth < 20; nth++) await statusOf(`guess-${nth}`);
  expect(await statusOf('right')).toBe(429);
  vi.advanceTimersByTime(60_000);
  expect(await statusOf('right')).toBe(200);
});

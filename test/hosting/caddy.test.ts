import { once } from 'node:events';
import { request } from 'node:https';
import { expect, test } from 'vitest';
import { CLUB_HOST } from '../browser/club-network.js';
import { fillIn, follow, KEY, press } from '../browser/desk-support.js';
import { open, pickGroup, statusOf, tap } from '../browser/support.js';
import { club, csvFile } from '../golf/support.js';
import { served } from '../golf/web/served.js';
import { MEDAL, TOKEN } from '../golf/web/support.js';
import { caddyFor, deployed, freePort } from './caddy.js';

/** The desk as the shipped unit starts it, behind Caddy. */
async function hosted() {
  const commands = club();
  await commands.golf('import', csvFile(MEDAL));
  const site = new URL(`https://${CLUB_HOST}:${await freePort()}/`);
  expect(deployed('clubhouse.service')).toMatch(/golf desk .*--port 8080 --public https:/);
  const server = await served(commands.path, { token: TOKEN, deskKey: KEY, flags: ['--public', site.href] });
  const caddy = await caddyFor(site, server.port);
  async function send(path: string, headers = {}, body?: string) {
    const to = { host: '127.0.0.1', port: site.port, servername: site.hostname, rejectUnauthorized: false };
    const sent = request({
      ...to,
      path,
      method: body ? 'POST' : 'GET',
      headers: { Host: site.host, ...headers },
      agent: false,
    });
    return (await once(sent.end(body), 'response'))[0];
  }
  return { ...commands, site, server, caddy, send };
}

test('the desk saves, and so does a browser that sends no Sec-Fetch-Site', async () => {
  const { site, json, send } = await hosted();
  const page = await open(`${site}desk?key=${KEY}`, { viewport: { width: 1280, height: 720 } });
  await follow(page, 'Members');
  await fillIn(page, { Name: 'Di Divot' });
  const [posted] = await Promise.all([
    page.waitForRequest((each) => each.method() === 'POST'),
    press(page, /^Add/),
  ]);
  const [cookie] = await page.context().cookies();
  expect(cookie).toMatchObject({ secure: true, httpOnly: true });

  const form = (posted.postData() ?? '').replace('Di+Divot', 'Eve+Eagle');
  const from = (Origin: string) =>
    send('/desk/members', { Cookie: `${cookie.name}=${cookie.value}`, Origin }, form);
  expect((await from('https://elsewhere.test')).statusCode).toBe(403);
  expect((await from(site.origin)).statusCode).toBe(303);
  expect((await json('members')).members.map(({ name }) => name)).toEqual(['Di Divot', 'Eve Eagle']);
});

test('live events come one by one, and no key is logged when the desk is down', async () => {
  const { golf, send, server, caddy } = await hosted();
  const events = await send('/api/events', { 'Accept-Encoding': 'gzip, zstd' });
  const next = async () => Number(/data: (\d+)/.exec(String(await once(events, 'data')))?.[1]);
  const first = await next();
  const [second] = await Promise.all([next(), golf('score', 'Bo', 18, 3)]);
  expect(second).toBeGreaterThan(first);
  events.destroy();

  await server.interrupt();
  expect((await send(`/desk?key=${KEY}`)).statusCode).toBe(502);
  await expect.poll(caddy.log).toContain('"status":502');
  expect(caddy.log()).not.toContain(KEY);
});

test("the scorer's page reloads with no signal, and sends its score when the signal is back", async () => {
  const { site, caddy, json } = await hosted();
  const phone = await open(`${site}score#token=${TOKEN}`);
  await pickGroup(phone, 'Bo');
  await phone.evaluate('navigator.serviceWorker.ready');
  await caddy.stop();
  await tap(phone, 'Bo', 'Par');
  await (await phone.context().newCDPSession(phone)).send('Network.clearBrowserCache');
  await phone.reload();
  await expect.poll(() => statusOf(phone)).toBe('1 waiting, offline');
  await caddy.start();
  await expect.poll(async () => (await json('scorecard', 'Bo')).rounds[0].holes[17].strokes).toBe(4);
});

test('a guesser cannot pass for others by claiming their addresses', async () => {
  const { send } = await hosted();
  let status = 0;
  for (let nth = 0; nth <= 20; nth++)
    status = (await send(`/desk?key=guess-${nth}`, { 'X-Forwarded-For': `192.0.2.${nth}` })).resume()
      .statusCode;
  expect(status).toBe(429);
});

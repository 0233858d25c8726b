import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { TOKEN } from '../golf/web/support.js';
import { clubNetwork } from './club-network.js';
import { programAt, tournamentDay, UNHURRIED } from './support.js';

// Safari's engine. Playwright drives only its own build of it, so Debian's is driven by W3C WebDriver.

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function webKit() {
  const port = await freePort();
  const driver = [programAt('WEBKIT_DRIVER', 'WebKitWebDriver'), `--port=${port}`];
  // In a group of its own, so that the display, the driver and the browser end together.
  const display = spawn(programAt('XVFB_RUN', 'xvfb-run'), ['-a', ...driver], {
    detached: true,
    stdio: 'ignore',
  });
  onTestFinished(() => void process.kill(-Number(display.pid)));

  async function post(path: string, body: object) {
    const reply = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect.poll(async () => (await fetch(`http://127.0.0.1:${port}/status`)).ok).toBe(true);
  const { sessionId } = await post('session', {
    capabilities: { alwaysMatch: { timeouts: { implicit: 20_000 } } },
  });
  const ask = (command: string, body = {}) => post(`session/${sessionId}/${command}`, body);
  const run = (script: string) => ask('execute/sync', { script, args: [] });
  await ask('window/rect', { width: 360, height: 700 });
  return {
    async open(url: string) {
      await ask('url', { url });
      await run(UNHURRIED);
    },
    async press(...texts: string[]) {
      for (const text of texts) {
        const value = `//*[self::button or self::label][not(@disabled)][contains(., "${text}")]`;
        const [id] = Object.values(await ask('element', { using: 'xpath', value }));
        await ask(`element/${id}/click`);
      }
    },
    shows: (text: string) => expect.poll(() => run('return document.body.innerText')).toContain(text),
  };
}

test('in WebKit, scores go in by number and by shot, wait for a signal, and reach the leaderboard', async () => {
  const [day, phone] = [await tournamentDay(), await webKit()];
  const network = await clubNetwork(day, '127.0.0.1');
  await phone.open(`${network.url}score#token=${TOKEN}`);
  await phone.press('Cy', 'Start scoring', 'Birdie');
  await expect.poll(day.scoresFromPhones).toEqual(['Cy 1: 3']);
  await phone.shows('All saved');
  network.signal = 'none';
  await phone.press('Next hole', 'More', 'Shot by shot', 'Fairway', 'Green', 'Holed');
  await phone.shows('1 waiting, offline');
  network.signal = 'good';
  await phone.shows('All saved');
  expect(await day.scoresFromPhones()).toEqual(['Cy 1: 3', 'Cy 2: fgh']);

  await phone.open(network.url);
  await phone.shows('−3');
  await day.golf('score', 'Cy', 3, 1);
  await phone.shows('−5');
});

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { urlsOf, welcomeLines } from '../../../src/golf/web/server/welcome.js';
import { club, csvFile } from '../support.js';
import { served } from './served.js';
import { MEDAL, rowsOf, TOKEN } from './support.js';

async function medal() {
  const commands = club();
  await commands.golf('import', csvFile(MEDAL));
  return commands;
}

test('the token outlasts a restart, and Ctrl-C ends the server though a viewer is connected', async () => {
  const { path } = await medal();
  const first = await served(path);
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const token = /Token: +(\w{20})/.exec(first.printed)?.[1];
  await Promise.all([fetch(first.url), fetch(`${first.url}api/events`)]);
  expect(await first.interrupt()).toBe(0);

  const { url } = await served(path);
  const body = JSON.stringify({ tournament: 'medal', round: 1, player: 'Bo', hole: 18, result: '1' });
  await fetch(`${url}api/scores`, { method: 'POST', body, headers: { Authorization: `Bearer ${token}` } });
  expect(rowsOf(await (await fetch(url)).text())[1]).toBe('1 Bo −3 F 69');
});

test('a named tournament stays on the front page through a rename, and comes back once imported again', async () => {
  const { path, golf } = await medal();
  const { url } = await served(path, { flags: ['--tournament', 'med'] });
  const front = async () => (await fetch(`${url}api/leaders`)).json();
  await golf('import', csvFile(MEDAL), '--tournament', 'April Medal');
  await golf('rename', 'tournament', 'medal', 'Jubilee Cup');
  expect(await front()).toMatchObject({ tournament: 'Jubilee Cup' });

  await golf('delete', '--tournament', 'Jubilee Cup', '--yes');
  expect(await front()).toEqual({ error: expect.stringContaining('deleted') });
  await golf('import', csvFile(MEDAL), '--tournament', 'medal');
  expect(await front()).toMatchObject({ tournament: 'medal' });
});

test("a token of the user's own is not printed", async () => {
  expect((await served((await medal()).path, { token: TOKEN })).printed).not.toContain(TOKEN);
});

test('a port in use is refused', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const { port } = other.address() as AddressInfo;
  expect(await (await medal()).refusal('serve', '--port', port)).toContain(`Port ${port} is in use`);
});

test('an unknown tournament, an empty host and a token that no browser can send are refused', async () => {
  const { refusal, run } = await medal();
  expect(await refusal('serve', '--tournament', 'open')).toContain('There is no tournament named "open"');
  expect(await refusal('serve', '--host', '')).toContain('--host needs an address');
  expect((await run(['serve'], { env: { GOLF_TOKEN: '合言葉' } })).stderr).toContain('ASCII');
});

test('serving creates no database', async () => {
  const { refusal, path } = club();
  expect(await refusal('serve')).toContain('golf import');
  expect(existsSync(path)).toBe(false);
});

test("open to the network, it gives the club's address and a code that holds the token", () => {
  const at = (address: string, internal = false) => [
    { address, internal, family: 'IPv4' } as NetworkInterfaceInfo,
  ];
  const urls = urlsOf({ address: '0.0.0.0', family: 'IPv4', port: 8080 }, () => ({
    lo: at('127.0.0.1', true),
    docker0: at('198.51.100.1'),
    wlan0: at('192.0.2.7'),
  }));
  expect(urls).toEqual(['http://192.0.2.7:8080/', 'http://198.51.100.1:8080/']);
  const lines = welcomeLines({ urls, token: 'a&b', isGiven: false, inColour: false });
  expect(lines.join('\n')).toContain(
    renderUnicodeCompact('http://192.0.2.7:8080/score#token=a%26b', { border: 2 }),
  );
});

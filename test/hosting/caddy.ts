import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { programAt } from '../browser/support.js';
import { scratchFolder } from '../support/run.js';

export const deployed = (name: string) =>
  readFileSync(join(import.meta.dirname, '../../deploy', name), 'utf8');

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Its own certificates, which nothing is told to trust, and no port but the site's. */
const ON_LOOPBACK = [
  'admin off',
  'local_certs',
  'skip_install_trust',
  'default_bind 127.0.0.1',
  'auto_https disable_redirects',
  'servers {\nprotocols h1 h2\n}',
];

/** Caddy with the shipped Caddyfile, serving `site` from the port `upstream`. */
export async function caddyFor(site: URL, upstream: number) {
  const home = scratchFolder();
  const config = deployed('Caddyfile')
    .replace(/^\{$/m, ['{', ...ON_LOOPBACK].join('\n'))
    .replace(/^scores\.example\.org/m, site.host)
    .replace(':8080', `:${upstream}`);
  writeFileSync(join(home, 'Caddyfile'), config);
  let logged = '';
  const answers = () =>
    once(
      get({
        host: '127.0.0.1',
        port: site.port,
        servername: site.hostname,
        headers: { Host: site.host },
        rejectUnauthorized: false,
        agent: false,
      }),
      'response',
    ).then(
      ([response]) => response.resume().statusCode,
      () => logged,
    );

  async function start() {
    const caddy = spawn(programAt('CADDY', 'caddy'), ['run'], {
      cwd: home,
      env: { HOME: home },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    caddy.stderr.on('data', (text) => {
      logged += text;
    });
    const ended = once(caddy, 'exit');
    const stop = async () => {
      caddy.kill('SIGKILL');
      await ended;
    };
    onTestFinished(stop);
    await expect.poll(answers).toBe(200);
    return stop;
  }
  return { start, stop: await start(), log: () => logged };
}

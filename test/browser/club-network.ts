import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** The browsers take this name to loopback, but trust it no more than an address on a club's Wi-Fi. */
export const CLUB_HOST = 'club.test';

/** The way from a phone to the server, which a test can break. */
export async function clubNetwork(server: { port: number }, host = CLUB_HOST) {
  const network = { url: '', signal: 'good' as 'good' | 'none' | 'replies lost' };
  const relay = createServer((asked, reply) => {
    const { signal } = network;
    if (signal === 'none') return void asked.socket.destroy();
    const { method, url: path } = asked;
    const headers = { ...asked.headers, host: 'localhost' };
    const onward = request({ host: '127.0.0.1', port: server.port, method, path, headers }, (answer) => {
      if (signal === 'replies lost' && method === 'POST') asked.socket.destroy();
      else answer.pipe(reply.writeHead(answer.statusCode ?? 500, answer.headers));
    });
    asked.pipe(onward.on('error', () => asked.socket.destroy()));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => relay.close().closeAllConnections());
  await once(relay, 'listening');
  network.url = `http://${host}:${(relay.address() as AddressInfo).port}/`;
  return network;
}

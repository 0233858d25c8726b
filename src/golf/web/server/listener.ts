import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { Refusal } from '../../../refusal.js';
import { codeOf } from '../../../sqlite/failure.js';
import { quote } from '../../../words.js';
import { isLoopback } from './guards.js';

export const LOOPBACK = '127.0.0.1';
export const EVERY_ADDRESS = '0.0.0.0';

/** How many ports are tried, where the next will do. */
const MOST_PORTS = 50;
const LAST_PORT = 65_535;

/** A port, which may move between this computer alone and its network. */
export class Listener {
  // Keep-alive probes end the event streams of phones that have left without a word.
  private readonly server = createServer({ keepAlive: true, keepAliveInitialDelay: 60_000 });
  private readonly sockets = new Set<Socket>();
  address: AddressInfo = { address: LOOPBACK, family: 'IPv4', port: 0 };

  static async on(host: string, port: number, { orNext = false } = {}): Promise<Listener> {
    const listener = new Listener();
    listener.server.on('connection', (socket) => {
      listener.sockets.add(socket.on('close', () => listener.sockets.delete(socket)));
    });
    await listener.listen(host, port, orNext ? Math.min(port + MOST_PORTS, LAST_PORT) : port);
    return listener;
  }

  get isOnLoopback(): boolean {
    return isLoopback(this.address.address);
  }

  answerWith(listener: RequestListener): void {
    this.server.on('request', listener);
  }

  /** Lets other devices in on the same port, or shuts them out, open pages and all. */
  async admitOthers(isWanted: boolean): Promise<void> {
    if (isWanted !== this.isOnLoopback) return;
    const { address, port } = this.address;
    this.server.close();
    try {
      await this.listen(isWanted ? EVERY_ADDRESS : LOOPBACK, port);
    } catch (error) {
      await this.listen(address, port);
      throw error;
    }
    for (const socket of isWanted ? [] : this.sockets) if (socket.localAddress !== LOOPBACK) socket.destroy();
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private async listen(host: string, port: number, lastPort = port): Promise<void> {
    try {
      await once(this.server.listen(port, host), 'listening');
      this.address = this.server.address() as AddressInfo;
    } catch (error) {
      const code = codeOf(error);
      // Windows keeps some ports to itself.
      if (port < lastPort && (code === 'EADDRINUSE' || code === 'EACCES'))
        return this.listen(host, port + 1, lastPort);
      if (code === 'EADDRINUSE')
        throw new Refusal(`Port ${port} is in use, perhaps by another golf serve. Pick another with --port.`);
      if (code === 'EACCES')
        throw new Refusal(`You may not use port ${port}. Pick one above 1023 with --port.`);
      throw new Refusal(
        `Cannot listen on ${quote(host)} (${code}). Give --host an address of this computer, or 0.0.0.0 for all.`,
      );
    }
  }
}

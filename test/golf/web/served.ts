import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const GOLF = join(import.meta.dirname, '../../../dist/bin/golf.cjs');

/** The built `golf serve`, or with a key `golf desk`, in a process of its own, which ends with the test. */
export async function served(
  db: string,
  { port = 0, token = '', flags = [] as string[], deskKey = undefined as string | undefined, env = {} } = {},
) {
  const server = spawn(
    process.execPath,
    [GOLF, deskKey === undefined ? 'serve' : 'desk', '--db', db, '--port', `${port}`, ...flags],
    {
      env: { ...process.env, GOLF_TOKEN: token, GOLF_DESK_TOKEN: deskKey, ...env },
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const ended = once(server, 'exit');
  /** Presses Ctrl-C, and gives the exit status. */
  const interrupt = async () => {
    server.kill('SIGINT');
    return (await ended)[0];
  };
  /** Closes its window, which hangs up twice. */
  const hangUp = async () => {
    server.kill('SIGHUP');
    setTimeout(() => server.kill('SIGHUP'), 1);
    await ended;
  };
  onTestFinished(interrupt);
  const printed = String(await Promise.race([once(server.stdout, 'data'), ended]));
  const url = new URL(printed.split('\n')[0] ?? '');
  return { url: url.href, port: Number(url.port), printed, ended, interrupt, hangUp };
}

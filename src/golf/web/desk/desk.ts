import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import type Open from 'open';
import { scratchFolder } from '../../../sqlite/leftovers.js';
import type { Terminal } from '../../../terminal/terminal.js';
import type { GolfDatabase } from '../../operations/database.js';
import { keysInForce } from '../../operations/keys.js';
import { type Desk, type Host, type ServeOptions, serve } from '../serve.js';
import { localUrl } from '../server/welcome.js';
import { Thread } from '../thread.js';
import { controlsOf } from './controls.js';
import { createDoor } from './door.js';
import type { Reach } from './page.js';
import { FILES } from './paths.js';
import type { Setting } from './routes.js';
import { leaveAddress, runningDesk } from './running.js';

/** A request or a response, as it passes between threads. */
type Message = { headers: [string, string][]; body: ArrayBuffer };
export type Question = Message & { url: string; method: string; reach: Reach };
export type Answer = Message & { status: number; notes: string[] };

const linkTo = (site: string, key = ''): string => `${site}desk?key=${encodeURIComponent(key)}`;

/** Whether a browser then appears cannot be known, so the address is always printed too. */
async function openBrowser(link: string, terminal: Terminal): Promise<void> {
  const name = terminal.streams.env.BROWSER;
  try {
    // Required, since the bundle is CommonJS and would take the module itself for its default export.
    const open: typeof Open = createRequire(import.meta.url)('open').default;
    await open(link, name ? { app: { name } } : {});
  } catch {
    terminal.note('No browser would open. Copy the address above into one.');
  }
}

/** Serves the pages and the secretary's desk, until Ctrl-C or Quit. */
export async function serveDesk(db: GolfDatabase, options: ServeOptions, terminal: Terminal): Promise<void> {
  const [storedKey] = options.open ? keysInForce(db, 'desk', {}) : [];
  const running = storedKey && (await runningDesk(db, storedKey));
  if (running) {
    terminal.print(linkTo(running, storedKey), 'The desk is running already.');
    return openBrowser(linkTo(running, storedKey), terminal);
  }

  const folder = scratchFolder();
  const threads: Thread<Question, Answer>[] = [];
  let takeAddress = (): void => {};

  function deskOn(host: Host): Desk {
    const { listener, gate, standIns } = host;
    const keys = (): string[] => keysInForce(db, 'desk', standIns);
    // Files have a thread to themselves, so that reading a big one holds up nobody's cards.
    // Each takes one request at a time, so no other form gets in between a form's check and its write.
    const thread = (): Thread<Question, Answer> =>
      new Thread('desk-worker.cjs', db, { folder, standIns } satisfies Setting);
    const [forms, files] = [thread(), thread()];
    threads.push(forms, files);

    async function answer(request: Request): Promise<Response> {
      const { url, method } = request;
      const { ask } = new URL(url).pathname.startsWith(FILES) ? files : forms;
      const to = gate.publicUrl ? 'internet' : listener.isOnLoopback ? 'computer' : 'network';
      const reach = { to, site: host.urls()[0] ?? '' } as const;
      const question = {
        url,
        method,
        reach,
        headers: [...request.headers],
        body: await request.arrayBuffer(),
      };
      const { body, notes, ...head } = await ask(question);
      for (const note of notes) db.note(note);
      return new Response(body, head);
    }

    return {
      door: createDoor({ gate, keys, answer, controls: gate.publicUrl ? undefined : controlsOf(host) }),
      welcome(first) {
        const [key, local] = [keys()[0], localUrl(listener.address)];
        takeAddress = leaveAddress(db, local);
        if (options.open) void openBrowser(linkTo(local, key), terminal);
        return [
          linkTo(first, key),
          options.open
            ? 'The desk opens in your browser, or at that address. Leave this window open while you use it.'
            : 'Open that in a browser. It holds the key to the desk, so keep it to the committee.',
          '',
          ...(gate.publicUrl ? [`Desk:     ${linkTo(gate.publicUrl.href, key)}`] : []),
        ];
      },
    };
  }

  try {
    await serve(db, options, terminal, deskOn);
  } finally {
    takeAddress();
    await Promise.all(threads.map((thread) => thread.stop()));
    rmSync(folder, { recursive: true, force: true });
  }
}

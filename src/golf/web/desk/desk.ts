import { rmSync } from 'node:fs';
import { scratchFolder } from '../../../sqlite/leftovers.js';
import type { Terminal } from '../../../terminal/terminal.js';
import type { GolfDatabase } from '../../operations/database.js';
import { keysInForce } from '../../operations/keys.js';
import { type Desk, type ServeOptions, serve } from '../serve.js';
import { Thread } from '../thread.js';
import { createDoor } from './door.js';
import { FILES } from './paths.js';
import type { Setting } from './routes.js';

/** A request or a response, as it passes between threads. */
type Message = { headers: [string, string][]; body: ArrayBuffer };
export type Question = Message & { url: string; method: string };
export type Answer = Message & { status: number; notes: string[] };

/** Serves the pages and the secretary's desk, until Ctrl-C. */
export async function serveDesk(db: GolfDatabase, options: ServeOptions, terminal: Terminal): Promise<void> {
  const folder = scratchFolder();
  // The threads start with the first request, by when the server has filled in the rest.
  const setting: Setting = { folder, site: '', standIns: {} };
  const keys = (): string[] => keysInForce(db, 'desk', setting.standIns);
  // Files have a thread to themselves, so that reading a big one holds up nobody's cards.
  // Each takes one request at a time, so no other form gets in between a form's check and its write.
  const thread = (): Thread<Question, Answer> => new Thread('desk-worker.cjs', db, setting);
  const [forms, files] = [thread(), thread()];
  const desk: Desk = {
    door(standIns) {
      setting.standIns = standIns;
      return createDoor(keys, async (request) => {
        const { url, method } = request;
        const { ask } = new URL(url).pathname.startsWith(FILES) ? files : forms;
        const question = { url, method, headers: [...request.headers], body: await request.arrayBuffer() };
        const { body, notes, ...head } = await ask(question);
        for (const note of notes) db.note(note);
        return new Response(body, head);
      });
    },
    welcome([site = '', ...others]) {
      setting.site = site;
      return [
        `${site}desk?key=${encodeURIComponent(keys()[0] ?? '')}`,
        'Open that in a browser. It holds the key to the desk, so keep it to the committee.',
        '',
        `Board:    ${site}`,
        ...others,
      ];
    },
  };
  try {
    await serve(db, options, terminal, desk);
  } finally {
    await Promise.all([forms.stop(), files.stop()]);
    rmSync(folder, { recursive: true, force: true });
  }
}

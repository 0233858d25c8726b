import { Refusal } from '../../refusal.js';
import { explain } from '../../sqlite/failure.js';
import { noticeText } from '../../terminal/advice.js';
import type { Terminal } from '../../terminal/terminal.js';
import { type GolfDatabase, openGolf } from '../operations/database.js';
import { serveDesk } from './desk/desk.js';
import { publish } from './publish.js';
import { serve } from './serve.js';

// The entry of a bundle of its own, which no other command has to load. Its classes are not those of
// the main bundle, so it takes a path in place of a database, and reports its own refusals.

type WebCommand<Flags> = (path: string, flags: Flags, terminal: Terminal) => Promise<void>;

function command<Flags>(
  work: (db: GolfDatabase, flags: Flags, terminal: Terminal) => Promise<void>,
): WebCommand<Flags> {
  return async (path, flags, terminal) => {
    let db: GolfDatabase | undefined;
    try {
      db = await openGolf(path, { onNote: (message) => terminal.note(message) });
      await work(db, flags, terminal);
    } catch (error) {
      const cause = explain(error, path);
      if (!(cause instanceof Refusal)) throw cause;
      terminal.note(noticeText('golf', { text: cause.message, advice: cause.advice }));
      terminal.exitCode = 1;
    } finally {
      // The desk's threads write too, and another program may still have the database open.
      db?.checkpoint();
      await db?.close();
    }
  };
}

export { cardsPage } from './pages/blank-cards.js';
export const COMMANDS = { serve: command(serve), desk: command(serveDesk), publish: command(publish) };
export { reportPage } from './pages/report-page.js';

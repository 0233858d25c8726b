import { join } from 'node:path';
import type { Notice } from '../../advice.js';
import { Refusal } from '../../refusal.js';
import { noticeText } from '../../terminal/advice.js';
import { ProgressBar } from '../../terminal/progress.js';
import type { Terminal } from '../../terminal/terminal.js';
import { printable } from '../../terminal/text.js';
import { count, quote } from '../../words.js';
import type { GolfDatabase } from '../operations/database.js';
import { HUGE_FIELD, PAGE_LENGTH } from '../operations/read/snapshot.js';
import { type Selector, selectTournament } from '../operations/select.js';
import { sum } from '../scoring/arithmetic.js';
import { untilInterrupted } from './interruption.js';
import { crawl } from './site/crawl.js';
import { Edition } from './site/edition.js';
import { replaceSite, type SiteFile } from './site/folder.js';
import { Ledger } from './site/ledger.js';
import { FRONT_PATH } from './site/paths.js';

export interface PublishOptions extends Selector {
  folder: string;
  /** Leave out every tournament but the selected one. */
  only?: boolean;
}

/** Writes the pages as files, all from one state of the database. */
export function publish(db: GolfDatabase, options: PublishOptions, terminal: Terminal): Promise<void> {
  const { folder, only } = options;
  if (!folder.trim()) throw new Refusal('Name a folder to publish into, such as: golf publish site');
  return db.readSlowly(async () => {
    const front = selectTournament(db, options);
    const edition = new Edition(db, front, only);
    const { tournaments } = edition;
    for (const { name } of tournaments.filter(({ players }) => players > HUGE_FIELD)) {
      const size = count(HUGE_FIELD, 'player');
      db.note(`${quote(name)} has over ${size}, so only its first ${PAGE_LENGTH} get pages of their own.`);
    }

    const bar = new ProgressBar('Publishing', terminal);
    const expected = sum(
      tournaments.map(({ players }) => (players > HUGE_FIELD ? players / PAGE_LENGTH : players)),
    );
    const tell = (notice: Notice): void => db.note(noticeText('golf', notice));
    const ledger = new Ledger(folder);
    let pages = 0;
    function* files(signal: AbortSignal): Generator<SiteFile> {
      for (const file of crawl(edition, ledger, tell)) {
        if (signal.aborted) throw new Refusal(`Stopped. ${folder} is as it was.`);
        if (file[0].endsWith('.html')) bar.update(Math.min(0.99, ++pages / expected));
        yield file;
      }
      ledger.discard();
    }
    const { paths, changed } = await untilInterrupted((signal) => replaceSite(folder, files(signal))).finally(
      () => bar.clear(),
    );
    ledger.save(paths);

    const others = tournaments.length > 1 ? ` and ${count(tournaments.length - 1, 'other tournament')}` : '';
    const done = `Published ${quote(front.name)}${others} in ${count(pages, 'page')}${changed.length < pages ? `, ${changed.length} of them changed` : ''}.`;
    terminal.print(printable(`${done} Open ${join(folder, FRONT_PATH)}`));
  });
}

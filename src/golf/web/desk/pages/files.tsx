import type { Child } from 'hono/jsx';
import { MAX_SPREADSHEET_MB } from '../../../files/sheet.js';
import type { Html } from '../../pages/layout.js';
import type { Page, View } from '../page.js';
import { BACKUPS, FILES, MOST_BACKUP_MB } from '../paths.js';

export async function filesPage(page: Page): Promise<View> {
  const [tournament, round] = [page.query('tournament'), page.query('round')];
  return {
    title: 'Read a file',
    details: [tournament && `for ${tournament}`, round && `round ${round}`],
    under: FILES,
    takesFiles: true,
    body: (
      <DropZone title="Drop a file here, or choose one" button="Read it">
        Scores, entries, members or courses, from Excel or as CSV, laid out however you have them. You will
        see how it is read before anything is stored.
      </DropZone>
    ),
  };
}

export function DropZone({
  title,
  button,
  children,
}: {
  title: string;
  button: string;
  children: Child;
}): Html {
  return (
    <div
      class="panel drop"
      data-most-megabytes={MAX_SPREADSHEET_MB}
      data-backups={BACKUPS}
      data-most-backup-megabytes={MOST_BACKUP_MB}
    >
      <h2>
        <label for="files">{title}</label>
      </h2>
      <p>{children}</p>
      <div class="buttons">
        <input id="files" name="files" type="file" multiple required />
        <button type="submit" class="primary">
          {button}
        </button>
      </div>
      <p class="prompt" role="status" />
    </div>
  );
}

import { MAX_SPREADSHEET_MB } from '../../../files/sheet.js';
import type { Page, View } from '../page.js';
import { FILES } from '../paths.js';

export async function filesPage(page: Page): Promise<View> {
  const [tournament, round] = [page.query('tournament'), page.query('round')];
  return {
    title: 'Read a file',
    details: [tournament && `for ${tournament}`, round && `round ${round}`],
    under: FILES,
    takesFiles: true,
    body: (
      <div class="panel drop" data-most-megabytes={MAX_SPREADSHEET_MB}>
        <h2>
          <label for="files">Drop a file here, or choose one</label>
        </h2>
        <p>
          Scores, entries, members or courses, from Excel or as CSV, laid out however you have them. You will
          see how it is read before anything is stored.
        </p>
        <div class="buttons">
          <input id="files" name="files" type="file" multiple required />
          <button type="submit" class="primary">
            Read it
          </button>
        </div>
        <p class="prompt" role="status" />
      </div>
    ),
  };
}

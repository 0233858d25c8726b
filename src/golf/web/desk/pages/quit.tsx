import type { Html } from '../../pages/layout.js';
import { HOME, QUIT } from '../paths.js';
import { Document } from './frame.js';

export function quitPage({ hasPhones }: { hasPhones: boolean }): Html {
  return (
    <Document title="Quit">
      <form class="panel alone" method="post" action={QUIT}>
        <h1>Quit Clubhouse?</h1>
        <p>
          All that you have saved is kept. The live board stops
          {hasPhones && ', and phones keep any scores that they have not sent until you let them in again'}.
        </p>
        <div class="buttons">
          <button type="submit" class="primary">
            Quit
          </button>
          <a href={HOME}>Go back to the desk</a>
        </div>
      </form>
    </Document>
  );
}

export function stoppedPage(): Html {
  return (
    <Document title="Stopped">
      <div class="panel alone">
        <h1>Clubhouse has stopped</h1>
        <p>You can close this tab. Start Clubhouse again to go on.</p>
      </div>
    </Document>
  );
}

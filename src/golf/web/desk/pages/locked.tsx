import type { Html } from '../../pages/layout.js';
import { HOME, UNLOCK } from '../paths.js';
import { Document } from './frame.js';

export function lockedPage({ wasWrong = false } = {}): Html {
  return (
    <Document title="Locked">
      <form class="panel alone" method="post" action={UNLOCK}>
        <h1>The desk is locked</h1>
        <p>
          Open Clubhouse from the Start menu, or the address that <code>golf desk</code> printed, or type the
          key that <code>golf keys</code> prints. The scorers' token does not open the desk.
        </p>
        <div class="field">
          <label for="key">Key</label>
          <input id="key" name="key" type="password" autocomplete="current-password" autofocus />
          {wasWrong && (
            <p class="said problem" role="alert">
              That is not the key. It may have been replaced.
            </p>
          )}
        </div>
        <div class="buttons">
          <button type="submit" class="primary">
            Open the desk
          </button>
          <a href="/">See the live board</a>
        </div>
      </form>
    </Document>
  );
}

export function refusedPage(message: string): Html {
  return (
    <Document title="That did not work">
      <div class="panel alone">
        <h1>That did not work</h1>
        <p role="alert">{message}</p>
        <div class="buttons">
          <a class="button" href={HOME}>
            Go to the desk
          </a>
        </div>
      </div>
    </Document>
  );
}

import '../old-browsers.js';
import { render } from 'hono/jsx/dom';
import { keepPage } from './keep-page.js';
import { sync } from './outbox.js';
import { Scorer } from './scorer.js';
import { current, update } from './state.js';
import { ignoreStrayTaps } from './taps.js';

const SYNC_MS = 3000;

/** Takes the token from a scanned link, and out of the address, where it could be seen or shared. */
function takeToken(): void {
  const linked = new URLSearchParams(location.hash.slice(1)).get('token');
  history.replaceState(null, '', location.pathname);
  // The link may be an old one, so it waits behind a token that the server has not refused.
  if (linked) {
    update(({ token, spareTokens }) =>
      token ? { spareTokens: [...new Set([linked, ...spareTokens])] } : { token: linked },
    );
  }
  void sync();
}

const linked = new URLSearchParams(location.search).get('tournament') ?? '';
const root = document.getElementById('scorer');
takeToken();
if (root) render(<Scorer linked={linked} />, root);
ignoreStrayTaps();
// With no signal, the copy that is kept already will do.
keepPage().catch(() => {});

window.addEventListener('hashchange', takeToken);
window.addEventListener('online', sync);
document.addEventListener('visibilitychange', sync);
setInterval(() => (!document.hidden || current().unsent.length > 0) && sync(), SYNC_MS);
// Scores that wait are sent only while this page is open.
window.addEventListener('beforeunload', (event) => {
  if (current().unsent.some(({ problem }) => !problem)) event.preventDefault();
});

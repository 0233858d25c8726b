import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { sync } from './outbox.js';
import { wasTokenRefused } from './server.js';
import { update } from './state.js';

export function TokenForm(): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    const token = String(new FormData(event.target as HTMLFormElement).get('token')).trim();
    update(() => ({ token }));
    void sync();
  }

  return (
    <form class="panel" method="post" onSubmit={submit}>
      <h2>Scorers only</h2>
      <p class="note">Scan the code that the committee has, or type its token here.</p>
      {wasTokenRefused && (
        <p class="problem" role="alert">
          That token is not the right one. Any waiting scores are kept.
        </p>
      )}
      <label>
        Token
        <input name="token" required autocomplete="off" autocapitalize="off" spellcheck={false} />
      </label>
      <button type="submit" class="primary">
        Continue
      </button>
    </form>
  );
}

import { followChanges } from './follow.js';
import { Refresher } from './refresh.js';
import { turnPages } from './turn-pages.js';

// The script of every served page but the scorer's. The pages read without it.

let isConnected = true;

function showConnection(): void {
  const status = document.getElementById('connection');
  const state = isConnected ? 'Live' : 'Reconnecting';
  if (!status || status.textContent === state) return;
  status.textContent = state;
  status.className = state.toLowerCase();
}

const refresher = new Refresher(showConnection);

followChanges(
  (version) => refresher.refresh(version),
  (isUp) => {
    isConnected = isUp;
    showConnection();
  },
);

turnPages((url) => refresher.go(url));

document.addEventListener('input', ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const url = new URL(location.href);
  url.search = target.value ? `${new URLSearchParams({ q: target.value })}` : '';
  refresher.go(url);
});

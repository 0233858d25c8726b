import { followChanges } from './follow.js';
import { Refresher } from './refresh.js';
import { turnPages } from './turn-pages.js';

// The script of every served page but the scorer's. The pages read without it.

const isUp = { events: false, pages: true };

function report(link: keyof typeof isUp, works: boolean): void {
  isUp[link] = works;
  const status = document.getElementById('connection');
  const state = isUp.events && isUp.pages ? 'Live' : 'Reconnecting';
  if (!status || status.textContent === state) return;
  status.textContent = state;
  status.className = state.toLowerCase();
}

const refresher = new Refresher((works) => report('pages', works));
followChanges(
  (version) => refresher.refresh(version),
  (works) => report('events', works),
);
turnPages((url) => refresher.go(url));

document.addEventListener('input', ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const url = new URL(location.href);
  url.search = target.value ? `${new URLSearchParams({ q: target.value })}` : '';
  // The answer has no such attribute, so its arrival takes this away.
  document.querySelector('main')?.setAttribute('aria-busy', 'true');
  refresher.go(url);
});

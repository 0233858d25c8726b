import { searchKey } from '../../scoring/names.js';

// The search of a published leaderboard, which has no server to ask.

const search = document.querySelector('search');
const input = search?.querySelector('input');

search?.removeAttribute('hidden');
search?.addEventListener('submit', (event) => event.preventDefault());
input?.addEventListener('input', () => {
  const wanted = searchKey(input.value);
  for (const row of document.querySelectorAll<HTMLElement>('.standings tbody tr')) {
    row.hidden = !searchKey(row.dataset.player ?? '').includes(wanted);
  }
});

import { isFound, nobodyText } from '../found.js';

// The search of a published page, which has no server to ask.

const search = document.querySelector('search');
const input = search?.querySelector('input');
const rows = [...document.querySelectorAll<HTMLElement>('.standings tbody tr, [data-names]')];

search?.removeAttribute('hidden');
search?.addEventListener('submit', (event) => event.preventDefault());
input?.addEventListener('input', () => {
  const wanted = input.value.trim();
  for (const row of rows) row.hidden = !isFound(row.dataset.player ?? row.dataset.names ?? '', wanted);
  const status = document.querySelector('.found');
  if (status) status.textContent = wanted && rows.every((row) => row.hidden) ? nobodyText(wanted) : '';
});

import { survivesReload } from './state.js';

const filesOf = (page: Document): string[] =>
  Array.from(
    page.querySelectorAll('script, link'),
    (each) => each.getAttribute('src') ?? each.getAttribute('href') ?? '',
  );

/**
 * Has the browser keep this page, so that it opens with no signal. Over plain HTTP there is only its
 * cache, which a reload passes by. On HTTPS and loopback a service worker answers a reload too.
 */
export async function keepPage(): Promise<void> {
  // Asking renews the cache's copy, and shows whether golf has been upgraded since this one was kept.
  const latest = await fetch(location.pathname, { cache: 'no-cache' });
  const page = new DOMParser().parseFromString(await latest.text(), 'text/html');
  if (!page.getElementById('scorer')) return;
  const files = filesOf(page);
  const isOutdated = files.some((file) => !filesOf(document).includes(file));
  if (isOutdated && survivesReload()) return location.reload();
  if (!('serviceWorker' in navigator)) return;

  const kept = await caches.open('scorer');
  await kept.addAll([location.pathname, ...files]);
  await navigator.serviceWorker.register('/clubhouse/offline.js', { scope: '/score' });
}

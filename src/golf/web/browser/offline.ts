// The service worker of the scorer's page. When the server does not answer, the copy that the page kept does.

/** A weak signal can hold a request for minutes. */
const PATIENCE_MS = 4000;

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

async function answer(request: Request): Promise<Response> {
  const kept = await caches.match(request, { ignoreSearch: request.mode === 'navigate', ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((response) => (response.ok ? response : kept));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

self.addEventListener('fetch', (event) => {
  const fetching = event as FetchEvent;
  // What the script asks for has no destination, and must come from the server or fail.
  if (fetching.request.destination) fetching.respondWith(answer(fetching.request));
});

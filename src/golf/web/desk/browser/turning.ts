import { followChanges } from '../../browser/follow.js';
import { one, say } from './dom.js';
import { settle } from './forms.js';
import { showRunningScore } from './running.js';

// The pages of a pile of cards are fetched in place, so that the keys typed meanwhile can be kept for the next.

const UNREACHABLE = 'The desk did not answer, so nothing was saved. What you typed is still here: try again.';
const LOCKED = 'The desk has been locked or restarted. Open it in another tab, then try again here.';

/** Someone who is typing ahead has not seen a refusal until they pause for this long. */
const PAUSE_MS = 1000;

/** The keys that were typed while a page was on its way. */
let waiting: string[] | undefined;
let deafUntil = 0;

/** Drops keys until the user pauses. */
export function stopListening(): void {
  deafUntil = Date.now() + PAUSE_MS;
}

/** Takes a key that the page must not have now: it is for the next, or for a card that never came. */
export function holds(key: string): boolean {
  if (Date.now() >= deafUntil) return Boolean(waiting?.push(key));
  stopListening();
  return true;
}

async function fetchPage(
  url: string,
  init?: RequestInit,
): Promise<{ response?: Response; form?: HTMLElement | null }> {
  try {
    const response = await fetch(url, init);
    return {
      response,
      form: one('#page', new DOMParser().parseFromString(await response.text(), 'text/html')),
    };
  } catch {
    return {};
  }
}

/** Resolves to the keys that were typed meanwhile, unless something went wrong that the user must see first. */
export async function turnTo(url: string, body?: URLSearchParams): Promise<string[]> {
  if (waiting) return [];
  const keys: string[] = [];
  waiting = keys;
  one('#page')?.setAttribute('aria-busy', 'true');
  const { response, form } = await fetchPage(url, body && { method: 'POST', body });
  waiting = undefined;
  one('#page')?.removeAttribute('aria-busy');
  if (response && form) {
    one('#page')?.replaceWith(form);
    history.replaceState(null, '', response.url);
    showRunningScore();
    if (settle()) return keys;
  } else say(one('.prompt') ? '.prompt' : '#found', response?.status === 401 ? LOCKED : UNREACHABLE);
  if (keys.length > 0) stopListening();
  return [];
}

/** Keeps the parts marked `data-live` up to date as scores come from elsewhere, but never under the user's hands. */
export function followScores(): void {
  const isIdle = (): boolean => !waiting && one<HTMLInputElement>('#find')?.value === '';
  let isStale = false;
  followChanges(
    () => {
      isStale = true;
    },
    () => {},
  );
  setInterval(async () => {
    if (!isStale || !isIdle()) return;
    isStale = false;
    const shown = one('#page');
    const { form } = await fetchPage(location.href, { headers: { 'Clubhouse-Quiet': 'yes' } });
    if (!form || shown !== one('#page') || !isIdle()) return;
    for (const part of document.querySelectorAll<HTMLElement>('[data-live]')) {
      const next = one(`[data-live="${part.dataset.live}"]`, form);
      if (next && !next.isEqualNode(part) && !part.contains(document.activeElement))
        part.replaceChildren(...next.childNodes);
    }
  }, 2000);
}

const KEYS: Record<string, string> = { ArrowLeft: 'prev', ArrowRight: 'next' };

const pager = (): HTMLElement | null => document.querySelector('[data-seconds]');
const link = (rel: string): HTMLAnchorElement | null | undefined => pager()?.querySelector(`a[rel=${rel}]`);

/**
 * Whether the screen is turning or paused. It is kept on the root, which no update of the page touches,
 * and in the history, which outlasts a reload.
 */
function setPaused(isPaused: boolean): void {
  document.documentElement.className = isPaused ? 'paused' : 'turning';
  history.replaceState({ isPaused }, '');
}

const isPaused = (): boolean => history.state?.isPaused === true;

/** Turns the big screen's pages by the clock, the arrow keys or its links. On other pages it idles. */
export function turnPages(go: (url: string) => void): void {
  let seconds = 0;
  setPaused(isPaused());

  function turn(to: HTMLAnchorElement | null | undefined): void {
    seconds = 0;
    if (to) go(to.href);
  }

  setInterval(() => {
    if (!isPaused() && !document.hidden && ++seconds >= Number(pager()?.dataset.seconds)) turn(link('next'));
  }, 1000);

  document.addEventListener('keydown', ({ key, altKey, metaKey }) => {
    const rel = KEYS[key];
    if (rel && !altKey && !metaKey) turn(link(rel));
  });

  document.addEventListener('click', (event) => {
    const { target } = event;
    if (!(target instanceof HTMLElement) || !pager()?.contains(target)) return;
    event.preventDefault();
    if (target instanceof HTMLAnchorElement) turn(target);
    if (target.closest('#pause')) setPaused(!isPaused());
  });
}

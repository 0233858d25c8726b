const KEYS: Record<string, string> = { ArrowLeft: 'prev', ArrowRight: 'next' };

const pager = (): HTMLElement | null => document.querySelector('[data-seconds]');
const link = (rel: string): HTMLAnchorElement | null | undefined => pager()?.querySelector(`a[rel=${rel}]`);

/** Turns the big screen's pages by the clock, the arrow keys or its links. On other pages it idles. */
export function turnPages(go: (url: string) => void): void {
  let isPaused = false;
  let seconds = 0;

  function turn(to: HTMLAnchorElement | null | undefined): void {
    seconds = 0;
    if (to) go(to.href);
  }

  setInterval(() => {
    const pause = document.getElementById('pause');
    if (!pause) return;
    pause.hidden = false;
    if (!isPaused && !document.hidden && ++seconds >= Number(pager()?.dataset.seconds)) turn(link('next'));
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
    if (target.id !== 'pause') return;
    isPaused = !isPaused;
    target.textContent = isPaused ? 'Resume' : 'Pause';
  });
}

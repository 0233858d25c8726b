import { list } from '../../../../words.js';
import { pressInBox } from './boxes.js';
import { all, enter, fill, on, one, say } from './dom.js';
import { chosen, find, moveChoice } from './finder.js';
import { isUnsaved, settle } from './forms.js';
import { showRunningScore } from './running.js';

// The pages of a pile of cards are fetched in place, so that the keys typed meanwhile can be kept for the next.

const UNREACHABLE = 'The desk did not answer, so nothing was saved. What you typed is still here: try again.';
const LOCKED = 'The desk has been locked or restarted. Open it in another tab, then try again here.';

/** The keys that were typed while a page was on its way. */
let waiting: string[] | undefined;
/** Whether the last key was an Enter that was asked about. */
let wasAsked = false;

async function load(url: string, body?: URLSearchParams): Promise<void> {
  if (waiting) return;
  const keys: string[] = [];
  waiting = keys;
  one('#page')?.setAttribute('aria-busy', 'true');
  const response = await fetch(url, body && { method: 'POST', body }).catch(() => undefined);
  const text = await response?.text().catch(() => '');
  const next = one('#page', new DOMParser().parseFromString(text ?? '', 'text/html'));
  waiting = undefined;
  one('#page')?.removeAttribute('aria-busy');
  if (!response || !next)
    return say(one('.prompt') ? '.prompt' : '#found', response?.status === 401 ? LOCKED : UNREACHABLE);

  one('#page')?.replaceWith(next);
  history.replaceState(null, '', response.url);
  showRunningScore();
  // After a refusal, the keys that were meant for the next card must not land on this one.
  if (settle()) for (const key of keys) replay(key);
}

function open(link: HTMLAnchorElement | null): void {
  if (link && (!isUnsaved() || confirm('This card is not saved. Leave it?'))) void load(link.href);
}

function save(): void {
  const boxes = all<HTMLInputElement>('.hole input');
  const blanks = boxes
    .filter(({ value }) => value === '')
    .map((box) => one('b', box.parentElement ?? box)?.textContent ?? '');
  const isEmpty = blanks.length === boxes.length;
  const hasTotal = all<HTMLInputElement>('.totals input').some(({ value }) => value !== '');
  if (isEmpty && !hasTotal && document.activeElement?.matches('.hole input')) {
    enter(one('.totals input'));
    return;
  }
  if (blanks.length > 0 && !(isEmpty && hasTotal) && !wasAsked) {
    const which = isEmpty
      ? 'The card is'
      : blanks.length > 1
        ? `Holes ${list(blanks)} are`
        : `Hole ${blanks[0]} is`;
    say('.prompt', `${which} blank. Press Enter again to save it as it is.`);
    wasAsked = true;
    return;
  }
  one('.pad .primary')?.click();
}

/** Does what a key means on this page, and says whether it meant anything. */
function press(target: Element, key: string): boolean {
  if (key !== 'Enter') wasAsked = false;
  const actions: Record<string, () => void> = target.matches('#find')
    ? { Enter: () => open(chosen()), ArrowDown: () => moveChoice(1), ArrowUp: () => moveChoice(-1) }
    : target.matches('.hole input, .totals input[data-group]')
      ? {
          Enter: save,
          t: () => enter(one('.totals input')),
          p: () => enter(one('.totals [name$="/points"]')),
        }
      : {};
  if (one('.pad')) actions.Escape = () => one('.leave')?.click();
  const action = actions[key.length === 1 ? key.toLowerCase() : key];
  action?.();
  return action !== undefined;
}

function replay(key: string): void {
  const target = document.activeElement;
  if (waiting) waiting.push(key);
  else if (!(target instanceof HTMLInputElement) || press(target, key) || pressInBox(target, key)) return;
  else if (key === 'Tab') enter(all('#page input').find((_, at, inputs) => inputs[at - 1] === target));
  else if (key === 'Backspace') fill(target, target.value.slice(0, -1));
  else if (key.length === 1) fill(target, target.value.slice(0, target.selectionStart ?? 0) + key);
}

export function helpWithCards(): void {
  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.key === 'Shift' || !(event.target instanceof Element)) return;
    if (waiting?.push(event.key) || press(event.target, event.key)) event.preventDefault();
  });
  on<'input', HTMLInputElement>('input', '#find', ({ value }) => find(value));
  on<'input', HTMLInputElement>('input', '.hole input', ({ value }) => {
    say(
      '.prompt',
      value === '1' ? 'Another digit makes it ten or more. For a hole in one, press Space.' : '',
    );
    showRunningScore();
  });
  on<'click', HTMLAnchorElement>('click', '.names a, .leave', (link, event) => {
    event.preventDefault();
    if (link.matches('.leave')) void load(link.href);
    else open(link);
  });
  on<'submit', HTMLFormElement>('submit', '#page', (form, event) => {
    event.preventDefault();
    const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    if (event.submitter instanceof HTMLButtonElement) body.set('press', event.submitter.value);
    void load(form.action, body);
  });
  showRunningScore();
}

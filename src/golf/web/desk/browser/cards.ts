import { list } from '../../../../words.js';
import { pressInBox } from './boxes.js';
import { all, enter, fill, on, one, say } from './dom.js';
import { chosen, find, moveChoice } from './finder.js';
import { isUnsaved } from './forms.js';
import { showRunningScore } from './running.js';
import { followScores, holds, stopListening, turnTo } from './turning.js';

/** The button that the last key asked about, which Enter now presses. */
let asked: HTMLElement | null = null;

async function load(url: string, body?: URLSearchParams): Promise<void> {
  asked = null;
  for (const key of await turnTo(url, body)) replay(key);
}

function open(link: HTMLAnchorElement | null): void {
  if (link && (!isUnsaved() || confirm('What you typed is not saved. Leave it?'))) void load(link.href);
}

/** Why a card may not be what was meant: a key too few, or the wrong player. */
function doubtAbout(blanks: string[], isEmpty: boolean, hasTotal: boolean): string | undefined {
  if (isEmpty && !hasTotal) return 'The card is blank. Press Enter again to save it as it is.';
  if (blanks.length > 0 && !isEmpty) {
    return `${blanks.length > 1 ? `Holes ${list(blanks)} are` : `Hole ${blanks[0]} is`} blank. Press Enter again to save it as it is.`;
  }
  return isUnsaved() && one('.pad[data-is-in]')
    ? 'This card was already in. Press Enter again to change it.'
    : undefined;
}

function ask(question: string, button: HTMLElement | null): void {
  asked = button;
  if (button) say('.prompt', question);
}

function save(): void {
  const holes = all('.hole');
  const blanks = holes.flatMap((hole) =>
    one<HTMLInputElement>('input', hole)?.value ? [] : (one('b', hole)?.textContent ?? ''),
  );
  const isEmpty = blanks.length === holes.length;
  const hasTotal = all<HTMLInputElement>('.totals input').some(({ value }) => value !== '');
  const doubt = doubtAbout(blanks, isEmpty, hasTotal);
  if (asked) asked.click();
  else if (isEmpty && !hasTotal && document.activeElement?.matches('.hole input'))
    enter(one('.totals input'));
  else if (doubt) ask(doubt, one('.pad .primary'));
  else one('.pad .primary')?.click();
}

/** A letter with no meaning on a card begins the next name, and that player's scores must not land here. */
function refuseName(): void {
  say(
    '.prompt',
    `This is still ${one('.pad h2')?.textContent}'s card. Save it with Enter, or leave it with Esc.`,
  );
  stopListening();
}

/** Does what a key means on this page, and says whether it meant anything. */
function press(target: Element, key: string): boolean {
  if (key !== 'Enter') asked = null;
  const isOnCard = target.matches('.hole input, .totals input[data-group]');
  const actions: Record<string, () => void> = target.matches('#find')
    ? { Enter: () => open(chosen()), ArrowDown: () => moveChoice(1), ArrowUp: () => moveChoice(-1) }
    : isOnCard
      ? {
          Enter: save,
          n: () => ask('Press Enter to record a no return.', one('[data-runs="status incomplete"]')),
          t: () => enter(one('.totals input')),
          p: () => enter(one('.totals [name$="/points"]')),
        }
      : {};
  if (one('.pad')) actions.Escape = () => one('.leave')?.click();
  const isLetter = /^(?!x)\p{L}$/iu.test(key);
  const action =
    actions[isLetter ? key.toLowerCase() : key] ?? (isOnCard && isLetter ? refuseName : undefined);
  action?.();
  return action !== undefined;
}

function replay(key: string): void {
  const target = document.activeElement;
  if (holds(key) || !(target instanceof HTMLInputElement) || press(target, key) || pressInBox(target, key))
    return;
  if (key === 'Tab') enter(all('#page input').find((_, at, inputs) => inputs[at - 1] === target));
  else if (key === 'Backspace') fill(target, target.value.slice(0, -1));
  else if (key.length === 1) fill(target, target.value.slice(0, target.selectionStart ?? 0) + key);
}

export function helpWithCards(): void {
  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.key === 'Shift' || !(event.target instanceof Element)) return;
    if (holds(event.key) || press(event.target, event.key)) event.preventDefault();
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
  followScores();
}

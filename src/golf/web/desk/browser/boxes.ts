import { all, enter, fill, on } from './dom.js';

// A row with a box for each hole, typed with as few keys as will do.

const BOX = '[data-boxes] input';

/** Whether another digit may follow, by the kind of row. */
const IS_UNFINISHED: Record<string, (text: string) => boolean> = {
  strokes: (text) => text === '1',
  strokeIndex: (text) => text === '1',
  yards: (text) => text.length < 3,
};

/** The box that the keyboard was moved to unasked. A Tab or a space typed from habit must not skip it. */
let arrivedAt: Element | null = null;

function step(box: HTMLInputElement, by: number): void {
  const inputs = all<HTMLInputElement>('#page input:not([type=hidden])');
  enter(inputs[inputs.indexOf(box) + by]);
}

function finish(box: HTMLInputElement, text: string): void {
  fill(box, text);
  step(box, 1);
  arrivedAt = document.activeElement;
}

function type(box: HTMLInputElement, key: string, hasJustArrived: boolean): void {
  const kind = box.closest<HTMLElement>('[data-boxes]')?.dataset.boxes ?? '';
  const kept = box.value.slice(0, box.selectionStart ?? 0) + box.value.slice(box.selectionEnd ?? 0);
  if (/[\s,.]/.test(key) && !hasJustArrived) step(box, 1);
  else if (key === '-') finish(box, '');
  else if (kind === 'strokes' && (/x/i.test(key) || kept + key === '0')) finish(box, 'X');
  else if (/\d/.test(key)) (IS_UNFINISHED[kind]?.(kept + key) ? fill : finish)(box, kept + key);
}

/** Does what a key means in a box, and says whether it meant anything. */
export function pressInBox(target: Element | null, key: string): boolean {
  const hasJustArrived = arrivedAt === target;
  arrivedAt = null;
  if (hasJustArrived && (key === 'Tab' || key === ' ')) return true;
  if (!(target instanceof HTMLInputElement) || !target.matches(BOX)) return false;
  const row = all('input', target.closest('[data-boxes]') ?? target).length;
  const moves: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row };
  const move = moves[key] ?? (key === 'Backspace' && target.value === '' ? -1 : 0);
  if (move) step(target, move);
  else if (key.length === 1) type(target, key, hasJustArrived);
  return move !== 0 || key.length === 1;
}

export function helpWithBoxes(): void {
  on('keydown', '#page input', (input, event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (ctrlKey || metaKey || altKey || (shiftKey && key.length > 1)) return;
    if (pressInBox(input, key)) event.preventDefault();
  });
  // A keyboard on a screen may not say which key it was until it types it.
  on('beforeinput', BOX, (box, event) => {
    if (event.inputType === 'insertText' && event.data?.length === 1 && pressInBox(box, event.data))
      event.preventDefault();
  });
  on('click', BOX, (box) => enter(box));
  on<'paste', HTMLInputElement>('paste', BOX, (box, event) => {
    event.preventDefault();
    const row = all<HTMLInputElement>('input', box.closest('[data-boxes]') ?? box);
    const boxes = row.slice(row.indexOf(box));
    const texts =
      event.clipboardData
        ?.getData('text')
        .trim()
        .split(/ *[\t,] *|\s+/) ?? [];
    // More figures than holes will have Out and In among them, and would land on the wrong holes.
    if (texts.length > boxes.length) return fill(box, texts.join(' '));
    for (const [at, text] of texts.entries()) fill(boxes[at] ?? box, text);
  });
}

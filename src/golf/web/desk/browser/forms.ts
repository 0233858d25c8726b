import { all, enter, on, one } from './dom.js';

// Every form works without this. It adds what a server cannot: where the keyboard is, and what is unsaved.

export const isUnsaved = (): boolean => one('#page[data-unsaved]') !== null;

/** Puts the keyboard at the first thing that went wrong, or else where the page wants it. */
export function settle(): boolean {
  const problem = one('.problem');
  problem?.scrollIntoView({ block: 'nearest' });
  enter(one('[aria-invalid]') ?? problem ?? one('[autofocus]'));
  return problem === null;
}

let isLeaving = false;

/** Sending the form or fetching a file loses nothing. */
function leaveFreely(): void {
  isLeaving = true;
  setTimeout(() => {
    isLeaving = false;
  }, 1000);
}

function offerAllowance(rules: HTMLElement, changed: EventTarget | null): void {
  const field = (name: string) => one<HTMLInputElement>(`[name$="/${name}"]`, rules);
  const kind = ['contest', 'format', 'play'].flatMap((name) => field(name) ?? []);
  const [allowance, best, per] = ['allowance', 'teamBest', 'teamPer'].map(field);
  // A contest's blank field follows its tournament's rule.
  const follows: Record<string, unknown> = JSON.parse(rules.dataset.follows ?? '{}');
  const inForce = (input?: HTMLInputElement | null): unknown =>
    input?.value || follows[input?.name.split('/').pop() ?? ''];
  const isByHole = inForce(per) === 'hole';
  // Teams by the round have no allowance of their own, so their count must leave a typed one alone.
  if (!allowance || ![...kind, per, isByHole && best].some((each) => each === changed)) return;
  const usual: Record<string, number[]> = JSON.parse(rules.dataset.usualAllowances ?? '{}');
  const byBest = usual[kind.map(inForce).join(' ')] ?? [];
  const offered = byBest[isByHole ? Math.min(Number(inForce(best)), byBest.length - 1) : 0];
  if (!isByHole && kind.every(({ value }) => value === '')) allowance.value = '';
  else if (offered !== undefined) allowance.value = String(offered);
}

export function helpWithForms(): void {
  on('input', '#page [name]:not([type=file])', () => one('#page')?.setAttribute('data-unsaved', ''));
  on('submit', '#page', leaveFreely);
  on('click', '.download', leaveFreely);
  on('click', '[data-print]', () => {
    print();
    enter(one('#find[autofocus]'));
  });
  on('change', '[data-usual-allowances]', (rules, { target }) => offerAllowance(rules, target));
  addEventListener('beforeunload', (event) => {
    if (isUnsaved() && !isLeaving) event.preventDefault();
  });

  // A page is one form, so Enter must find the button that its field belongs with.
  on('keydown', '#page input[name], #page select', (field, event) => {
    if (event.key !== 'Enter') return;
    const button =
      field.closest('.offer')?.querySelector('button') ??
      all('[data-runs]').find(({ dataset }) => dataset.runs === field.dataset.group);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}

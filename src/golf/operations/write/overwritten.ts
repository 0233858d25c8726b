import type { EntryDetails, Rules } from '../../scoring/tournament.js';
import type { RoundSetup } from '../../store/rounds.js';

/** The values that a command changed, on both sides of it. */
export interface Swap<Values> {
  before: Partial<Values>;
  after: Partial<Values>;
}

/** What an import changed besides scores, as `imports.replaced` holds it for `undo`. */
export interface Overwritten {
  setup?: Swap<RoundSetup> | undefined;
  rules?: Swap<Rules> | undefined;
  entries?: (Swap<EntryDetails> & { id: number; key: string })[];
}

/** Values that make sense only in pairs. */
const PARTNERS: Record<string, string> = {
  status: 'statusRound',
  statusRound: 'status',
  date: 'dated',
  dated: 'date',
};

function agreeOn(name: string, ours: object, theirs: object): boolean {
  const isSame = (key: string): boolean =>
    JSON.stringify(Reflect.get(ours, key)) === JSON.stringify(Reflect.get(theirs, key));
  return isSame(name) && isSame(PARTNERS[name] ?? name);
}

function only<Values extends object>(values: Values, isKept: (name: string) => boolean): Partial<Values> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => isKept(name))) as Partial<Values>;
}

export function swapOf<Values extends object>(before: Values, after: Values): Swap<Values> {
  const differs = (name: string): boolean => !agreeOn(name, before, after);
  return { before: only(before, differs), after: only(after, differs) };
}

/** The values that take a swap back, or that make it again. Any that has been changed since stays. */
export function swapped<Values extends object>(
  now: Values,
  { before, after }: Swap<Values>,
  isRedo: boolean,
): Partial<Values> {
  const [from, to] = isRedo ? [before, after] : [after, before];
  return only(to, (name) => agreeOn(name, now, from));
}

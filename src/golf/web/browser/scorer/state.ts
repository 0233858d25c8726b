import type { GroupCards } from '../../../operations/read/group.js';
import type { Result } from '../../../scoring/result.js';

/** One hole of one card. */
export interface Box {
  tournament: string;
  round: number;
  player: string;
  hole: number;
}

/** A score that the server has yet to store. */
export interface Unsent extends Box {
  id: string;
  /** `null` clears the hole. */
  result: Result | null;
  /** What the hole showed when this was entered. */
  before: Result | null;
  /** Why the server turned it down. It then waits for the scorer to decide. */
  problem?: { stored: Result | null } | { message: string };
}

export interface State {
  token: string;
  /** The cards as the server last had them. */
  group: GroupCards | null;
  /** The day on which the group was picked. */
  pickedOn: string;
  hole: number;
  byShots: boolean;
  /** The shots so far on holes that are not holed out, by `keyOf`. */
  shots: Record<string, string>;
  /** Oldest first. */
  unsent: Unsent[];
}

const STORAGE_KEY = 'clubhouse-scorer';

let state: State = { token: '', group: null, pickedOn: '', hole: 1, byShots: false, shots: {}, unsent: [] };
let isStored = true;
const listeners = new Set<() => void>();

/** Read afresh each time, since another tab may be scoring too. */
export function current(): State {
  try {
    if (isStored) state = { ...state, ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') };
  } catch {
    // Storage is blocked or damaged. What is in memory serves, and `update` finds out which.
  }
  return state;
}

export function update(change: (state: State) => Partial<State>): void {
  state = { ...current(), ...change(state) };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(state));
    isStored = true;
  } catch {
    isStored = false;
  }
  for (const listener of listeners) listener();
}

/** Whether what is unsent would survive a reload. */
export const survivesReload = (): boolean => isStored;

export function onChange(listener: () => void): void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
}

export const keyOf = ({ tournament, round, player, hole }: Box): string =>
  JSON.stringify([tournament, round, player, hole]);

export const isIn = (group: GroupCards | null, box: Pick<Box, 'tournament' | 'round'>): group is GroupCards =>
  group?.tournament === box.tournament && group.round === box.round;

export const unsentIn = ({ unsent }: State, box: Box): Unsent[] =>
  unsent.filter((score) => keyOf(score) === keyOf(box));

/** What the scorer sees in a box: their own latest entry, or else the server's. */
export function resultIn(state: State, box: Box): Result | null {
  const waiting = unsentIn(state, box).findLast((score) => !score.problem);
  return waiting
    ? waiting.result
    : (state.group?.cards.find(({ name }) => name === box.player)?.results[box.hole - 1] ?? null);
}

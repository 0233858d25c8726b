import { today } from '../../../../clock.js';
import type { GroupCards } from '../../../operations/read/group.js';
import type { Result } from '../../../scoring/cards/result.js';
import type { ScoredGroup } from '../../site/scoring-api.js';

/** A round. Its id, or else its date, tells it from that of another tournament which has since taken the name. */
export type RoundName = Pick<GroupCards, 'tournament' | 'round' | 'date' | 'roundId'>;

/** One hole of one card. */
export interface Box extends RoundName {
  player: string;
  /** The number on the flag. */
  hole: number;
}

/** Why the server turned a score down: the hole holds another, or something else stands in the way. */
export type Problem = { stored: Result | null } | { message: string; reason?: 'locked' | 'gone' };

/** A score that the server has yet to store. */
export interface Unsent extends Box {
  id: string;
  /** `null` clears the hole. */
  result: Result | null;
  /** What the hole showed when this was entered. */
  before: Result | null;
  /** With one, the score waits for the scorer to decide. */
  problem?: Problem | undefined;
}

/** Whether its card is locked to scorers. Release 2 kept such scores under other reasons. */
export const isForDesk = ({ problem }: Unsent): boolean =>
  problem !== undefined && 'reason' in problem && problem.reason !== undefined && problem.reason !== 'gone';

/** The oldest score that the scorer has to decide about. */
export const firstInQuestion = ({ unsent }: State): Unsent | undefined =>
  unsent.find((score) => score.problem && !isForDesk(score));

/** The shots so far on a hole that is not holed out. */
export interface Draft extends Box {
  shots: string;
  /** What the hole showed when they were begun. */
  before: Result | null;
}

export interface State {
  token: string;
  /** From links opened since. They are tried only if the token is refused. */
  spareTokens: string[];
  /** The cards as the server last had them. */
  group: ScoredGroup | null;
  /** The day on which the group was picked. */
  pickedOn: string;
  /** Whether the server no longer knows its round or one of its players, as after a rename. */
  isGroupGone: boolean;
  hole: number;
  /** The players who are scored shot by shot. */
  shotByShot: string[];
  drafts: Draft[];
  /** Oldest first. */
  unsent: Unsent[];
}

const STORAGE_KEY = 'clubhouse-scorer';

let state: State = {
  token: '',
  spareTokens: [],
  group: null,
  pickedOn: '',
  isGroupGone: false,
  hole: 1,
  shotByShot: [],
  drafts: [],
  unsent: [],
};
let isStored = true;
const listeners = new Set<() => void>();

/** Read afresh each time, since another tab may be scoring too. */
export function current(): State {
  try {
    if (isStored) state = { ...state, ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') };
  } catch {
    // Storage is blocked or damaged. What is in memory serves, and `update` finds out which.
  }
  // Release 1 kept its group in another shape. Its token and waiting scores still serve.
  if (state.group && !state.group.holes) state.group = null;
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
  redraw();
}

export function redraw(): void {
  for (const listener of listeners) listener();
}

/** Whether what is unsent would survive a reload. */
export const survivesReload = (): boolean => isStored;

export function onChange(listener: () => void): void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
}

/** The group, unless its day is over or its round has closed: the scorer must then be asked again. */
export function groupInPlay({ group, pickedOn }: State): ScoredGroup | null {
  return pickedOn === today() && !group?.closed ? group : null;
}

import { type Result, shotsOf } from '../../../scoring/cards/result.js';
import { draftIn, isSameBox, resultIn } from './boxes.js';
import { queue } from './outbox.js';
import { type Box, current, groupInPlay, redraw, update } from './state.js';

/** A page that wakes from a night's sleep can take a tap before it has noticed the day. */
function mayEnter(): boolean {
  redraw();
  return groupInPlay(current()) !== null;
}

export function enter(box: Box, result: Result | null, before = resultIn(current(), box)): void {
  if (!mayEnter()) return;
  dropDraft(box);
  // A new entry settles an earlier one that was turned down.
  update(({ unsent }) => ({ unsent: unsent.filter((score) => !score.problem || !isSameBox(score, box)) }));
  if (result === before) return;
  queue({ ...box, result, before });
}

/** Shots are sent once the ball is holed. Undoing all those of a saved hole clears it. */
export function enterShots(box: Box, shots: string): void {
  const { before } = draftIn(current(), box) ?? { before: resultIn(current(), box) };
  if (shots.endsWith('h')) enter(box, shots, before);
  else if (!shots) enter(box, shotsOf(before) ? null : before, before);
  else if (mayEnter()) {
    dropDraft(box);
    update(({ drafts }) => ({ drafts: [...drafts, { ...box, shots, before }] }));
  }
}

export function dropDraft(box: Box): void {
  update(({ drafts }) => ({ drafts: drafts.filter((draft) => !isSameBox(draft, box)) }));
}

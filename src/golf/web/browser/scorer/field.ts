import { today } from '../../../../clock.js';
import type { FieldChoices } from '../../site/scoring-api.js';
import { keptField } from './kept-draws.js';
import { trouble } from './outbox.js';
import { type FieldQuestion, fetchField, Refused, type Trouble, troubleOf } from './server.js';
import { redraw } from './state.js';

const FRESH_MS = 2000;

const MESSAGES: Partial<Record<Trouble, string>> = {
  offline: 'No signal. Picking a group needs one; scoring does not.',
  'too many wrong tokens': 'Too many wrong tokens have come from this address. Wait a minute.',
};

export function messageOf(error: unknown): string {
  if (error instanceof Refused) return 'There is nothing to score here now. Ask the committee.';
  return MESSAGES[troubleOf(error)] ?? 'The server cannot answer just now.';
}

interface FieldState {
  field: FieldChoices | null;
  /** Whether the field answers this question, and not an earlier one. */
  isCurrent: boolean;
  problem: string;
}

let latest = { to: '', at: 0, isAnswered: true };
let answer: { field: FieldChoices; place: string } | null = null;
let failure: unknown;

/** Makes the next picker begin with no choices, rather than with those of an earlier one. */
export function forgetField(): void {
  latest = { to: '', at: 0, isAnswered: true };
  answer = null;
  failure = undefined;
}

/**
 * The choices as the server has them, or else as the phone has kept them. Drawing the picker is what asks
 * again, and the page is drawn at every sync: so new rounds and names appear, and no timer outlives a picker.
 */
export function fieldFor(question: FieldQuestion, ticked: readonly string[], onGone: () => void): FieldState {
  const to = JSON.stringify([question, ticked, today()]);
  const place = JSON.stringify([question.tournament, question.round, today()]);

  async function load(): Promise<void> {
    const asked = { to, at: performance.now(), isAnswered: false };
    latest = asked;
    const [outcome] = await Promise.allSettled([fetchField(question, ticked)]);
    asked.isAnswered = true;
    if (latest !== asked) return;
    failure = outcome.status === 'rejected' ? outcome.reason : undefined;
    if (outcome.status === 'fulfilled') answer = { field: outcome.value, place };
    else if (failure instanceof Refused && (question.tournament || question.round)) onGone();
    redraw();
  }

  if (latest.to !== to || (latest.isAnswered && performance.now() - latest.at > FRESH_MS)) void load();
  // A weak signal holds a request for a minute, but by then the sync has found that there is none.
  const hasNoSignal = failure ? !(failure instanceof Refused) : trouble === 'offline';
  const kept = hasNoSignal && keptField(question, ticked);
  if (kept) return { field: kept, isCurrent: true, problem: '' };
  return {
    field: answer?.field ?? null,
    isCurrent: answer?.place === place,
    problem: failure ? messageOf(failure) : '',
  };
}

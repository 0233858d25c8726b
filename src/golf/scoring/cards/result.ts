import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';

/** What happened on a hole: shot letters (`frgh`), a number of strokes (`4`), or `X` for a pick-up. */
export type Result = string;

export const MAX_STROKES = 30;

/** A course file may stop counting a hole here, with the ball not in it. */
const STROKES_TO_GIVE_UP = 10;

/** A result in its stored form. */
export function parseResult(text: string): Result {
  const written = text.normalize('NFKC').trim().toLowerCase();
  const refuse = (problem: string): never => {
    throw new Refusal(`${quote(text)} ${problem}`);
  };
  if (written === 'x' || written === 'nr') return 'X';

  const digits = /^(\d+)(?:[.,]0+)?$/.exec(written)?.[1];
  if (digits === undefined && !/^[a-z]+$/.test(written)) {
    refuse('is not a result. Write the strokes (4), the shots (fggh), or X for a pick-up.');
  }
  const stray = digits ? undefined : /[^fgrbh]/.exec(written)?.[0];
  if (stray) refuse(`has the shot "${stray}". Shots are f, g, r, b and h; or write the strokes as a number.`);

  const strokes = digits ? Number(digits) : written.length;
  if (strokes > MAX_STROKES) refuse(`is over the limit of ${MAX_STROKES} strokes on a hole. Check the card.`);
  if (strokes === 0) refuse('is not a result: a hole takes at least one stroke.');
  if (digits) return String(strokes);

  if (written.slice(0, -1).includes('h')) refuse('goes on after the ball is holed. Only the last shot is h.');
  if (!written.endsWith('h') && strokes !== STROKES_TO_GIVE_UP) refuse('is never holed. End it with h.');
  return written;
}

export function shotsOf(result: Result | null): string | null {
  return result !== null && result >= 'a' ? result : null;
}

/** `null` for a pick-up, or no result. */
export function strokesOf(result: Result | null): number | null {
  if (result === null || result === 'X') return null;
  return shotsOf(result)?.length ?? Number(result);
}

/** `3 (fgh)`, `4`, `X` or `no score`. */
export function describeResult(result: Result | null): string {
  return shotsOf(result) ? `${strokesOf(result)} (${result})` : (result ?? 'no score');
}

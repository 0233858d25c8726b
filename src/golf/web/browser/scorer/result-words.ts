import { type Result, shotsOf, strokesOf } from '../../../scoring/cards/result.js';
import { SHOT_NAMES } from '../../marks.js';

/** `4`, `3 (fairway, green, holed)`, `a pick-up` or `no score`. */
export function resultInWords(result: Result | null): string {
  const shots = [...(shotsOf(result) ?? '')].map((shot) => SHOT_NAMES[shot as keyof typeof SHOT_NAMES]);
  if (shots.length > 0) return `${strokesOf(result)} (${shots.join(', ').toLowerCase()})`;
  return result === 'X' ? 'a pick-up' : (result ?? 'no score');
}

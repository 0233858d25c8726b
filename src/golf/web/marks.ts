/** The marks of a scorecard, from two circles to two squares. */
const MARKS = ['eagle', 'birdie', 'par', 'bogey', 'double'] as const;

export function markOf(strokes: number | null, par: number | null): string {
  if (strokes === null || par === null) return '';
  return MARKS[Math.max(-2, Math.min(2, strokes - par)) + 2] ?? 'par';
}

/** Where a shot finished, by its letter. */
export const SHOT_NAMES = { f: 'Fairway', r: 'Rough', b: 'Bunker', g: 'Green', h: 'Holed' };

import type { FormatName } from '../rules.js';

export interface Format {
  title: string;
  handicapped: boolean;
  /** Points for a net score to par, where a pick-up is `Infinity`. Stroke play has none. */
  points?: (toPar: number) => number;
}

const MODIFIED_POINTS = [8, 5, 2, 0, -1, -3];

export const FORMATS: Record<FormatName, Format> = {
  gross: { title: 'gross', handicapped: false },
  net: { title: 'net', handicapped: true },
  stableford: { title: 'Stableford', handicapped: true, points: (toPar) => Math.max(0, 2 - toPar) },
  'modified-stableford': {
    title: 'modified Stableford',
    handicapped: true,
    points: (toPar) => MODIFIED_POINTS[Math.max(0, toPar + 3)] ?? -3,
  },
};

export const formatOf = ({ rules }: { rules: { format: FormatName } }): Format => FORMATS[rules.format];

/** A score as a figure where lower is better, whatever the format. */
export function cost(contest: { rules: { format: FormatName } }, score: number): number {
  return formatOf(contest).points ? -score : score;
}

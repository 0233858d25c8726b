export interface Format {
  title: string;
  /** In a list to choose from. */
  label: string;
  handicapped: boolean;
  /** Points for a net score to par, where a pick-up is `Infinity`. Stroke play has none. */
  points?: (toPar: number) => number;
}

const MODIFIED_POINTS = [8, 5, 2, 0, -1, -3];

const ENTRIES = {
  gross: { title: 'gross', label: 'Gross', handicapped: false },
  net: { title: 'net', label: 'Net (medal)', handicapped: true },
  stableford: {
    title: 'Stableford',
    label: 'Stableford',
    handicapped: true,
    points: (toPar) => Math.max(0, 2 - toPar),
  },
  'modified-stableford': {
    title: 'modified Stableford',
    label: 'Modified Stableford',
    handicapped: true,
    points: (toPar) => MODIFIED_POINTS[Math.max(0, toPar + 3)] ?? -3,
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof ENTRIES;
export const FORMATS: Record<FormatName, Format> = ENTRIES;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

export const formatOf = ({ rules }: { rules: { format: FormatName } }): Format => FORMATS[rules.format];

/** A score as a figure where lower is better, whatever the format. */
export function cost(contest: { rules: { format: FormatName } }, score: number): number {
  return formatOf(contest).points ? -score : score;
}

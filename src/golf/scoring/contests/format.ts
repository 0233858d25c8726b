import { blank, retry } from '../../../advice.js';
import { Refusal } from '../../../refusal.js';
import type { Card } from '../cards/card.js';

export interface Format {
  title: string;
  /** In a list to choose from. */
  label: string;
  handicapped: boolean;
  /** Points for a net score to par, where a pick-up is `Infinity`. Stroke play has none. */
  points?: (toPar: number) => number;
  /** Whether a card may be handed in as its Stableford points alone. */
  takesPoints?: boolean;
  /** The points to beat. Holes then earn theirs by gross scores, and the handicap comes off this instead. */
  quota?: (holes: number, handicap: number) => number;
  /** How a score is headed and written, where it is neither strokes to par nor plain points. */
  wording?: { heading: string; text: (score: number) => string };
  /** How a hole is marked on a card, where that is not by its points. */
  holeMark?: (points: number) => string;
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
    takesPoints: true,
  },
  'modified-stableford': {
    title: 'modified Stableford',
    label: 'Modified Stableford',
    handicapped: true,
    points: (toPar) => MODIFIED_POINTS[Math.max(0, toPar + 3)] ?? -3,
    takesPoints: true,
  },
  bogey: {
    title: 'bogey',
    label: 'Bogey (par)',
    handicapped: true,
    points: (toPar: number) => Math.sign(0 - toPar),
    holeMark: (won: number) => (won > 0 ? '+' : won < 0 ? '−' : '0'),
    wording: {
      heading: 'Holes',
      text: (up: number) => (up === 0 ? 'level' : up > 0 ? `${up} up` : `${-up} down`),
    },
  },
  quota: {
    title: 'quota',
    label: 'Quota',
    handicapped: true,
    points: (toPar: number) => (toPar > 1 ? 0 : 2 ** Math.min(1 - toPar, 4)),
    quota: (holes: number, handicap: number) => 2 * holes - handicap,
    wording: { heading: 'To quota', text: (over: number) => (over > 0 ? `+${over}` : String(over)) },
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

/** A quota is one player's own, over a whole round. */
export function refuseQuota(contest: { rules: { format: FormatName } }, what: string): void {
  if (!formatOf(contest).quota) return;
  throw new Refusal(`A quota is for players, and for teams by the round. It cannot score ${what}.`, {
    advice: [retry('use another format', { format: blank('FORMAT') })],
  });
}

/** The points of a card that has no holes, if the format goes by them. */
export const pointsGiven = (
  contest: { rules: { format: FormatName } },
  { totals }: Pick<Card, 'totals'>,
): number | null => (formatOf(contest).takesPoints ? (totals?.points ?? null) : null);

/** More than any season's scores can differ by. */
const MISSED_WEEK = 100_000;

/** The same over a league's weeks. To miss one loses points by itself, but would save strokes, so there it ranks last. */
export const costOverWeeks = (
  contest: { rules: { format: FormatName } },
  score: number,
  missed: number,
): number => cost(contest, score) + (formatOf(contest).points ? 0 : missed * MISSED_WEEK);

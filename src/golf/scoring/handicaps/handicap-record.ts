import { tenths } from '../arithmetic.js';
import { type Differential, differentialOf, type RatedCard } from './differential.js';
import { averageOfLowest, capped, countedOf, FEWEST_HOLES, LATEST, LowIndex } from './handicap-index.js';

export interface RecordedScore<Card> extends Differential {
  card: Card;
  /** The index that it was played off. */
  inForce: number | null;
  /** What exceptional scores have taken off its differential since, its own included. */
  reduction: number;
  /** Whether the latest index counts it. */
  used: boolean;
  /** The index after it. */
  index: number | null;
}

export interface HandicapRecord<Card> {
  index: number | null;
  /** What the latest index was before the caps, and the low index that those were measured from. */
  average: number | null;
  lowIndex: number | null;
  scores: RecordedScore<Card>[];
}

const countsAs = ({ differential, reduction }: RecordedScore<unknown>): number =>
  tenths(differential - reduction);

const fromTenths = (value: number | null): number | null => (value === null ? null : value / 10);

/** A player's cards, oldest first, by the Rules of Handicapping. `ownIndex` serves until one is calculated. */
export function handicapRecord<Card extends RatedCard>(
  cards: readonly Card[],
  ownIndex: (card: Card) => number | null,
): HandicapRecord<Card> {
  const scores: RecordedScore<Card>[] = [];
  const lowest = new LowIndex();
  let ofEarlierDays: number | null = null;
  let holes = 0;
  let average: number | null = null;
  for (const card of cards) {
    const before = scores.at(-1);
    // An index is revised once a day, so one between two cards of a day is neither in force nor a low.
    if (before && before.card.date !== card.date) {
      ofEarlierDays = before.index;
      if (before.index !== null && scores.length >= LATEST)
        lowest.add(before.card.date, tenths(before.index));
    }
    const inForce: number | null = ofEarlierDays ?? ownIndex(card);
    const { adjusted, differential, exceptional } = differentialOf(card, inForce);
    const score: RecordedScore<Card> = {
      card,
      inForce,
      adjusted,
      differential,
      exceptional,
      reduction: 0,
      used: false,
      index: null,
    };
    scores.push(score);
    holes += card.strokes.length;

    const latest = scores.slice(-LATEST);
    if (exceptional > 0) for (const each of latest) each.reduction += exceptional;
    average = holes < FEWEST_HOLES ? null : averageOfLowest(latest.map(countsAs));
    score.index = average === null ? null : capped(average, lowest.value) / 10;
  }
  if (average !== null) markUsed(scores.slice(-LATEST));
  return {
    index: scores.at(-1)?.index ?? null,
    average: fromTenths(average),
    lowIndex: fromTenths(lowest.value),
    scores,
  };
}

/** Of equal differentials the later is marked, since it will count for longer. */
function markUsed(latest: readonly RecordedScore<unknown>[]): void {
  const lowestFirst = latest.toReversed().sort((a, b) => countsAs(a) - countsAs(b));
  for (const score of lowestFirst.slice(0, countedOf(latest.length).lowest)) score.used = true;
}

import { tenths } from './arithmetic.js';
import { type Differential, differentialOf, type RatedCard } from './differential.js';
import { averageOfLowest, capped, countedOf, LATEST, LowIndex } from './handicap-index.js';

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
  let average: number | null = null;
  let low: number | null = null;
  for (const card of cards) {
    const before = scores.at(-1);
    if (before && before.card.date !== card.date) ofEarlierDays = before.index;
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

    const latest = scores.slice(-LATEST);
    if (exceptional > 0) for (const each of latest) each.reduction += exceptional;
    average = averageOfLowest(latest.map(countsAs));
    low = lowest.value;
    const index = average === null ? null : capped(average, low);
    if (index !== null && scores.length >= LATEST) lowest.add(card.date, index);
    score.index = fromTenths(index);
  }
  markUsed(scores.slice(-LATEST));
  return {
    index: scores.at(-1)?.index ?? null,
    average: fromTenths(average),
    lowIndex: fromTenths(low),
    scores,
  };
}

/** Of equal differentials the later is marked, since it will count for longer. */
function markUsed(latest: readonly RecordedScore<unknown>[]): void {
  const lowestFirst = latest.toReversed().sort((a, b) => countsAs(a) - countsAs(b));
  for (const score of lowestFirst.slice(0, countedOf(latest.length).lowest)) score.used = true;
}

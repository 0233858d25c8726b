import { quote } from '../../words.js';
import type { GivenCard } from './score-file.js';
import { explaining } from './tables/explanations.js';

// Two rows of one name may be one card written twice, or two people.

export const IF_TWO_PEOPLE = 'If they are two people, tell them apart with a Member ID column.';
export const GIVE_IDS = explaining(undefined, 'Member ID');

export interface NamedRow {
  card: GivenCard;
  /** Whether it has a total, points or all of its holes; some of its holes; or nothing. */
  scores: 'whole' | 'part' | 'none';
}

const HANDICAPS = { handicap: 'handicap', index: 'index', playingHandicap: 'playing handicap' } as const;

/** Why two rows of one name, on one day, course and tee, cannot be taken for one person. */
export function whyTwoPeople(name: string, one: NamedRow, other: NamedRow): string | undefined {
  const has = (what: string): string => `${quote(name)} has ${what}. ${IF_TWO_PEOPLE} If not, mend one row.`;
  for (const kind of ['handicap', 'index', 'playingHandicap'] as const) {
    const [first, second] = [one.card[kind], other.card[kind]];
    if (first !== undefined && second !== undefined && first !== second)
      return has(`${HANDICAPS[kind]} ${first ?? 'none'} in one row, and ${second ?? 'none'} in another`);
  }
  const [scored, { card, scores }] = one.scores === 'whole' ? [one, other] : [other, one];
  const isInItsPlace = scored.scores === 'whole' && scores === 'none' && card.status && !scored.card.status;
  return isInItsPlace ? has(`a score in one row, and the status ${card.status} in another`) : undefined;
}

export function scoresOf(card: GivenCard | undefined, results: readonly unknown[]): NamedRow['scores'] {
  const holes = results.filter(Boolean).length;
  const hasTotal = (card?.total ?? card?.out ?? card?.in ?? card?.points) !== undefined;
  return hasTotal || holes === 9 || holes === 18 ? 'whole' : holes > 0 ? 'part' : 'none';
}

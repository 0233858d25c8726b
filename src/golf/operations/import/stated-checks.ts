import { blank, type Notice, notice, retry } from '../../../advice.js';
import { groupBy } from '../../../group-by.js';
import { count, list } from '../../../words.js';
import { scoreCard } from '../../scoring/cards/card-score.js';
import type { Contest } from '../../scoring/contests/contest.js';
import { namesOf } from '../../scoring/sides/partners.js';
import { ballIn, hasHandicaps, isSameNet, netOf, type Stated, unlessLacking } from './stated.js';

/** Warns where the file's Net or Points are not what the stored handicaps and rules make them. */
export function statedWarnings(contest: Contest, stated: Stated[]): Notice[] {
  const pointsOf = (each: Stated): number | undefined =>
    contest.rules.format === 'stableford'
      ? unlessLacking(() => scoreCard(contest, each.round, ballIn(contest, each)).score ?? undefined)
      : undefined;
  return [...groupBy(stated, ({ round }) => round).values()].flatMap((cards) => [
    ...warning(cards, 'net', 'Net differs', (each) => netOf(contest, each)),
    ...warning(cards, 'points', 'Points differ', pointsOf),
  ]);
}

function warning(
  cards: Stated[],
  figure: 'net' | 'points',
  differs: string,
  workOut: (each: Stated) => number | undefined,
): Notice[] {
  const differences = cards.flatMap((each) => {
    const theirs = each[figure];
    const ours = theirs === undefined ? undefined : workOut(each);
    return ours === undefined || isSameNet(ours, theirs)
      ? []
      : `${namesOf(each.players)} (${theirs}, not ${ours})`;
  });
  const [first] = cards;
  if (!first || differences.length === 0) return [];
  const advice = cards.some(hasHandicaps)
    ? retry('give the allowance that the file used, if that is why', { allowance: blank('PERCENT') })
    : retry('say which column holds the handicaps', { column: blank('HEADING=handicap') });
  const text = `${first.place}: In round ${first.round.number}, its ${differs} from ours for ${count(differences.length, 'player')}: ${list(differences)}.`;
  return [notice(text, advice)];
}

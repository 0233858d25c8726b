import { groupBy } from '../../../group-by.js';
import { TOTAL_NAMES } from '../../scoring/cards/card.js';
import { isEmptyOrZero } from '../cell-text.js';
import type { ReadOptions } from '../score-file.js';
import type { Column } from './columns.js';
import { headingNamed, meaningOf } from './headings.js';
import type { Meaning } from './meanings.js';
import { isWord } from './names.js';
import type { Seating } from './table.js';

// Several players on a row, as in `Name1,Score1,Name2,Score2`. The first one's columns stand for them all.

const SCORES: readonly Meaning[] = [...TOTAL_NAMES, 'adjusted', 'toPar'];
/** Written once for several players, these could be anyone's. */
const PERSONAL: readonly Meaning[] = [
  'memberId',
  'handicap',
  'index',
  'playingHandicap',
  'result',
  'matchPoints',
];

/** Gives numbered columns their meanings, if they name two players or more. */
export function seatPlayers(columns: readonly Column[], { play }: ReadOptions): Seating | undefined {
  const numbered = columns.filter(({ seated }) => seated);
  const names = numbered.filter(({ seated }) =>
    ['name', 'lastName'].includes(meaningOf(seated?.heading ?? '') ?? ''),
  );
  const numbers = [...new Set(names.map(({ seated }) => seated?.seat))].sort();
  const written = names.flatMap(({ sample }) => sample);
  // Under Player 1, a tall card has scores.
  if (numbers.length < 2 || written.filter(isWord).length <= written.length / 2) return undefined;
  if (columns.some(({ meaning, isFirm }) => meaning === 'name' && isFirm)) return undefined;

  const shared = columns.filter((column) => !column.seated);
  const ofPlayers = numbered.filter(({ seated }) => numbers.includes(seated?.seat));
  const sets = [...groupBy(ofPlayers, ({ seated }) => seated?.heading).values()].filter(
    (set) => new Set(set.map(({ seated }) => seated?.seat)).size === set.length,
  );
  const own = sets.map((set) => Object.assign(joined(set), headingNamed(set[0].seated?.heading ?? '')));
  const has = (among: readonly Column[], ...meanings: Meaning[]): boolean =>
    among.some(({ meaning }) => meaning && meanings.includes(meaning));
  const hasOwnScores = has(own, ...SCORES);
  for (const column of shared) {
    const { meaning, isExplained } = column;
    const isAnyones =
      meaning &&
      (has(own, meaning) || PERSONAL.includes(meaning) || (hasOwnScores && SCORES.includes(meaning)));
    if (isAnyones && !isExplained)
      Object.assign(column, { meaning: undefined, misfit: 'it does not say which player it is of' });
  }

  const hasOneBall = shared.some(
    (column) =>
      ((column.hole ?? column.round) !== undefined || has([column], ...SCORES)) &&
      column.sample.some((text) => !isEmptyOrZero(text)),
  );
  const arePartners =
    hasOneBall || has(shared, 'team') || (!has(own, 'team') && (play ?? 'individual') !== 'individual');
  const isTeeSheet = !hasOwnScores && has(shared, 'time', 'group') && !has(shared, 'match');
  const isMatch = numbers.length === 2 && !arePartners && !isTeeSheet;
  if (isMatch)
    for (const column of own)
      if (column.meaning === 'points' && !/stableford/i.test(column.heading)) column.meaning = 'matchPoints';
  const seats = numbers.map((seat) => ({
    from: new Map(sets.map((set) => [set[0].at, set.find(({ seated }) => seated?.seat === seat)?.at])),
  }));
  // Four players of a foursomes may be one side or two.
  const isSide =
    arePartners && (hasOneBall || has(shared, 'team') || numbers.length === 2 || play === 'scramble');
  return { kind: isMatch ? 'match' : isSide ? 'partners' : 'apart', seats, hasOneBall };
}

/** The first of some columns, which now stands for the others. */
export function joined([first, ...twins]: readonly [Column, ...Column[]]): Column {
  for (const twin of twins) twin.twinOf = first.at;
  first.ownSample = first.sample;
  first.sample = [first, ...twins].flatMap(({ sample }) => sample);
  return first;
}

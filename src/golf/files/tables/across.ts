import { sum } from '../../scoring/arithmetic.js';
import { TOTAL_NAMES } from '../../scoring/cards/card.js';
import { numberOf } from '../../scoring/values.js';
import { canRead } from '../cell-values.js';
import { someDate } from '../date.js';
import type { Cells } from '../sheet.js';
import type { Column } from './columns.js';
import { couldBeName, couldBeTotals } from './figures.js';
import { meaningOf } from './headings.js';
import type { Meaning } from './meanings.js';
import { joined } from './seats.js';
import type { Seating } from './table.js';

// Players across and rounds down: each column of totals is read as the first one is.

const ROUND_WORD = '(?:round|rnd|rd|r|week|wk|day|outing|game|event|match|trip)';
const ROUND_LABEL = new RegExp(`^${ROUND_WORD}?[\\s_.#-]*(\\d{1,3})(?:[.,]0+)?$`, 'i');
const ROUND_HEADING = new RegExp(`^${ROUND_WORD}?[\\s_]*(?:no\\.?|#)?$`, 'i');
/** One player's log has such columns side by side. */
const SCORE_WORD = /gross|brut|\bnet|total|front|back|nine|diff|adjust|rating|slope/i;

export const DOWN_THE_SIDE: readonly Meaning[] = ['round', 'week', 'date', 'tournament', 'year', 'course'];
const OTHER_SCORES: readonly Meaning[] = [...TOTAL_NAMES, 'toPar', 'net'];

/** The round that `Outing 2` or `2` names. */
export const roundLabelled = (text: string): string | undefined => ROUND_LABEL.exec(text)?.[1];

/** The columns of totals whose headings could be names. */
export const likePlayers = (columns: readonly Column[]): Column[] =>
  columns.filter((column) => {
    const { meaning, round, isExplained, heading } = column;
    const isUnknown = !meaning && !round && !isExplained && !meaningOf(heading);
    return isUnknown && couldBeName(heading) && !SCORE_WORD.test(heading) && couldBeTotals(column);
  });

/** Makes players of the columns of totals, in a table with no names that has rounds down its side. */
export function seatAcross(columns: readonly Column[], rows: readonly Cells[]): Seating | undefined {
  const [first, ...others] = likePlayers(columns);
  if (!first || others.length === 0) return undefined;
  const players = [first, ...others] as const;
  const addsUp = ({ at }: Column): boolean =>
    rows.every(
      (cells) =>
        (numberOf(cells[at] ?? '') || 0) === sum(players.map((each) => numberOf(cells[each.at] ?? '') || 0)),
    );
  const scores = columns.filter(
    ({ meaning, round, hole }) => (meaning && OTHER_SCORES.includes(meaning)) || round || hole,
  );
  if (!scores.every(addsUp) || !settleSide(columns)) return undefined;
  for (const column of scores)
    Object.assign(column, { meaning: undefined, misfit: 'it adds up the players' });
  Object.assign(joined(players), { meaning: 'total', isFirm: true });
  const seats = players.map(({ at, heading }) => ({ from: new Map([[first.at, at]]), name: heading }));
  return { kind: 'across', seats };
}

/** Whether any column tells the rounds apart, as one may show by its cells. */
function settleSide(columns: readonly Column[]): boolean {
  const has = (meaning: Meaning): boolean => columns.some((column) => column.meaning === meaning);
  const first = columns.find(({ sample }) => sample.length > 0);
  for (const side of columns.filter(
    ({ isExplained, meaning = 'match' }) => !isExplained && meaning === 'match',
  )) {
    const most = (test: (text: string) => unknown): boolean =>
      side.sample.filter(test).length > side.sample.length / 2;
    // Bare numbers with no heading could be anything, unless they lead their rows.
    const isRound = (text: string): unknown =>
      roundLabelled(text) && (side === first || side.heading || /^\D/.test(text));
    if (!has('round') && ROUND_HEADING.test(side.heading) && most(isRound)) side.meaning = 'round';
    else if (!has('date') && most((text) => canRead(someDate, text))) side.meaning = 'date';
  }
  return DOWN_THE_SIDE.some(has);
}

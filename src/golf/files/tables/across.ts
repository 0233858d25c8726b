import { Refusal } from '../../../refusal.js';
import { sum } from '../../scoring/arithmetic.js';
import { numberOf } from '../../scoring/values.js';
import { attempt } from '../cell-values.js';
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
const OTHER_SCORES: readonly Meaning[] = ['total', 'out', 'in', 'points', 'toPar', 'net'];

/** The round that `Outing 2` or `2` names. */
export const roundLabelled = (text: string): string | undefined => ROUND_LABEL.exec(text)?.[1];

/** Makes players of the columns of totals, in a table with no names that has rounds down its side. */
export function seatAcross(columns: readonly Column[], rows: readonly Cells[]): Seating | undefined {
  const unknown = columns.filter(
    ({ meaning, round, isExplained, heading }) => !meaning && !round && !isExplained && !meaningOf(heading),
  );
  const [first, ...others] = unknown.filter(
    (column) => couldBeName(column.heading) && !SCORE_WORD.test(column.heading) && couldBeTotals(column),
  );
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

/** Whether any column tells the rounds apart. The first may show by its cells that it does. */
function settleSide(columns: readonly Column[]): boolean {
  const side = columns.find(({ sample }) => sample.length > 0);
  const has = (meaning: Meaning): boolean => columns.some((column) => column.meaning === meaning);
  if (side && !side.isExplained && !(side.meaning && side.meaning !== 'match')) {
    const most = (test: (text: string) => unknown): boolean =>
      side.sample.filter(test).length > side.sample.length / 2;
    if (!has('round') && ROUND_HEADING.test(side.heading) && most(roundLabelled)) side.meaning = 'round';
    else if (!has('date') && most((text) => !(attempt(someDate, text) instanceof Refusal)))
      side.meaning = 'date';
  }
  return DOWN_THE_SIDE.some(has);
}

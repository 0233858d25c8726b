import { groupBy } from '../../../group-by.js';
import { isEmptyOrZero } from '../cell-text.js';
import { nineIn } from '../cell-values.js';
import type { Cells } from '../sheet.js';
import type { Column } from './columns.js';
import { holeNamed } from './headings.js';
import type { Meaning } from './meanings.js';

// Headings whose meaning depends on the columns beside them.

const OF_ROUND: readonly Meaning[] = ['tournament', 'year', 'round', 'week', 'date', 'course'];
const OF_CARD: readonly Meaning[] = [...OF_ROUND, 'name', 'firstName', 'lastName', 'memberId'];

const meant = (columns: readonly Column[], ...meanings: Meaning[]): Column[] =>
  columns.filter(({ meaning }) => meaning && meanings.includes(meaning));

/** An adjusted score is capped for handicapping, so it is the total only where there is no other. */
export function settleAdjusted(columns: readonly Column[]): void {
  const has = (meaning: Meaning): boolean =>
    meant(columns, meaning).some(({ sample }) => sample.some((text) => !isEmptyOrZero(text)));
  const hasOther =
    has('total') ||
    (has('out') && has('in')) ||
    columns.some(({ hole, round, sample }) => (hole ?? round) !== undefined && sample.length > 0);
  for (const column of meant(columns, 'adjusted')) {
    column.meaning = hasOther ? undefined : 'total';
    column.rank = 0;
  }
}

/** Beside Hole, a column that changes within a card is about the holes, whatever its heading says. */
export function settleByHole(columns: readonly Column[], rows: readonly Cells[]): void {
  const holeAt = meant(columns, 'hole')[0]?.at ?? -1;
  const holeOf = (cells: Cells): number => holeNamed(cells[holeAt] ?? '') ?? 0;
  const sharing = (meanings: readonly Meaning[], { at }: Column): Cells[][] => {
    const keys = meant(columns, ...meanings);
    const filled = rows.filter((cells) => holeOf(cells) > 0 && cells[at]);
    return [...groupBy(filled, (cells) => keys.map((key) => cells[key.at]).join('\n')).values()];
  };
  const differsByHole = (column: Column): boolean => {
    // A name that is written once, on its card's first row, leaves the others under no name.
    const cards = sharing(OF_CARD, column).map(
      (card) => new Map(card.map((cells) => [holeOf(cells), cells[column.at]])),
    );
    const fewest = meant(columns, 'name', 'lastName').length > 0 ? 3 : 2;
    const judged = cards.filter(({ size }) => size >= fewest);
    // Each nine may have its own indexes from 1 to 9.
    const differing = judged.filter((card) => new Set(card.values()).size >= Math.min(card.size, 9));
    return differing.length > judged.length / 2;
  };
  const indexes = meant(columns, 'handicap', 'index').find(
    (each) => !each.isExplained && differsByHole(each),
  );
  if (indexes && meant(columns, 'strokeIndex').length === 0) indexes.meaning = 'strokeIndex';

  for (const column of meant(columns, 'nine').filter(({ isExplained }) => !isExplained)) {
    const hasBoth = (round: Cells[]): boolean =>
      round.some((cells) => holeOf(cells) <= 9 && nineIn(cells[column.at] ?? '') === 'front') &&
      round.some((cells) => holeOf(cells) > 9 && nineIn(cells[column.at] ?? '') === 'back');
    if (sharing(OF_ROUND, column).some(hasBoth))
      Object.assign(column, { meaning: undefined, misfit: 'the holes show which nine' });
  }
}

/** A draw's own file shows what each player comes to play off. To store that would stop it following their handicap. */
export function settleDraw(columns: readonly Column[]): void {
  const headed = (text: string): Column | undefined => columns.find(({ heading }) => heading === text);
  const shown = headed('startHole') && headed('playingHandicap');
  if (shown && !shown.isExplained)
    Object.assign(shown, { meaning: undefined, misfit: 'a draw only shows it' });
}

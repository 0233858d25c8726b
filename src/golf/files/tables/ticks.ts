import { TOTAL_NAMES } from '../../scoring/cards/card.js';
import { isEmptyOrZero } from '../cell-text.js';
import { remarkIn } from '../cell-values.js';
import { tickIn } from '../contest-cells.js';
import type { Column } from './columns.js';
import type { Meaning } from './meanings.js';

/** Their own cells may be `yes`, `Y` or `X`. */
const MAY_LOOK_TICKED: readonly (Meaning | undefined)[] = [
  'isCarried',
  'fairways',
  'greens',
  'tee',
  'group',
  'side',
];
const SCORES: readonly (Meaning | undefined)[] = [...TOTAL_NAMES, 'net'];

/** Takes their meaning from loosely headed columns of yes and no: such a Gross or Stableford is a contest's. */
export function freeTicked(columns: readonly Column[], isByHole: boolean): void {
  for (const column of columns) {
    const { meaning, round, isFirm, sample } = column;
    if (isFirm || !(meaning ?? round) || MAY_LOOK_TICKED.includes(meaning)) continue;
    // A hole may have an X or one point, and a week or a match may be number 1.
    const ownCell = isByHole ? /^[x\d]/i : round || SCORES.includes(meaning) ? undefined : /^\d/;
    const cells = sample.filter((text) => !isEmptyOrZero(text));
    const others = cells.filter((text) => tickIn(text) === undefined || ownCell?.test(text));
    if (cells.length === 0 || others.length > cells.length / 2) continue;
    if (others.some((text) => /^\d/.test(text) || remarkIn(text))) continue;
    Object.assign(column, { meaning: undefined, round: undefined, misfit: 'its cells are yes and no' });
  }
}

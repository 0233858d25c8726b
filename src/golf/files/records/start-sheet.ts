import { Refusal } from '../../../refusal.js';
import { explaining } from '../tables/explanations.js';
import { numbersHoles } from '../tables/header.js';
import { NOT_BY_HOLE } from './by-hole.js';
import { playerRecord } from './player.js';
import { type Layout, OF_TEE } from './row.js';
import { HEAD_THE_HOLES } from './wide.js';

/** A row for each player, and no scores. */
export const startSheet: Layout = {
  claim({ names, columns }) {
    if (names.length === 0) return undefined;
    // Otherwise "Loch 1" to "Loch 18" would be a start sheet with some columns to ignore.
    const numbers = columns.map(({ heading, round, isExplained }) =>
      round || isExplained ? '' : (/\d+/.exec(heading)?.[0] ?? ''),
    );
    if (!numbersHoles(numbers)) return [];
    throw new Refusal(`The header numbers its columns in a way that is not known. ${HEAD_THE_HOLES}`, {
      advice: [explaining(columns[numbers.indexOf('1')], '1')],
    });
  },
  ignores: [...NOT_BY_HOLE, 'hole', 'strokeIndex', 'yards', 'putts', 'fairways', 'greens', 'penalties'],
  reader: () => ({
    player: (row, name) => [playerRecord(row, name)],
    labelled: (row, label) => (label === 'pars' ? [{ row, given: row.given(OF_TEE) }] : undefined),
  }),
};

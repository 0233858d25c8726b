import { CARD_FIGURES } from '../tables/meanings.js';
import { NOT_BY_HOLE } from './by-hole.js';
import { playerRecord } from './player.js';
import { type Layout, OF_TEE } from './row.js';

/** A row for each player, and no scores. */
export const startSheet: Layout = {
  claim: ({ names }) => (names.length > 0 ? [] : undefined),
  ignores: [...NOT_BY_HOLE, 'hole', 'strokeIndex', 'yards', ...CARD_FIGURES],
  reader: () => ({
    player: (row, name) => [playerRecord(row, name)],
    labelled: (row, label) => (label === 'pars' ? [{ row, given: row.given(OF_TEE) }] : undefined),
  }),
};

import { isEmpty, isEmptyOrZero } from '../cell-text.js';
import { remembering, resultIn } from '../cell-values.js';
import { labelOf } from '../tables/labels.js';
import { CARD_FIGURES } from '../tables/meanings.js';
import { strokeless } from '../tables/not-understood.js';
import { figuresIn, holeIn, isSummary, NO_HOLE, teeRecords } from './by-hole.js';
import { playerRecord } from './player.js';
import type { Layout } from './row.js';

const FIGURES = ['pars', 'strokeIndexes', 'nets', 'points', ...CARD_FIGURES] as const;

/** A row for each hole of each card. */
export const long: Layout = {
  claim(draft) {
    const { isByHole, at, names, options } = draft;
    if (!isByHole) return undefined;
    if (at.strokes !== undefined) return [at.strokes];
    if (names.length === 0 && !options.player) return undefined;
    throw strokeless(draft);
  },
  ignores: ['total', 'out', 'in', 'yards'],
  reader({ at, scores, names }) {
    const result = remembering(resultIn);
    return {
      player(row, name) {
        const firstHole = holeIn(row);
        if (firstHole === undefined && isSummary(row)) return [];
        if (firstHole === undefined && isEmpty(row.text(at.hole)) && !isEmptyOrZero(row.text(at.strokes))) {
          row.fault(at.hole, NO_HOLE);
        }
        if (firstHole === undefined) return names.length > 0 ? [playerRecord(row, name)] : [];
        const results = [row.read(at.strokes, result) ?? null];
        return [
          Object.assign(playerRecord(row, name), {
            firstHole,
            columns: scores,
            results,
            figures: figuresIn(row, FIGURES),
          }),
        ];
      },
      labelled(row, label) {
        if (label !== 'pars' && label !== 'strokeIndexes') return undefined;
        return teeRecords(row.without((text) => labelOf(text) === label));
      },
    };
  },
};

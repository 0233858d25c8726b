import { CARD_FIGURES } from '../tables/meanings.js';
import { NOT_BY_HOLE, teeRecords } from './by-hole.js';
import type { Layout } from './row.js';

/** A row for each hole of each tee, and no scores. */
export const courses: Layout = {
  claim(draft) {
    const { isByHole, at, options } = draft;
    if (!isByHole || at.par === undefined || options.as === 'scores') return undefined;
    // In a table that is said to be of courses, the names are theirs.
    if (at.name !== undefined) at.course ??= at.name;
    draft.names = [];
    return [];
  },
  mayHoldCourses: true,
  ignores: [
    ...NOT_BY_HOLE,
    ...CARD_FIGURES,
    'name',
    'strokes',
    'handicap',
    'index',
    'date',
    'round',
    'week',
    'nine',
  ],
  reader: () => ({ player: teeRecords }),
};

import { isEmpty } from '../cell-text.js';
import { labelOf } from './labels.js';
import { type Definition, MEANINGS } from './meanings.js';
import type { Draft } from './table.js';

const PLACES = ['tournament', 'year', 'round', 'week', 'date', 'tee', 'course', 'nine', 'hole'] as const;

/**
 * Ignores a loosely headed column that should describe a round or a tee, but differs from player to
 * player: a Golf course may be each one's home club. Where nothing else numbers them, courses make rounds.
 */
export function dropPersonal({ at, columns, sample }: Draft, hasScores: boolean): void {
  const makesRounds = hasScores && at.round === undefined;
  for (const column of columns) {
    const { meaning, isFirm } = column;
    if (
      !meaning ||
      isFirm ||
      at[meaning] !== column.at ||
      meaning === 'nine' ||
      (meaning === 'course' && makesRounds)
    )
      continue;
    const { of }: Definition = MEANINGS[meaning];
    if (of !== 'round' && of !== 'tee') continue;
    const places = PLACES.flatMap((place) => (place === meaning ? [] : (at[place] ?? [])));
    const values = new Map<string, string>();
    const differs = sample.some((cells) => {
      // Rows that are written once, or for every round, have no round of their own.
      if (places.some((place) => !cells[place]) || cells.some(labelOf)) return false;
      const [key, text = ''] = [
        places.map((place) => cells[place]).join('\n'),
        cells[column.at]?.toLowerCase(),
      ];
      if (!isEmpty(text) && !values.has(key)) values.set(key, text);
      return !isEmpty(text) && values.get(key) !== text;
    });
    if (!differs) continue;
    delete at[meaning];
    Object.assign(column, { meaning: undefined, misfit: 'it differs from player to player' });
  }
}

import { Refusal } from '../../../refusal.js';
import { average } from '../../scoring/arithmetic.js';
import { strokesOf } from '../../scoring/cards/result.js';
import { isEmpty, isEmptyOrZero, unescapeText } from '../cell-text.js';
import { attempt, LOWEST_TOTAL, remembering, resultIn } from '../cell-values.js';
import type { Column } from '../tables/columns.js';
import { areIndexes, couldBeName } from '../tables/figures.js';
import { CARD_FIGURES, MEANINGS } from '../tables/meanings.js';
import { isSummary, NO_HOLE, NOT_BY_HOLE, teeRecords } from './by-hole.js';
import { type Layout, OF_TEE, type Row, type SheetRecord } from './row.js';

/** A row for each hole, and a column for each player. */
export const tall: Layout = {
  claim(draft) {
    const { isByHole, columns, at } = draft;
    if (!isByHole) return undefined;
    const players = columns.filter(isPlayer);
    if (players.length === 0) return undefined;
    for (const column of players) {
      if (column.meaning) delete at[column.meaning];
      column.meaning = column.misfit = undefined;
    }
    return players.map((column) => column.at);
  },
  ignores: [
    ...NOT_BY_HOLE,
    ...CARD_FIGURES,
    'yards',
    'handicap',
    'index',
    'playingHandicap',
    'team',
    'status',
  ],
  reader({ scores, columns, at }) {
    const result = remembering(resultIn);
    const players = scores.map((column) => ({ column, name: unescapeText(columns[column]?.heading ?? '') }));
    const handicapsIn = (row: Row): SheetRecord[] =>
      players.map(({ column, name }) => {
        const handicap = row.read(column, MEANINGS.handicap.parse);
        return { row, name, given: { ...row.given(OF_TEE), handicap } };
      });
    return {
      player(row) {
        if (/^(handicap|hcp|hdcp)$/i.test(row.text(at.hole))) return handicapsIn(row);
        const [tee] = teeRecords(row);
        const played = players.filter(({ column }) => !isEmptyOrZero(row.text(column)));
        if (!tee && played.length > 0 && isEmpty(row.text(at.hole)))
          withNoHole(
            row,
            played.map(({ column }) => row.text(column)),
          );
        if (!tee || played.length === 0) return tee ? [tee] : [];
        return played.map(({ column, name }) => ({
          ...tee,
          name,
          columns: [column],
          results: [row.read(column, result) ?? null],
        }));
      },
    };
  },
};

/** The totals under the columns need no label. */
function withNoHole(row: Row, scores: readonly string[]): void {
  if (isSummary(row) || scores.every((text) => Number(text) >= LOWEST_TOTAL))
    row.reading.notes.passOver(row, 'a summary');
  else row.fault(row.table.at.hole, NO_HOLE);
}

/** Initials may spell a heading, such as CH, so the cells decide: they are scores, and no two holes' indexes. */
function isPlayer({ heading, meaning, isExplained, sample }: Column): boolean {
  const isFree = meaning === undefined || (heading.length === 2 && !/^(si|rd|wk)$/i.test(heading));
  if (!isFree || isExplained || !couldBeName(heading)) return false;
  const results = sample.filter((text) => !isEmptyOrZero(text)).map((text) => attempt(resultIn, text));
  const strokes = results.flatMap((result) => (result instanceof Refusal ? [] : strokesOf(result)));
  const mean = average(strokes) ?? 0;
  const isConstant = strokes.length >= 18 && meaning !== undefined && new Set(strokes).size === 1;
  return (
    strokes.length > results.length * 0.75 && mean >= 2.5 && mean <= 12 && !areIndexes(strokes) && !isConstant
  );
}

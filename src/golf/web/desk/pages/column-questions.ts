import type { Advice, Notice } from '../../../../advice.js';
import { columnsOf } from '../../../files/answers.js';
import type { ColumnReading, TableReading } from '../../../files/score-file.js';
import { columnLettered } from '../../../files/sheet.js';
import { isBlank } from '../forms/follow.js';

/** The columns that are asked about, each with the answers that a button can give. Any other is in its list. */
export type Questions = Map<ColumnReading, Advice[]>;

/** The first column that an answer speaks of. */
function columnOf(answer: string, tables: readonly TableReading[]): ColumnReading | undefined {
  for (const { columns } of tables) {
    const byPlace = new Map(columns.map((column) => [columnLettered(column.letter), column]));
    const width = Math.max(-1, ...byPlace.keys()) + 1;
    const headings = Array.from({ length: width }, (_, at) => byPlace.get(at)?.heading ?? '');
    const found = columnsOf(answer, headings, width).find((at) => byPlace.has(at));
    if (found !== undefined) return byPlace.get(found);
  }
  return undefined;
}

/** Moves a notice's advice about columns into the questions, to stand beside them. What is left stays with it. */
export function askBeside(notice: Notice, tables: readonly TableReading[], questions: Questions): Notice {
  const advice = notice.advice.filter((each) => {
    const { column: value } = each.options;
    const answer = isBlank(value) ? value.blank : value;
    if (each.operation || tables.length === 0 || typeof answer !== 'string' || !answer.includes('='))
      return true;
    const column = columnOf(answer, tables);
    if (column) questions.set(column, [...(questions.get(column) ?? []), ...(isBlank(value) ? [] : [each])]);
    // The lists do the work of a box to type a heading into.
    return !column && !isBlank(value);
  });
  return { ...notice, advice };
}

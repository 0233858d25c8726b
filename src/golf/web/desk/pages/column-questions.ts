import type { Advice, Notice } from '../../../../advice.js';
import { columnsOf } from '../../../files/answers.js';
import type { ColumnReading, TableReading } from '../../../files/score-file.js';
import { columnLettered } from '../../../files/sheet.js';
import { isBlank } from '../forms/follow.js';

/** The columns that are asked about, each with the answers that a button can give. Any other is in its list. */
export type Questions = Map<ColumnReading, Advice[]>;

/** The columns that an answer speaks of, in the first table that has any. */
function columnsIn(tables: readonly TableReading[], answer: string): ColumnReading[] {
  for (const { columns } of tables) {
    const byPlace = new Map(columns.map((column) => [columnLettered(column.letter), column]));
    const width = Math.max(-1, ...byPlace.keys()) + 1;
    const headings = Array.from({ length: width }, (_, at) => byPlace.get(at)?.heading ?? '');
    const found = columnsOf(answer, headings, width).flatMap((at) => byPlace.get(at) ?? []);
    if (found.length > 0) return found;
  }
  return [];
}

/** Moves a notice's advice about columns into the questions, to stand beside them. What is left stays with it. */
export function askBeside(notice: Notice, tables: readonly TableReading[], questions: Questions): Notice {
  const advice = notice.advice.filter((each) => {
    const { column: value } = each.options;
    const answer = isBlank(value) ? value.blank : value;
    if (each.operation || tables.length === 0 || typeof answer !== 'string' || !answer.includes('='))
      return true;
    // The lists do the work of a box to type a heading into, but a run of holes would take eighteen of them.
    if (isBlank(value) && answer.endsWith('=holes')) return true;
    const columns = columnsIn(tables, answer);
    for (const [at, column] of columns.entries())
      questions.set(column, [...(questions.get(column) ?? []), ...(at > 0 || isBlank(value) ? [] : [each])]);
    return columns.length === 0 && !isBlank(value);
  });
  return { ...notice, advice };
}

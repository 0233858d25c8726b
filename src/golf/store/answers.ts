import { IS_UNDONE } from './commands.js';
import type { GolfDatabase } from './database.js';
import { putRow } from './rows.js';

/** What was said of the columns under one header. */
export interface StoredAnswers {
  header: string;
  answers: string[];
}

/** Each header's answers from the last import to give any that still stands, latest first. */
export function loadAnswers(db: GolfDatabase): StoredAnswers[] {
  const rows = db.all(
    db.kysely
      .selectFrom('column_answers as a')
      .innerJoin('commands as m', 'm.id', 'a.command_id')
      .select(({ fn }) => ['a.header', 'a.answers', fn.max('m.id').as('latest')])
      .where(IS_UNDONE, '=', 0)
      .groupBy('a.header')
      .orderBy('latest', 'desc'),
  );
  return rows.map(({ header, answers }) => ({ header, answers: JSON.parse(answers) }));
}

export function saveAnswers(db: GolfDatabase, command: number, all: readonly StoredAnswers[]): void {
  for (const { header, answers } of all)
    putRow(db, 'column_answers', { command_id: command, header }, { answers: JSON.stringify(answers) });
}

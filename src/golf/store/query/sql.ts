import { Refusal } from '../../../refusal.js';
import { codeOf } from '../../../sqlite/failure.js';
import type { GolfDatabase } from '../database.js';

export type SqlValue = string | number | null;

export interface SqlResult {
  /** Distinct, so that each can be a key in JSON. */
  columns: string[];
  /** For each column, judged by the first row. */
  isText: boolean[];
  rows: Iterable<SqlValue[]>;
}

const ONLY_READS = 'golf sql runs one statement that only reads, such as: select * from round_results';

/** Runs one statement that only reads. The connection can write nothing afterwards. */
export function runQuery({ sqlite }: GolfDatabase, query: string): SqlResult {
  sqlite.pragma('query_only = on');
  // Some pragmas take effect as they are compiled, and some that set a value count as reading.
  if (/^(\s|;|--.*\n|\/\*[\s\S]*?\*\/)*pragma\b[^']*=/i.test(query)) throw new Refusal(ONLY_READS);
  const statement = refusingMistakes(() => sqlite.prepare<[], unknown[]>(query));
  // A read-only statement that gives no rows may still be ATTACH or BEGIN.
  if (!statement.reader || !statement.readonly) throw new Refusal(ONLY_READS);

  const columns: string[] = [];
  for (const { name } of statement.columns()) {
    let distinct = name;
    for (let copy = 2; columns.includes(distinct); copy++) distinct = `${name}:${copy}`;
    columns.push(distinct);
  }
  const iterator = refusingMistakes(() => statement.raw().safeIntegers().iterate());
  const next = (): IteratorResult<unknown[]> => refusingMistakes(() => iterator.next());
  // Reading the first row now lets most mistakes be refused before anything is printed.
  const first = next();
  function* rows(): Generator<SqlValue[]> {
    for (let row = first; !row.done; row = next()) yield row.value.map(plainValue);
  }
  const isText = first.done ? [] : first.value.map((value) => typeof value === 'string');
  return { columns, isText, rows: rows() };
}

function plainValue(value: unknown): SqlValue {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  return Buffer.isBuffer(value) ? value.toString('hex') : (value as SqlValue);
}

function refusingMistakes<Value>(step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof Error) || /^SQLITE_(CORRUPT|IOERR|FULL|BUSY)/.test(codeOf(error))) throw error;
    throw new Refusal(`${error.message}\n${ONLY_READS}`);
  }
}

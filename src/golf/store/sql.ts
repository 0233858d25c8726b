import { Refusal } from '../../refusal.js';
import { codeOf } from '../../sqlite/failure.js';
import type { GolfDatabase } from './database.js';

export type SqlValue = string | number | null;

export interface SqlResult {
  /** Distinct, so that each can be a key in JSON. */
  columns: string[];
  /** For each column, judged by the first row. */
  isText: boolean[];
  rows: Iterable<SqlValue[]>;
  /** Lets go of any rows that were not read. Until then, the database cannot be closed. */
  close(): void;
}

const ONLY_READS = 'Give one statement that only reads, such as: select * from round_results';

/** The pragmas whose argument says what to report on. To any other, it is a value to set. */
const REPORTS =
  /^(table_(x?info|list)|index_(x?info|list)|foreign_key_(list|check)|(integrity|quick)_check)$/;
/** The pragmas that act without an argument. */
const ACTIONS = /^(optimize|wal_checkpoint|incremental_vacuum|shrink_memory)$/;
/** SQLite counts it as writing even when it only asks. */
const JOURNAL_MODE = /^\s*pragma\s+journal_mode[\s;]*$/i;

/** SQLite cannot be asked this: many pragmas take effect as they are compiled, and count as reading. */
function isWritingPragma(query: string): boolean {
  const bare = query
    .toLowerCase()
    .replace(/--[^\n]*|\/\*[\s\S]*?(\*\/|$)/g, ' ')
    .replace(/["'`[\]]/g, ' ');
  const pragma = /^[\s;]*(?:explain\s+(?:query\s+plan\s+)?)?pragma\b([^=(;]*)([=(])?/.exec(bare);
  if (!pragma) return false;
  const name = pragma[1]?.split('.').at(-1)?.trim() ?? '';
  return pragma[2] ? !REPORTS.test(name) : ACTIONS.test(name);
}

/** Runs one statement that only reads. The connection can write nothing until it is closed. */
export function runQuery(db: GolfDatabase, query: string): SqlResult {
  const release = (): void => void db.sqlite.pragma('query_only = off');
  db.sqlite.pragma('query_only = on');
  try {
    const result = resultOf(db, query);
    return {
      ...result,
      close() {
        result.close();
        release();
      },
    };
  } catch (error) {
    release();
    throw error;
  }
}

function resultOf({ sqlite }: GolfDatabase, query: string): SqlResult {
  if (isWritingPragma(query)) throw new Refusal(ONLY_READS);
  const statement = refusingMistakes(() => sqlite.prepare<[], unknown[]>(query));
  // A read-only statement that gives no rows may still be ATTACH or BEGIN.
  const onlyReads = statement.readonly || JOURNAL_MODE.test(query);
  if (!statement.reader || !onlyReads) throw new Refusal(ONLY_READS);

  const columns: string[] = [];
  for (const { name } of statement.columns()) {
    let distinct = name;
    for (let copy = 2; columns.includes(distinct); copy++) distinct = `${name}:${copy}`;
    columns.push(distinct);
  }
  const start = (): Iterator<unknown[]> => refusingMistakes(() => statement.raw().safeIntegers().iterate());
  let iterator = start();
  const next = (): IteratorResult<unknown[]> => refusingMistakes(() => iterator.next());
  // Reading the first row now lets most mistakes be refused before anything is printed.
  const first = next();
  let isRead = false;
  function* rows(): Generator<SqlValue[]> {
    // A second reading runs the statement again.
    if (isRead) iterator = start();
    let row = isRead ? next() : first;
    isRead = true;
    for (; !row.done; row = next()) yield row.value.map(plainValue);
  }
  const isText = first.done ? [] : first.value.map((value) => typeof value === 'string');
  return { columns, isText, rows: { [Symbol.iterator]: rows }, close: () => void iterator.return?.() };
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

import { looseKey, nameKey } from '../../scoring/names.js';
import { parseRoundNumber } from '../../scoring/values.js';
import { attempt, canRead, remembering } from '../cell-values.js';
import { type DateOrder, orderShownBy, parseDateCell } from '../date.js';
import { Faults } from '../faults.js';
import { type ChosenBlock, forEachRecord } from '../records/records.js';
import type { SheetRecord } from '../records/row.js';
import type { ReadOptions } from '../score-file.js';
import type { Sheet } from '../sheet.js';
import type { Block } from '../tables/blocks.js';
import { type Days, type Part, Parts } from './parts.js';

/** Unless the user says so, these tell rounds apart only if some player recurs under two of their values. */
export const SPLITTERS = ['tournament', 'year', 'week'] as const;

export type Splitter = (typeof SPLITTERS)[number];

/** What has to be known of a whole file before its first row can be put in a round. */
export interface Survey {
  /** Reads a cell of the Date column. */
  dateIn(text: string): string;
  splitters: ReadonlySet<Splitter>;
  /** Reads a cell of the Week column as its round. */
  weekIn(text: string): number;
  /** The different dates and courses of each sheet. */
  days: ReadonlyMap<Sheet, Days>;
  partOf(block: Block): Part;
}

export function surveyOf(sheets: readonly (readonly ChosenBlock[])[], options: ReadOptions): Survey {
  const blocks = sheets.flat().filter(({ table }) => table);
  const parts = new Parts(blocks, options);
  const recurrences = { tournament: new Recurrence(), year: new Recurrence(), week: new Recurrence() };
  const days = new Map<Sheet, Days>();
  const visit = (record: SheetRecord): void => {
    const { given, name, row } = record;
    const own = days.get(row.table.sheet) ?? { dates: new Set(), courses: new Set() };
    days.set(row.table.sheet, own);
    if (given.date !== undefined) own.dates.add(given.date);
    if (given.course !== undefined) own.courses.add(given.course);
    for (const splitter of SPLITTERS) recurrences[splitter].note(name, given[splitter]);
    if (blocks.length > 1) parts.note(record);
  };
  const hasColumns = blocks.some(({ table }) =>
    [...SPLITTERS, 'date', 'course'].some((name) => name in (table?.at ?? {})),
  );
  // Most large files have one round, and are spared this pass.
  if (hasColumns || blocks.length > 1) forEachRecord(sheets, new Faults(), visit);

  const dateIn = dateReader(
    [...days.values()].flatMap(({ dates }) => [...dates]),
    options.dates,
  );
  for (const own of days.values()) {
    own.dates = new Set(
      [...own.dates].map((text) => attempt(dateIn, text)).filter((date) => typeof date === 'string'),
    );
    own.courses = new Set([...own.courses].map(nameKey));
  }
  const isExplained = (splitter: Splitter): boolean =>
    blocks.some(({ table }) => table?.columns[table.at[splitter] ?? -1]?.isExplained);
  const splitters = new Set(
    SPLITTERS.filter(
      (each) => recurrences[each].recurs || (isExplained(each) && recurrences[each].values.size > 1),
    ),
  );
  const weeks = [...recurrences.week.values];
  const areNumbers = numberRounds(weeks);
  // A week on its own may be the name of an event, but not in a tournament that is named.
  if (areNumbers && options.tournament !== undefined) splitters.add('week');
  // Ids that are no rounds' numbers say less than the dates, and are otherwise counted as they come.
  if (!areNumbers && [...days.values()].some(({ dates }) => dates.size > 1)) splitters.delete('week');
  const counted = new Map(weeks.map((text, at) => [text, at + 1]));
  const weekIn = areNumbers ? remembering(parseWeek) : (text: string): number => counted.get(text) ?? 1;
  return { dateIn, splitters, weekIn, days, partOf: parts.settle(days) };
}

const parseWeek = (text: string): number => parseRoundNumber(text.replace(/^(week|wk|w)[\s.#]*/i, ''));

/** A word among the numbers of weeks is a fault of its row, and no reason to number them all anew. */
function numberRounds(weeks: readonly string[]): boolean {
  const others = weeks.filter((text) => !canRead(parseWeek, text));
  return others.length < weeks.length && !others.some((text) => /^\d+([.,]0+)?$/.test(text));
}

/** One date that can be read only one way settles the order of the rest, unless another says otherwise. */
function dateReader(texts: readonly string[], given: DateOrder | undefined): (text: string) => string {
  const [shown, other] = new Set(texts.flatMap((text) => orderShownBy(text) ?? []));
  return remembering((text) => parseDateCell(text, given ?? (other ? undefined : shown)));
}

/** Watches a column for a player who is under two of its values. */
class Recurrence {
  readonly values = new Set<string>();
  /** By player: a value in their own row, and one that their row has or stands under. */
  private readonly own = new Map<string, string>();
  private readonly under = new Map<string, string>();
  private readonly found = { own: false, under: false };
  private readonly rows = { filled: 0, empty: 0 };
  private above: string | undefined;

  /** Where most cells are empty, a value is meant for the rows below it too. */
  get recurs(): boolean {
    return (
      this.found.own ||
      (this.found.under && this.rows.filled <= this.values.size && this.rows.empty > this.rows.filled)
    );
  }

  note(name: string | undefined, value: string | undefined): void {
    if (value !== undefined) {
      this.values.add(value);
      this.above = nameKey(value);
    }
    if (this.found.own || name === undefined || this.above === undefined) return;
    const key = looseKey(nameKey(name));
    this.rows[value === undefined ? 'empty' : 'filled']++;
    for (const kind of value === undefined ? (['under'] as const) : (['own', 'under'] as const)) {
      const first = this[kind].get(key);
      if (first === undefined) this[kind].set(key, this.above);
      else if (first !== this.above) this.found[kind] = true;
    }
  }
}

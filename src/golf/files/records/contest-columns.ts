import { Refusal } from '../../../refusal.js';
import { quote } from '../../../words.js';
import { isEmpty } from '../cell-text.js';
import { attempt, remembering } from '../cell-values.js';
import {
  type ContestColumn,
  contestHeaded,
  contestHeading,
  type GivenMark,
  type MarkedCell,
  markIn,
  tickIn,
} from '../contest-cells.js';
import type { Column } from '../tables/columns.js';
import { explaining } from '../tables/explanations.js';
import { headingFor } from '../tables/headings.js';
import type { SheetRow, Table } from '../tables/table.js';

interface Watched {
  column: Column;
  kept: ContestColumn;
  read(text: string): GivenMark;
}

/**
 * Keeps the columns that may be contests', which only their tournament can tell. A cell that is unclear is no fault
 * until then, and ends the reading of its column.
 */
export class ContestColumns {
  private readonly watched: Watched[];

  constructor({ columns, scores, names }: Table) {
    this.watched = columns
      .filter(
        ({ heading, at, isExplained, twinOf }) =>
          heading && !isExplained && !names.includes(at) && twinOf === undefined,
      )
      .filter(({ meaning, sample, at }) =>
        meaning
          ? sample.length > 0 && sample.every((text) => tickIn(text) !== undefined)
          : !scores.includes(at),
      )
      .map((column) => {
        const named = contestHeaded(column.heading);
        const kept = { heading: column.heading, name: named ?? column.heading, isFirm: !!named };
        return { column, kept, read: readerOf(column, kept) };
      });
  }

  all(): ContestColumn[] {
    return this.watched.flatMap(({ column, kept }) => (column.meaning && !kept.doubt ? [] : kept));
  }

  readSettings(row: SheetRow): void {
    for (const { column, kept } of this.watched) {
      const [text, place] = [row.text(column.at), row.place(column.at)];
      if (!kept.isFirm || isEmpty(text)) continue;
      kept.settings ??= { text, place };
      if (kept.settings.text !== text)
        kept.doubt ??= new Refusal(`${place}: The contest has other settings above. Write them once.`);
    }
  }

  marksIn(row: SheetRow): MarkedCell[] | undefined {
    let cells: MarkedCell[] | undefined;
    for (const { column, kept, read } of this.watched) {
      const text = row.text(column.at);
      if (kept.doubt || isEmpty(text)) continue;
      const mark = attempt(read, text);
      if (mark instanceof Refusal) {
        const advice = [explaining(column, column.meaning ? headingFor(column.meaning) : 'ignore')];
        kept.doubt = new Refusal(`${row.place(column.at)}: ${mark.message}`, { advice });
      } else cells = [...(cells ?? []), { column: kept, row: row.number, ...mark }];
    }
    return cells;
  }
}

const isX = (text: string): boolean => /^x$/i.test(text);
const isTick = (text: string): boolean => !/^[\p{L}\d]/u.test(text) && tickIn(text) === true;

function readerOf({ meaning, sample }: Column, { name, isFirm }: ContestColumn): (text: string) => GivenMark {
  const mayCross = sample.some(isTick) && sample.every((text) => isX(text) || isTick(text));
  return remembering((text) => {
    if (meaning) {
      throw new Refusal(
        `${quote(name)} is a contest, but also a heading of its own. For the contest, head the column ${quote(contestHeading(name))}.`,
      );
    }
    if (mayCross && isX(text))
      throw new Refusal(`Among ticks, ${quote(text)} could be yes or no. Write one of those.`);
    return markIn(text, isFirm);
  });
}

import { dotted, isTable, type Part, plainValue, present, type Report, wordsOf } from '../../report.js';
import { escapeCodes } from './cell-text.js';
import { heldRows, type WorkbookRow, workbookOf } from './write-workbook.js';

const WIDTHS = { least: 6, most: 40 };

function* rowsOfPart(part: Part): Generator<WorkbookRow> {
  if (!isTable(part)) {
    yield {
      values: [wordsOf(part)],
      bold: typeof part === 'object' && 'kind' in part && part.kind === 'heading',
    };
    return;
  }
  const columns = part.columns.filter(({ kind }) => kind !== 'drawing');
  yield { values: columns.map(({ heading }) => heading.trim()), bold: true };
  for (const row of part.rows) {
    const above = part.lineAbove?.(row);
    if (above) yield { values: [above] };
    yield { values: columns.map((column) => plainValue(column, row)) };
  }
}

function* rowsOf({ title, details = [], sections }: Report): Generator<WorkbookRow> {
  const top: Part[] = title === undefined ? [] : [{ kind: 'heading', text: title }, dotted(details)];
  const groups = [top, ...sections].map(present).filter((parts) => parts.length > 0);
  for (const [at, parts] of groups.entries()) {
    if (at > 0) yield { values: [] };
    for (const part of parts) yield* rowsOfPart(part);
  }
}

/** A report down one sheet, with its figures as numbers. */
export function reportWorkbook(report: Report): Promise<Buffer> {
  const rows = heldRows(rowsOf(report), '.xlsx');
  const widths: number[] = [];
  for (const row of rows) {
    row.values = row.values.map((value) => (typeof value === 'string' ? escapeCodes(value) : value));
    // A sentence runs over the empty cells beside it.
    if (row.values.length < 2) continue;
    for (const [at, value] of row.values.entries()) {
      const length = typeof value === 'number' ? String(Math.trunc(value)).length + 3 : (value?.length ?? 0);
      widths[at] = Math.min(WIDTHS.most, Math.max(widths[at] ?? WIDTHS.least, length + 2));
    }
  }
  return workbookOf(rows, { sheet: 'Report', widths });
}

import type { InputFile } from '../../files/input-file.js';
import { Refusal } from '../../refusal.js';
import { count, quote } from '../../words.js';
import { checkSpreadsheetSize, columnLetters, HEADER_ROWS, type Sheet } from './sheet.js';
import { type Book, dateStyles, sharedStrings } from './workbook-cells.js';
import { workbookParts } from './workbook-parts.js';
import { type SparseRows, worksheetRows } from './worksheet.js';
import { elementsIn } from './xml.js';

/** The gaps are filled in as rows are read, so one stray cell far from the rest could take minutes. */
const MAX_CELLS = 20_000_000;
/** Even an empty row costs as much as several cells. */
const NARROWEST_ROW = 8;

const isSet = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

/** The sheets of an .xlsx file that have anything on them. */
export function workbookSheets(file: InputFile): Sheet[] {
  checkSpreadsheetSize(file.path, file.size);
  try {
    return sheetsIn(file);
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    const problem = 'is damaged, or is not an Excel workbook. Save it again as .xlsx or .csv.';
    throw new Refusal(`${file.path} ${problem}`, { cause });
  }
}

function sheetsIn(file: InputFile): Sheet[] {
  const parts = workbookParts(file);
  const part = (target = ''): Uint8Array => {
    const xml = parts[target.startsWith('/') ? target.slice(1) : `xl/${target}`];
    if (!xml) throw new Error(`The workbook lacks ${target}.`);
    return xml;
  };
  const workbook = part('workbook.xml');
  const links = elementsIn(part('_rels/workbook.xml.rels'), 'Relationship');
  const shared = <Item>(name: string, read: (xml: Uint8Array) => Item[]): Item[] => {
    const target = links.find(({ Type }) => Type?.endsWith(`/${name}`))?.Target;
    const xml = parts[`xl/${name}.xml`] ?? (target && parts[`xl/${target}`.replace(/^xl\/\//, '')]);
    return xml ? read(xml) : [];
  };
  const book: Book = {
    strings: shared('sharedStrings', sharedStrings),
    showsDate: shared('styles', dateStyles),
    countsFrom1904: elementsIn(workbook, 'workbookPr').some(({ date1904 }) => isSet(date1904)),
    isUncalculated: elementsIn(workbook, 'calcPr').some(({ fullCalcOnLoad }) => isSet(fullCalcOnLoad)),
  };

  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  let cells = 0;
  return elementsIn(workbook, 'sheet').flatMap(({ name = '', state = '', id }) => {
    const before = cells;
    const rows = worksheetRows(part(targets.get(id)), book, (height, width) => {
      cells = before + height * Math.max(width, NARROWEST_ROW);
      if (cells <= MAX_CELLS) return;
      throw new Refusal(
        `${file.path} spans more than the limit of ${count(MAX_CELLS, 'cell')}, as far as ` +
          `row ${height} and column ${columnLetters(width - 1)}. Clear the cells outside the table.`,
      );
    });
    const place = `${file.path}, sheet ${quote(name)}`;
    return rows.length === 0 ? [] : { ...sheetOf(rows), place, name, isHidden: /hidden/i.test(state) };
  });
}

function sheetOf(rows: SparseRows): Omit<Sheet, 'place'> {
  const filled = (cells: SparseRows[number] = []): string[] => Array.from(cells, (text) => text ?? '');
  return {
    top: Array.from(rows.slice(0, HEADER_ROWS), (cells) => filled(cells)),
    forEachRow(visit) {
      for (const [at, cells] of rows.entries()) visit(filled(cells), at + 1);
    },
  };
}
